"""What a pack says of seats, pictures and tables."""

from collections.abc import Iterator

from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.things import Item, ItemKind
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Energy, TerrainId


@frozen
class HomeKeys(Part):
    holder = Item
    seat: Energy | None = None
    """For furniture: it can be sat on. The first sitting after each sleep gives back this
    energy."""
    hangs: bool = False
    """For furniture: it is built only on the terrains in `walls`."""
    surface: bool = False
    """For furniture: one item that is `small` can stand on it."""
    small: bool = False
    """It can stand on furniture that has a `surface`."""


@frozen
class HomeTables(PackPart):
    walls: tuple[TerrainId, ...] = ()
    """The terrains that things hang on."""


def home_keys(pack: Pack, item: str) -> HomeKeys:
    return pack.items[item].parts[HomeKeys]


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, item in pack.items.items():
        it = home_keys(pack, name)
        if (it.seat is not None or it.hangs or it.surface) and item.kind is not ItemKind.FURNITURE:
            yield Problem("only furniture has `seat`, `hangs` or `surface`", ("items", name))
        if it.hangs and not pack.parts[HomeTables].walls:
            yield Problem("the pack's `walls` must name a terrain", ("items", name, "hangs"))
