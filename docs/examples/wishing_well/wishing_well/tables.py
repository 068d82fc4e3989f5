"""What a pack says: its wells, and the condition that its story can wait for."""

from collections.abc import Iterator

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.things import DropTable, ItemKind
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Count, Gold, ItemId


@attrs.frozen
class WellKind:
    gold: Gold
    """What a wish costs."""
    minutes: Count
    """How long it takes to come true."""
    gifts: DropTable
    """What comes up."""


@attrs.frozen
class WellTables(PackPart):
    wells: dict[ItemId, WellKind] = attrs.Factory(dict)
    """By the piece of furniture that is such a well."""


@attrs.frozen
class WishesGranted(Condition):
    """So many wishes have come true."""

    wishes_granted: Count


def wells_of(pack: Pack) -> dict[str, WellKind]:
    return pack.parts[WellTables].wells


def check_pack(pack: Pack) -> Iterator[Problem]:
    for item in wells_of(pack):
        if item in pack.items and pack.items[item].kind is not ItemKind.FURNITURE:
            yield Problem(f"{item!r} is not furniture", ("wells", item))
