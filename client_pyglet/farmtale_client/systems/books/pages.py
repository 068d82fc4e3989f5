"""What the open book says: how to read on, what a chapter teaches, and what a perk does."""

from collections.abc import Iterator

from farmtale_client.framework.pages import Note
from farmtale_client.paint.colours import BLUE, GREEN, INK, RED
from farmtale_client.panels.wording import listed, modifier_line
from farmtale_core.api.game import World
from farmtale_core.api.packs import leaves
from farmtale_core.books import HasRead, books_of, page_in, perk_from
from farmtale_core.crafting import recipes_of
from farmtale_presentation.words import Words


def perk_waits(world: World, book: str) -> bool:
    it = books_of(world.pack)[book]
    return bool(it.perks) and page_in(world.state, book) >= it.pages and not perk_from(world, book)


def taught_by(world: World, book: str, chapter: int) -> dict[str, str]:
    """The id of each thing that the chapter's recipes make, with its kind of text."""
    recipes = recipes_of(world.pack).items()
    taught = ((name, it) for name, it in recipes if HasRead(book, chapter) in leaves(it.when))
    return {next(iter(it.makes), name): "item" if it.makes else "recipe" for name, it in taught}


def about(words: Words, world: World, book: str) -> Iterator[Note]:
    yield words.find(f"book-{book}.description") or "", INK
    yield from practice(words, world, book)


def practice(words: Words, world: World, book: str) -> Iterator[Note]:
    subjects: dict[str, list[str]] = {}
    for it in books_of(world.pack)[book].practice:
        named = (_subject(words, key, value) for key, value in it.where.items())
        subjects.setdefault(it.event, []).extend(filter(None, named))
    deeds = []
    for event, names in subjects.items():
        deed = words.name("practice", event)
        deeds.append(words.say("stat-for", line=deed, what=listed(words, names)) if names else deed)
    if deeds:
        yield words.say("books-practise", list=listed(words, deeds)), GREEN


def chapter_notes(words: Words, world: World, book: str, number: int) -> Iterator[Note]:
    chapter = books_of(world.pack)[book].chapters[number - 1]
    if names := [words.name(kind, it) for it, kind in taught_by(world, book, number).items()]:
        yield words.say("books-teaches", list=listed(words, names, 8)), GREEN
    for it in chapter.modifiers:
        yield modifier_line(words, it), BLUE
    if (left := chapter.page - page_in(world.state, book)) > 0:
        yield words.say("books-pages-left", pages=left), RED


def perk_notes(words: Words, world: World, perk: str) -> Iterator[Note]:
    yield words.name("perk", perk), RED
    yield words.find(f"perk-{perk}.description") or "", INK
    yield from ((modifier_line(words, it), BLUE) for it in world.pack.perks.get(perk, ()))


def _subject(words: Words, key: str, value: object) -> str | None:
    """The name of the item or animal that practice must be on, if the value is one."""
    if key == "cause" or not isinstance(value, str):
        return None
    return words.find(f"{'animal' if key == 'species' else 'item'}-{value}")
