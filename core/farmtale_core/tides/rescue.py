"""Rising water walks the player back. It has timers only while they are where it can matter."""

from farmtale_core.pack.places import Spot
from farmtale_core.rules.collision import stands_clear
from farmtale_core.rules.location import Location
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.travel import arrive
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_core.tides.events import WashedBack
from farmtale_core.tides.flats import flats_of, marks_of, safe_tiles, tidal_levels
from farmtale_core.tides.water import next_crossing

_TURNING = Alarm(Phase.WORLD, "tide")


def set_timers(world: World) -> None:
    if world.player.level in tidal_levels(world.pack):
        here = world.location(world.player.level)
        if not stands_clear(here.is_open, world.player.x, world.player.y):
            walk_back(world)  # the calendar has jumped, or the pack has changed
        _await(world)


def watch(world: World) -> None:
    if world.player.level in tidal_levels(world.pack):
        _await(world)
        walk_back(world)


def _await(world: World) -> None:
    second = next_crossing(world.pack, world.state.second, marks_of(world.pack))
    world.set_calendar_timer(second, _TURNING, watch)


def walk_back(world: World) -> None:
    """If the player is in the water or cut off by it, put them on the nearest safe ground."""
    player, here = world.player, world.location(world.player.level)
    start = Spot(player.level, *player.tile)
    to = _nearest_safe(world, start) or Spot(here.name, *here.nearest_open(*player.tile))
    if to != start or not stands_clear(here.is_open, player.x, player.y):
        world.emit(WashedBack(world.tick, start.level, start.x, start.y))
        arrive(world, to.level, to.x, to.y)


def _nearest_safe(world: World, start: Spot) -> Spot | None:
    """In that level or else in the fewest exits from there, and above the tide if possible."""
    todo, seen = [start], {start.level}
    for spot in todo:
        if spot.level not in tidal_levels(world.pack):
            return spot
        tiles = safe_tiles(world.pack, world.exits, lambda it: world.location(it).solid, spot.level)
        if (spot.x, spot.y) in tiles:
            return spot
        if tiles := tiles - flats_of(world.pack).get(spot.level, {}).keys() or tiles:
            ends = _first_reached(world.location(spot.level), (spot.x, spot.y), tiles) or tiles
            _, y, x = min(((x - spot.x) ** 2 + (y - spot.y) ** 2, y, x) for x, y in ends)
            return Spot(spot.level, x, y)
        for _, way in sorted(world.exits.of(spot.level).items()):
            if way.to.level not in seen:
                seen.add(way.to.level)
                todo.append(way.to)
    return None


def _first_reached(location: Location, start: Tile, goals: frozenset[Tile]) -> set[Tile]:
    """The goals that are the fewest steps away when the water is out, such as a causeway's end."""
    solid, stride, edge, seen = location.solid_uncovered, location.stride, {start}, {start}
    while edge and not edge & goals:
        beside = {it for x, y in edge for it in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))}
        edge = {(x, y) for x, y in beside - seen if not solid[y * stride + x]}
        seen |= edge
    return edge & goals
