"""How far the player has read, and the perks that can be chosen."""

from typing import Self

from farmtale_core.books.reading import Bookmarks, ChoosePerk
from farmtale_core.books.tables import books_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define


@define
class Books(Sight):
    pages_read: dict[str, int]
    """In each book that has been begun."""

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        return cls(dict(sorted(world.player.parts[Bookmarks].pages.items())))


def _perks(world: World, _: Nearby) -> list[Command]:
    books, pages = books_of(world.pack), world.player.parts[Bookmarks].pages
    finished = sorted([name for name, page in pages.items() if page >= books[name].pages])
    return [ChoosePerk(name, perk) for name in finished for perk in books[name].perks]


def _all_perks(pack: Pack) -> list[tuple[str, str]]:
    return [(name, perk) for name, book in books_of(pack).items() for perk in book.perks]


OFFERS: dict[type[Command], Offer] = {ChoosePerk: Offer(_perks, among=_all_perks)}
