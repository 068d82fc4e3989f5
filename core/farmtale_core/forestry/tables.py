"""The pack's kinds of tree."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.pack.steps import Step
from farmtale_core.pack.things import DropTable, Yield
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Amount, Count, FoeId, ItemId, ItemQuery, Names

CHOP, MINE = "chop", "mine"
TreeId = Annotated[str, Names("trees", "tree")]


@frozen
class TreeKind:
    tools: tuple[ItemQuery, ...]
    """The items or tags that can break it."""
    drops: ItemId
    """The item that it gives."""
    fall_hits: Count
    """The hit on which it falls."""
    fall_yield: Amount
    """How many it gives as it falls."""
    stump_hits: Count
    """The hit, counted from the first, on which its stump goes. If that is `fall_hits` it leaves
    none, like a rock. Otherwise it needs the sprite `stump.ID`."""
    stump_yield: Amount = 0
    """How many its stump gives."""
    regrow_days: Amount = 0
    """A level's own tree comes back this many midnights after it went; 0 for never."""
    foe: FoeId | None = None
    """Removing it counts as defeating this foe."""
    also_drops: DropTable = ()
    """What else it gives when it is removed."""

    @property
    def fall_drops(self) -> DropTable:
        return (Yield(self.drops, self.fall_yield),)

    @property
    def stump_drops(self) -> DropTable:
        return (Yield(self.drops, self.stump_yield), *self.also_drops)

    def tool_items(self, pack: Pack) -> tuple[str, ...]:
        return tuple(item for it in self.tools for item in pack.items_matching.get(it, ()))


@frozen
class TreeTables(PackPart):
    trees: dict[str, TreeKind] = attrs.Factory(dict)
    """Trees, rocks and anything else wild that a tool breaks. Each needs the sprite `tree.ID`."""


@frozen
class SpawnTree(Step):
    """Put a tree of this kind in the world."""

    spawn_tree: TreeId
    at: Spot
    """Where."""


def trees_of(pack: Pack) -> dict[str, TreeKind]:
    return pack.parts[TreeTables].trees


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, tree in trees_of(pack).items():
        if tree.stump_hits < tree.fall_hits:
            yield Problem("must be at least fall_hits", ("trees", name, "stump_hits"))
        for tool in tree.tool_items(pack):
            if pack.items[tool].use not in (CHOP, MINE):
                yield Problem(f'{tool!r} needs use = "chop" or "mine"', ("trees", name, "tools"))
