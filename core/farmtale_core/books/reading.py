"""How far the player has got in each book, and what that gives them."""

from bisect import bisect_right
from collections.abc import Iterator
from enum import StrEnum, auto
from operator import attrgetter

import attrs

from farmtale_core.books.events import ChapterRead, PagesRead, PerkChosen
from farmtale_core.books.tables import AllRead, BookId, HasRead, Practice, ReadOn, books_of
from farmtale_core.pack.numbers import Modifier
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.steps import Unlock
from farmtale_core.rules.command import Command, DebugCommand, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.system import Listener
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import AbilityId, Count, Natural, Refusal
from farmtale_core.state.player import Player
from farmtale_core.state.state import State
from farmtale_core.story import effects

_MOST_KNOWN = 1024


class BookReason(StrEnum):
    NOT_FINISHED = auto()
    ALREADY_CHOSEN = auto()


@define
class Bookmarks(Part):
    holder = Player
    pages: dict[BookId, Natural] = attrs.Factory(dict)


@frozen
class ChoosePerk(Command):
    """Take one of a finished book's perks, for good."""

    book: BookId
    perk: AbilityId

    def check(self, world: World) -> Refusal | None:
        book = books_of(world.pack)[self.book]
        if self.perk not in book.perks:
            return Reason.BAD_TARGET
        if page_in(world.state, self.book) < book.pages:
            return BookReason.NOT_FINISHED
        return BookReason.ALREADY_CHOSEN if perk_from(world, self.book) else None

    def perform(self, world: World) -> None:
        world.emit(PerkChosen(world.tick, self.book, self.perk))
        effects.perform(Unlock(self.perk), world)


@frozen
class TurnPages(DebugCommand):
    """Read on in a book, with no practice."""

    book: BookId
    pages: Count = 1

    def perform(self, world: World) -> None:
        read_pages(world, self.book, self.pages)


def page_in(state: State, book: str) -> int:
    return state.player.parts[Bookmarks].pages.get(book, 0)


def chapters_read(world: World, book: str) -> int:
    return books_of(world.pack)[book].chapters_in(page_in(world.state, book))


def perk_from(world: World, book: str) -> str | None:
    perks = books_of(world.pack)[book].perks
    return next((it for it in perks if it in world.state.story.abilities), None)


def read_pages(world: World, name: str, pages: int) -> None:
    _read(world, name, pages, _chapter_ends(world.pack)[name])


def _read(world: World, name: str, pages: int, ends: list[int]) -> None:
    marks = world.player.parts[Bookmarks].pages
    if (before := marks.get(name, 0)) >= ends[-1]:
        return
    page = marks[name] = before + pages if before + pages < ends[-1] else ends[-1]
    world.emit(PagesRead(world.state.tick, name, page))
    number = bisect_right(ends, before)
    while number < len(ends) and ends[number] <= page:
        number += 1
        world.emit(ChapterRead(world.tick, name, number, number == len(ends)))
        world.refresh_stats()


@per_pack
def _chapter_ends(pack: Pack) -> dict[str, list[int]]:
    return {name: [it.page for it in book.chapters] for name, book in books_of(pack).items()}


def unfinished(world: World) -> list[str]:
    """The least far along first."""
    books = books_of(world.pack)
    shares = {it: page_in(world.state, it) * 1000 // book.pages for it, book in books.items()}
    return sorted((it for it in books if shares[it] < 1000), key=lambda it: (shares[it], it))


def read_on(step: ReadOn, world: World) -> None:
    for name in unfinished(world)[:1]:
        pages = books_of(world.pack)[name].pages * step.read_on_percent // 100
        read_pages(world, name, max(1, pages))


def all_read(it: AllRead, world: World, _: object) -> Reading:
    done = not unfinished(world)
    return Reading(done == it.all_books_read, done, ((ChapterRead, "", None),))


def listeners(pack: Pack) -> Iterator[tuple[str, Listener]]:
    by_event: dict[str, list[tuple[str, Practice]]] = {}
    for name, book in sorted(books_of(pack).items()):
        for practice in book.practice:
            by_event.setdefault(practice.event, []).append((name, practice))
    for event, practices in by_event.items():
        yield event, _practiser(practices, _chapter_ends(pack))


def _practiser(practices: list[tuple[str, Practice]], ends: dict[str, list[int]]) -> Listener:
    """Every stroke of work is heard, so what it counts for is looked up by its values."""
    values_of = attrgetter("kind", *{field for _, it in practices for field in it.where})
    known: dict[object, list[tuple[str, int]]] = {}

    def counted(event: Event) -> list[tuple[str, int]]:
        if len(known) >= _MOST_KNOWN:
            known.clear()
        return [(book, it.pages) for book, it in practices if event.has(it.where)]

    def practise(event: Event, world: World) -> None:
        if (books := known.get(values := values_of(event))) is None:
            books = known[values] = counted(event)
        for book, pages in books:
            _read(world, book, pages, ends[book])

    return practise


def modifiers(pack: Pack, state: State) -> Iterator[Modifier]:
    for name, book in books_of(pack).items():
        for chapter in book.chapters[: book.chapters_in(page_in(state, name))]:
            yield from chapter.modifiers


def has_read(it: HasRead, world: World, _: object) -> Reading:
    read = chapters_read(world, it.book)
    return Reading(read >= it.chapter, read, ((ChapterRead, "book", it.book),))
