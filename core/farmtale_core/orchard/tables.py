"""The pack's fruit trees."""

from collections.abc import Iterator

import attrs

from farmtale_core.building.tables import check_furniture
from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Amount, Count, ItemId
from farmtale_core.schema.names import Season


@frozen
class FruitKind:
    sapling: ItemId
    """The furniture that is built to plant one."""
    fruit: ItemId
    """The item that it bears."""
    days: Amount
    """The midnights until it is grown. It needs no water."""
    seasons: tuple[Season, ...] = ()
    """In these, or with none given all year, it bears one fruit each midnight."""
    holds: Count = 3
    """The most fruit that can hang on it."""


@frozen
class OrchardTables(PackPart):
    fruit_trees: dict[str, FruitKind] = attrs.Factory(dict)
    """Trees that the player plants and picks. Each needs the sprite `orchard.ID`."""


def fruit_trees_of(pack: Pack) -> dict[str, FruitKind]:
    return pack.parts[OrchardTables].fruit_trees


@per_pack
def saplings_of(pack: Pack) -> dict[str, str]:
    """The tree that each sapling becomes."""
    return {tree.sapling: name for name, tree in fruit_trees_of(pack).items()}


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, tree in fruit_trees_of(pack).items():
        path = ("fruit_trees", name, "sapling")
        yield from check_furniture(pack, tree.sapling, path)
        if (other := saplings_of(pack)[tree.sapling]) != name:
            yield Problem(f"is also the sapling of {other!r}", path)
