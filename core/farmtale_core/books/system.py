"""Books, as the kernel sees them."""

from collections.abc import Iterable, Iterator
from typing import Any

from farmtale_core.books import events, reading, scripting
from farmtale_core.books.reading import (
    Bookmarks,
    BookReason,
    ChoosePerk,
    TurnPages,
    has_read,
    page_in,
    read_pages,
)
from farmtale_core.books.tables import (
    AllRead,
    BookTables,
    HasRead,
    ReadOn,
    ReadPages,
    books_of,
    check_pack,
)
from farmtale_core.pack.conditions import HasAbility, Not
from farmtale_core.pack.numbers import Modifier
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Conversion
from farmtale_core.rules.event import events_in
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import System, Terms
from farmtale_core.rules.world import World
from farmtale_core.state.state import State


class BookHooks(Hooks):
    __slots__ = ()

    def modifiers(self, pack: Pack, state: State) -> Iterable[Modifier]:
        return reading.modifiers(pack, state)


def _conversions(pack: Pack, _: Stats) -> Iterator[Conversion]:
    for name, book in books_of(pack).items():
        for number, chapter in enumerate(book.chapters, 1):
            if chapter.modifiers:
                read = (HasRead(name, number),)
                yield Conversion(kind="read", subject=name, modifiers=chapter.modifiers, when=read)
        for perk in book.perks:
            no_other = (Not(HasAbility(it)) for it in book.perks if it != perk)
            when = (HasRead(name, len(book.chapters)), *no_other)
            yield Conversion(kind="choose_perk", subject=name, unlocks=perk, when=when)


def _summarise(world: World) -> dict[str, Any]:
    pages = {name: page_in(world.state, name) for name in sorted(books_of(world.pack))}
    return {"books": pages} if pages else {}


SYSTEM = System(
    "books",
    parts=(BookTables, Bookmarks),
    commands=(ChoosePerk, TurnPages),
    offers=scripting.OFFERS,
    sight=scripting.Books,
    events=events_in(events),
    conditions={HasRead: has_read, AllRead: reading.all_read},
    steps={
        ReadPages: lambda step, world: read_pages(world, step.read, step.pages),
        ReadOn: reading.read_on,
    },
    terms=Terms(reasons=tuple(BookReason), panels=("books",)),
    hooks=BookHooks(),
    listeners=reading.listeners,
    check_pack=check_pack,
    summarise=_summarise,
    achievements=_summarise,
    conversions=_conversions,
)
