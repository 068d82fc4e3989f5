"""Buildings: furniture with a door to a level of its own. One can be moved, but never broken."""

from collections.abc import Iterator

import attrs

from farmtale_core.building.furniture import Furniture
from farmtale_core.building.tables import Furnishing, Inside, furnishing
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Exit, Spot
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.state import State


@frozen
class Building(Furniture):
    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and self.item in insides_of(pack)

    def door(self, pack: Pack, x: int, y: int) -> Tile:
        return x + insides_of(pack)[self.item].door_x, y + self.size(pack)[1] - 1

    def begin(self, world: World, level: str, x: int, y: int) -> None:
        world.refresh_exits()

    def take_up(self, world: World, x: int, y: int) -> None:
        super().take_up(world, x, y)
        world.refresh_exits()

    def can_be_struck(self) -> bool:
        return False


@per_pack
def insides_of(pack: Pack) -> dict[str, Inside]:
    """By the item of each building."""
    found = ((name, item.parts[Furnishing].inside) for name, item in pack.items.items())
    return {name: inside for name, inside in found if inside}


def buildings_in(pack: Pack, state: State) -> list[tuple[str, Tile, Building]]:
    """Each building that has been put up, with its level and tile."""
    lands = sorted(state.levels.items()) if insides_of(pack) else ()
    found = ((level, tile, it) for level, land in lands for tile, it in sorted(land.placed.items()))
    return [(level, tile, it) for level, tile, it in found if isinstance(it, Building)]


def exits(pack: Pack, state: State) -> Iterator[tuple[str, str, Exit]]:
    """The way into each building, and the way out again."""
    for level, tile, building in buildings_in(pack, state):
        (x, y), inside = building.door(pack, *tile), insides_of(pack)[building.item].level
        name, way_out = next(iter(pack.levels[inside].exits.items()))
        yield level, f"into {inside}", Exit(x, y, _threshold(inside, way_out))
        yield inside, name, attrs.evolve(way_out, to=Spot(level, x, y + 1))


def thresholds(pack: Pack, level: str) -> list[Tile]:
    """Where the player arrives, if that level is the inside of a building."""
    if all(it.level != level for it in insides_of(pack).values()):
        return []
    spot = _threshold(level, next(iter(pack.levels[level].exits.values())))
    return [(spot.x, spot.y)]


def _threshold(level: str, way_out: Exit) -> Spot:
    return Spot(level, way_out.x, way_out.y - 1)


def _has_floor(pack: Pack, spot: Spot) -> bool:
    cell = pack.levels[spot.level].cell_at(spot.x, spot.y)
    terrain = pack.terrains.get(cell.terrain) if cell else None
    return bool(cell and terrain and not (terrain.solid if cell.solid is None else cell.solid))


def check_pack(pack: Pack) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    for name, inside in insides_of(pack).items():
        path, level = ("items", name, "inside"), pack.levels.get(inside.level)
        if inside.door_x >= furnishing(pack, name).width:
            yield Problem("is past the building's width", (*path, "door_x"))
        if (other := owners.setdefault(inside.level, name)) != name:
            yield Problem(f"is also the inside of {other!r}", (*path, "level"))
        way_out = next(iter(level.exits.values()), None) if level else None
        is_door = way_out and way_out.width == way_out.height == 1
        if level and not (
            way_out and is_door and _has_floor(pack, _threshold(inside.level, way_out))
        ):
            cause = "its first exit is the door: one tile, with floor to the north of it"
            yield Problem(cause, (*path, "level"))
