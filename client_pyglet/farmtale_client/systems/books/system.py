"""Books, as the client sees them."""

from collections.abc import Mapping
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.pages import OpenPanel, Page
from farmtale_client.framework.system import ClientSystem
from farmtale_client.panels.wording import listed
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.books.new_recipes import open_new_recipes
from farmtale_client.systems.books.pages import perk_waits, taught_by
from farmtale_client.systems.books.panel import BooksPanel
from farmtale_core import Event, Game
from farmtale_core.api.game import World
from farmtale_core.books import books_of
from farmtale_core.books.events import ChapterRead
from farmtale_presentation.words import Words


def _perk_waits(world: World) -> bool:
    return any(perk_waits(world, book) for book in books_of(world.pack))


class Books(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(Action.BOOKS, "ui.book", BooksPanel, lambda pack: bool(books_of(pack)), _perk_waits),
    )
    panels: ClassVar[Mapping[Action | type[Event], OpenPanel]] = {ChapterRead: open_new_recipes}

    def begin(self, playthrough: Playthrough) -> None:
        def note(entry: object, events: list[Event], game: Game) -> None:
            playthrough.day_news += (it for it in events if isinstance(it, ChapterRead))

        if books_of(playthrough.game.pack):
            playthrough.timeline.listeners.append(note)

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if not isinstance(event, ChapterRead):
            return None
        key = "notice-book-read" if event.last else "notice-chapter-read"
        return words.say(key, book=words.name("book", event.book), chapter=event.chapter)

    def recap_of(self, words: Words, world: World, event: Event) -> tuple[str, str] | None:
        if not isinstance(event, ChapterRead):
            return None
        if taught := taught_by(world, event.book, event.chapter):
            names = listed(words, [words.name(kind, it) for it, kind in taught.items()], 2)
            return f"item.{next(iter(taught))}", words.say("takings-recipes", list=names)
        title = words.find(f"book-{event.book}-{event.chapter}") or words.name("book", event.book)
        return "ui.book", words.say("takings-chapter", title=title)
