"""The pack's patches of wild things."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.pack import Pack, PackPart, per_pack_and_args
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Count, ItemId, LevelId, Names, Range, TerrainId, Tile
from farmtale_core.schema.names import Season
from farmtale_core.tides.tables import tide_of

PatchId = Annotated[str, Names("forage", "patch")]


@frozen
class Find:
    item: ItemId
    """What is found."""
    weight: Count = 1
    """How often it comes, against the others."""
    seasons: tuple[Season, ...] = ()
    """When it comes. With none given, all year."""


@frozen
class Patch:
    level: LevelId
    """The level that it is in."""
    ground: tuple[TerrainId, ...]
    """The terrains that things are scattered over."""
    count: Annotated[int, Range(1, 100)]
    """How many things it has, new each midnight."""
    finds: tuple[Find, ...]
    """What they may be. Each needs the sprite `forage.ITEM`."""
    each_tide: bool = False
    """They are new at each high water instead."""

    def finds_in(self, season: Season) -> list[Find]:
        return [it for it in self.finds if not it.seasons or season in it.seasons]


@frozen
class ForageTables(PackPart):
    forage: dict[str, Patch] = attrs.Factory(dict)
    """Patches of wild things to gather."""


def patches_of(pack: Pack) -> dict[str, Patch]:
    return pack.parts[ForageTables].forage


@per_pack_and_args
def tiles_of(pack: Pack, name: str) -> list[Tile]:
    """Where a patch's things can be."""
    patch = patches_of(pack)[name]
    return pack.ground_of(patch.level, patch.ground)


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, patch in patches_of(pack).items():
        if patch.each_tide and not tide_of(pack):
            yield Problem("the pack has no `tide`", ("forage", name, "each_tide"))
        level = pack.levels.get(patch.level)
        if level and not level.has_terrain(patch.ground):
            yield Problem(f"{patch.level!r} has none of these", ("forage", name, "ground"))
