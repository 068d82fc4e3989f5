"""Levels whose rocks are new each day. They are laid out when the player first comes that day."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.caves.events import RocksShifted
from farmtale_core.forestry.tables import TreeId
from farmtale_core.forestry.trees import Tree, plant
from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.rules.chance import scatter
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Count, LevelId, Natural, Range, TerrainId, Tile
from farmtale_core.state.land import Land


@frozen
class Outcrop:
    ground: tuple[TerrainId, ...]
    """The terrains that they stand on."""
    count: Annotated[int, Range(1, 100)]
    """The most that there are. None is put where it would shut a way."""
    trees: dict[TreeId, Count]
    """The kinds of rock, each with its weight against the others."""


@frozen
class CaveTables(PackPart):
    outcrops: dict[LevelId, Outcrop] = attrs.Factory(dict)
    """By level, the rocks that take the place of yesterday's when the player first comes each
    day."""


@define
class CaveState(Part):
    holder = Land
    shifted_on_day: Natural | None = None


def outcrops_of(pack: Pack) -> dict[str, Outcrop]:
    return pack.parts[CaveTables].outcrops


@per_pack
def floors_of(pack: Pack) -> dict[str, list[Tile]]:
    return {level: pack.ground_of(level, it.ground) for level, it in outcrops_of(pack).items()}


def shift_rocks(world: World, level: str) -> None:
    location, today = world.location(level), world.state.today
    if (shifting := location.land.parts[CaveState]).shifted_on_day == today:
        return
    shifting.shifted_on_day = today
    world.emit(RocksShifted(world.tick, level))
    for tile, rock in location.things(Tree).items():
        if not rock.fixed:
            location.remove(tile)
    outcrop, seed, stream = outcrops_of(world.pack)[level], world.state.seed, f"outcrops.{level}"
    kinds, weights = zip(*sorted(outcrop.trees.items()), strict=True)
    floor = floors_of(world.pack)[level]
    for tile, kind in scatter(seed, stream, today, floor, weights, outcrop.count):
        if tile not in location.land.ground:
            plant(world, location, Tree(kinds[kind]), *tile)


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, outcrop in outcrops_of(pack).items():
        if not outcrop.trees:
            yield Problem("needs at least one kind", ("outcrops", name, "trees"))
        level = pack.levels.get(name)
        if level and not level.has_terrain(outcrop.ground):
            yield Problem("the level has none of these", ("outcrops", name, "ground"))
