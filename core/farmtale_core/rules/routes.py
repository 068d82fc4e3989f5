"""The quickest way between levels, through exits and by boat."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from types import MappingProxyType
from typing import NamedTuple

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.crossings import (
    UNREACHED,
    Gate,
    Hop,
    Network,
    Ways,
    crossing_to,
    network_of,
)
from farmtale_core.rules.location import Location
from farmtale_core.rules.paths import Path, Shortest, shortest
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile

_MOST_KNOWN = 1024
_START, _GOAL = -1, 0


class _Answer(NamedTuple):
    hops: list[Hop] | None
    """All but the last, to the goal itself."""
    legs: list[tuple[Tile, Gate, bytes, int | None]]
    """All that the search measured, each with what was solid and its length."""


def doorsteps(world: World, location: Location, exit_name: str) -> Mapping[Tile, Tile]:
    """The open tiles in front of an exit, each with the exit's tile that it faces."""
    way = world.exits.of(location.name)[exit_name]
    return _doorsteps(location.solid, location.stride, way.x, way.y, way.width, way.height)


@lru_cache(maxsize=256)
def _doorsteps(
    solid: bytes, stride: int, left: int, top: int, width: int, height: int
) -> Mapping[Tile, Tile]:
    found = {
        (x + dx, y + dy): (x, y)
        for y in range(top, top + height)
        for x in range(left, left + width)
        for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))
        if not solid[(y + dy) * stride + x + dx]
    }
    return MappingProxyType(found)


def path_to_gate(world: World, start: Tile, gate: Gate, goal: Spot, player: bool) -> Path | None:
    """Only the player walks diagonally, or over ground that comes and goes."""
    return _leg(world, world.location(gate.level), start, gate, goal, player).path


def _leg(
    world: World, location: Location, start: Tile, gate: Gate, goal: Spot, player: bool
) -> Shortest:
    if gate.kind == "exit":
        ends = tuple(doorsteps(world, location, gate.name))
    else:
        spot = goal if gate.kind == "goal" else world.pack.docks[gate.name]
        ends = ((spot.x, spot.y),) if location.is_open(spot.x, spot.y) else ()
    solid = location.solid if player else location.solid_all_covered
    return shortest(solid, location.stride, start, ends, player)


def find_route(world: World, start: Spot, goal: Spot, player: bool) -> list[Hop] | None:
    """Bots and people make the same trips daily, so answers are kept for as long as they hold."""
    if not (there := world.location(goal.level)).is_open(goal.x, goal.y):
        return None
    last = Hop(goal_in(goal.level), goal)
    if start.level == goal.level:
        if _leg(world, there, (start.x, start.y), last.gate, goal, player).path:
            return [last]
    known, network = _known_routes(world.pack), network_of(world, player)
    question = network, start.level, start.x, start.y, goal.level, goal.x, goal.y
    answer = known.get(question)
    if not answer or not _still_holds(world, network, answer, goal, player):
        if len(known) >= _MOST_KNOWN:
            known.clear()
        answer = known[question] = _search(world, network, start, goal, player)
    return None if answer.hops is None else [*answer.hops, last]


@lru_cache(maxsize=256)
def goal_in(level: str) -> Gate:
    return Gate("goal", level)


@per_pack
def _known_routes(_: Pack) -> dict[object, _Answer]:
    return {}


def _still_holds(world: World, network: Network, answer: _Answer, goal: Spot, player: bool) -> bool:
    for index, (start, gate, solid, length) in enumerate(answer.legs):
        if (location := world.location(gate.level)).solid != solid:
            if _length(world, network, location, start, gate, goal, player) != length:
                return False
            answer.legs[index] = start, gate, location.solid, length
    return True


def _length(
    world: World,
    network: Network,
    location: Location,
    start: Tile,
    gate: Gate,
    goal: Spot,
    player: bool,
) -> int | None:
    """None for a leg that is of no use: it has no path, or it goes into a house, say, from which
    the only way on is back to the one doorstep."""
    if gate.kind == "exit" and goal.level not in (beyond := network.beyond(gate)).levels:
        if len(beyond.ways_back.union(doorsteps(world, location, gate.name))) <= 1:
            return None
    return _leg(world, location, start, gate, goal, player).length


def _search(world: World, network: Network, start: Spot, goal: Spot, player: bool) -> _Answer:
    """A* over crossings. A leg's path is looked for only once its least time is the best in sight.

    Times are shifted up, and the low bits hold the crossings made, so no two routes ever tie.
    """
    crossings, shift = {_GOAL: crossing_to(goal)} | network.crossings, len(network.crossings) + 2
    left, legs = network.least_ticks_left(goal), []
    spots, spent, came_from = {_START: start}, {_START: 0}, {}
    frontier: list[tuple[int, int, int, int | None]] = []

    def go_on_from(a: int, ways: Ways) -> None:
        if spots[a].level == goal.level:
            ways = [*ways, (network.least_ticks(spots[a], crossings[_GOAL]), _GOAL)]
        for least, b in ways:
            if left[b] != UNREACHED and b not in spent:
                heappush(frontier, (spent[a] + (least + left[b] << shift), a, b, None))

    go_on_from(_START, network.leading_from(start))
    while frontier and _GOAL not in spent:
        _, a, b, total = heappop(frontier)
        if b in spent:
            continue
        gate, lands_at = crossings[b].hop
        if total is not None:
            spots[b], spent[b], came_from[b] = lands_at, total, a
            if b != _GOAL:
                go_on_from(b, network.after[b])
            continue
        location, tile = world.location(gate.level), (spots[a].x, spots[a].y)
        length = _length(world, network, location, tile, gate, goal, player)
        legs.append((tile, gate, location.solid, length))
        if length is not None:
            total = spent[a] + (network.ticks(length, crossings[b]) << shift | 1 << b)
            heappush(frontier, (total + (left[b] << shift), a, b, total))
    if _GOAL not in spent:
        return _Answer(None, legs)
    hops, node = [], _GOAL
    while (node := came_from[node]) != _START:
        hops.append(crossings[node].hop)
    return _Answer(hops[::-1], legs)
