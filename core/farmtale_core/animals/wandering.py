"""Where an animal is, worked out from the seed and the time, so that wandering costs nothing.

Its day is cut into legs. In each it walks to a tile picked by chance, and then stands there.
"""

from functools import lru_cache
from typing import NamedTuple

from farmtale_core.animals.state import herd_in
from farmtale_core.animals.tables import Species, StopsAnimals, husbandry, species_of
from farmtale_core.building.furniture import Passable
from farmtale_core.pack.conditions import TimeIs
from farmtale_core.pack.layout import joined_to
from farmtale_core.pack.places import Exit
from farmtale_core.rules.chance import number
from farmtale_core.rules.collision import centre
from farmtale_core.rules.location import Location
from farmtale_core.rules.paths import find_path
from farmtale_core.rules.weather import rains_on
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import MINUTE, Tile
from farmtale_core.state.player import TILE

LEG_SECONDS = 8 * MINUTE
PAUSE_SECONDS = 2 * MINUTE
"""It holds still for this long when it is petted, and runs that late for the rest of the day."""
_TRIES = 12
_Step = tuple[str, int, int]
_Extent = tuple[int, int, int, int]


class Whereabouts(NamedTuple):
    level: str
    x: int
    y: int
    facing: Tile
    walking: bool
    asleep: bool

    @property
    def tile(self) -> Tile:
        return self.x // TILE, self.y // TILE


@frozen(cache_hash=True)
class _Ground:
    """The part of one level that an animal can reach from the door."""

    level: str
    solid: bytes
    stride: int
    door: Tile
    tiles: frozenset[Tile]
    box: _Extent
    """The left, top, width and height of those tiles."""


def whereabouts(world: World, name: str) -> Whereabouts:
    animal, second = herd_in(world.state)[name], world.state.second
    late = 0 if animal.petted_second is None else max(0, second - animal.petted_second)
    offset = number(world.state.seed, name, 0, LEG_SECONDS)
    leg, into = divmod(second - min(late, PAUSE_SECONDS) - offset, LEG_SECONDS)
    species, herd = species_of(world.pack)[animal.species], husbandry(world.pack)
    day = TimeIs(herd.out_at, herd.in_at)
    was_up, is_up = day.covers((leg - 1) * LEG_SECONDS), day.covers(leg * LEG_SECONDS)
    inside = by_day = _inside(world, species)
    if (was_up or is_up) and not animal.is_new:
        by_day = _outside(world, species) or inside
    steps = _leg(
        world.state.seed,
        name,
        leg,
        by_day if was_up else inside,
        was_up,
        by_day if is_up else inside,
        is_up,
    )
    pace = min(species.ticks_per_tile, LEG_SECONDS // len(steps)) or 1
    index, part = divmod(into, pace)
    if index >= len(steps) - 1:
        level, x, y = steps[-1]
        facing = (1 if (x + y + leg * is_up) % 2 else -1), 0
        return Whereabouts(level, centre(x), centre(y), facing, False, not is_up)
    (level, x, y), (next_level, next_x, next_y) = steps[index : index + 2]
    dx, dy = (next_x - x, next_y - y) if level == next_level else (0, 0)
    far, moving = part * TILE // pace, not 0 < late < PAUSE_SECONDS
    facing = (dx, dy) if dx or dy else (0, -1 if level != species.home else 1)
    return Whereabouts(level, centre(x) + dx * far, centre(y) + dy * far, facing, moving, False)


def nest_of(world: World, name: str) -> Tile:
    """Where it sleeps, in its home."""
    inside = _inside(world, species_of(world.pack)[herd_in(world.state)[name].species])
    return _stop(world.state.seed, name, 0, inside, is_up=False)


def _is_fair(world: World, level: str) -> bool:
    return world.date.season not in husbandry(world.pack).stay_in and not rains_on(world, level)


def _way_out(world: World, species: Species) -> Exit | None:
    return next(iter(world.exits.of(species.home).values()), None)


def _inside(world: World, species: Species) -> _Ground:
    home = world.location(species.home)
    if way := _way_out(world, species):
        door, reach = (way.x, way.y), 16
    else:
        door, reach = (home.layout.width // 2, home.layout.height // 2), species.ranges
    return _ground(home.name, home.derived(_penned), home.stride, home.nearest_open(*door), reach)


def _outside(world: World, species: Species) -> _Ground | None:
    """The ground outside its home's first exit, if that is out of doors and the day is fair."""
    way = _way_out(world, species)
    if not way or world.pack.levels[way.to.level].indoors or not _is_fair(world, way.to.level):
        return None
    yard, step = world.location(way.to.level), (way.to.x, way.to.y)
    return _ground(yard.name, yard.derived(_penned), yard.stride, step, species.ranges)


def _penned(location: Location) -> bytes:
    """The tiles that stop an animal."""
    solid, pack = bytearray(location.solid_uncovered), location.pack
    for tile, piece in location.things(Passable).items():
        if pack.items[piece.item].parts[StopsAnimals].stops_animals:
            for x, y in piece.tiles(pack, *tile):
                solid[y * location.stride + x] = True
    return bytes(solid)


@lru_cache(maxsize=64)
def _ground(level: str, solid: bytes, stride: int, door: Tile, reach: int) -> _Ground:
    near, (x, y) = bytearray([True]) * len(solid), door
    for row in range(max(0, y - reach) * stride, min(len(solid), (y + reach + 1) * stride), stride):
        span = slice(row + max(0, x - reach), row + min(stride, x + reach + 1))
        near[span] = solid[span]
    near[y * stride + x] = False
    return _Ground(level, solid, stride, door, *_pasture(bytes(near), stride, door))


@lru_cache(maxsize=16)
def _pasture(solid: bytes, stride: int, door: Tile) -> tuple[frozenset[Tile], _Extent]:
    """A farm changes daily, but seldom within an animal's reach."""
    xs, ys = zip(*(tiles := joined_to([door], solid, stride)), strict=True)
    return frozenset(tiles), (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


@lru_cache(maxsize=512)
def _leg(
    seed: int, name: str, leg: int, was_in: _Ground, was_up: bool, is_in: _Ground, is_up: bool
) -> tuple[_Step, ...]:
    start, end = _stop(seed, name, leg - 1, was_in, was_up), _stop(seed, name, leg, is_in, is_up)
    if was_in == is_in:
        return _walk(is_in, start, end)
    return _walk(was_in, start, was_in.door) + _walk(is_in, is_in.door, end)


def _stop(seed: int, name: str, leg: int, ground: _Ground, is_up: bool) -> Tile:
    """Tiles are tried until one is free, so that building on one moves few animals."""
    left, top, width, height = ground.box
    for attempt in range(_TRIES):
        index = (leg % 2**32 + 1) * _TRIES * is_up + attempt + 1
        y, x = divmod(number(seed, name, index, width * height), width)
        if (tile := (left + x, top + y)) in ground.tiles and tile != ground.door:
            return tile
    return ground.door


def _walk(ground: _Ground, start: Tile, end: Tile) -> tuple[_Step, ...]:
    path = find_path(ground.solid, ground.stride, start, (end,), False) or (end,)
    return tuple((ground.level, x, y) for x, y in path)
