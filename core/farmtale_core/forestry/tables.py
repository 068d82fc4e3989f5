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

TreeId = Annotated[str, Names("trees", "tree")]


@frozen
class TreeKind:
    """Anything wild that a tool breaks. With equal hits it leaves no stump, like a rock."""

    tools: tuple[ItemQuery, ...]
    drops: ItemId
    fall_hits: Count
    fall_yield: Amount
    stump_hits: Count
    stump_yield: Amount = 0
    regrow_days: Amount = 0
    """A level's own tree comes back this many midnights after it went; 0 for never."""
    foe: FoeId | None = None
    """Removing it counts as defeating this foe."""
    also_drops: DropTable = ()
    """When it is removed."""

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


@frozen
class SpawnTree(Step):
    spawn_tree: TreeId
    at: Spot


def trees_of(pack: Pack) -> dict[str, TreeKind]:
    return pack.parts[TreeTables].trees


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, tree in trees_of(pack).items():
        if tree.stump_hits < tree.fall_hits:
            yield Problem("must be at least fall_hits", ("trees", name, "stump_hits"))
        for tool in tree.tool_items(pack):
            if pack.items[tool].use not in ("chop", "mine"):
                yield Problem(f'{tool!r} needs use = "chop" or "mine"', ("trees", name, "tools"))
