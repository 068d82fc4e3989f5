"""The exits and boat trips that are open now, as a network of hops between levels."""

from collections import defaultdict
from heapq import heapify, heappop, heappush
from typing import Literal, NamedTuple

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.paths import STRAIGHT, open_length
from farmtale_core.rules.travel import boat_sails_to
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import MINUTE, Tile

_MOST_NETWORKS, _MOST_GOALS = 64, 512


class Gate(NamedTuple):
    """The end of one level's part of a route."""

    kind: Literal["goal", "exit", "dock"]
    level: str
    name: str = ""


class Hop(NamedTuple):
    gate: Gate
    lands_at: Spot


class Crossing(NamedTuple):
    hop: Hop
    corners: tuple[int, int, int, int]
    """The left, top, right and bottom of the tiles from which it can be made."""
    aboard_ticks: int = 0


def crossing_to(goal: Spot) -> Crossing:
    return Crossing(Hop(Gate("goal", goal.level), goal), (goal.x, goal.y, goal.x, goal.y))


class Network:
    """It knows nothing of what stands in the way, so its times are the least that are possible.

    Crossings are numbered from 1, which leaves 0 for a route's goal.
    """

    def __init__(self, world: World, player: bool) -> None:
        self._movement, self._diagonals = world.pack.movement, player
        self.crossings = dict(enumerate(_crossings(world, player), 1))
        self.out_of: dict[str, list[int]] = defaultdict(list)
        self._into: dict[str, list[int]] = defaultdict(list)
        for number, it in self.crossings.items():
            self.out_of[it.hop.gate.level].append(number)
            self._into[it.hop.lands_at.level].append(number)
        self._before = {number: self._leading_to(it) for number, it in self.crossings.items()}
        self._left: dict[tuple[str, int, int], dict[int, int]] = {}

    def ticks(self, length: int, crossing: Crossing) -> int:
        """For a path of this length to a crossing, and then over it."""
        walking = length * self._movement.walk_ticks_per_tile // STRAIGHT
        return walking + self._movement.exit_ticks + crossing.aboard_ticks

    def least_ticks(self, start: Tile, crossing: Crossing) -> int:
        (x, y), (left, top, right, bottom) = start, crossing.corners
        dx, dy = max(left - x, 0, x - right), max(top - y, 0, y - bottom)
        return self.ticks(open_length(dx, dy, self._diagonals), crossing)

    def least_ticks_left(self, goal: Spot) -> dict[int, int]:
        """After each crossing from which the goal might be reached."""
        if (left := self._left.get(key := (goal.level, goal.x, goal.y))) is None:
            if len(self._left) >= _MOST_GOALS:
                self._left.clear()
            left, frontier = {0: 0}, self._leading_to(crossing_to(goal))
            heapify(frontier)
            while frontier:
                ticks, number = heappop(frontier)
                if number not in left:
                    left[number] = ticks
                    for more, before in self._before[number]:
                        if before not in left:
                            heappush(frontier, (ticks + more, before))
            self._left[key] = left
        return left

    def _leading_to(self, crossing: Crossing) -> list[tuple[int, int]]:
        """Those that land in its level, each after the least ticks from there."""
        landings = (
            (n, self.crossings[n].hop.lands_at) for n in self._into[crossing.hop.gate.level]
        )
        return [(self.least_ticks((it.x, it.y), crossing), number) for number, it in landings]


def network_of(world: World, player: bool) -> Network:
    """Only the player takes the boat, and only the player is stopped by a locked door."""
    known, now = _networks(world.pack), [world.exits.key, player]
    if player:
        now += [boat_sails_to(world, dock) for dock in world.pack.docks.values()]
        now += world.state.story.doors.items()
    if (network := known.get(key := tuple(now))) is None:
        if len(known) >= _MOST_NETWORKS:
            known.clear()
        network = known[key] = Network(world, player)
    return network


@per_pack
def _networks(_: Pack) -> dict[object, Network]:
    return {}


def _crossings(world: World, player: bool) -> list[Crossing]:
    """Their order settles ties between routes."""
    pack = world.pack
    found = [
        Crossing(
            Hop(Gate("exit", level, name), way.to),
            (way.x - 1, way.y - 1, way.x + way.width, way.y + way.height),
        )
        for level in sorted(pack.levels)
        for name, way in sorted(world.exits.of(level).items())
        if not player or world.is_open(way.door)
    ]
    docks = [(n, dock) for n, dock in sorted(pack.docks.items()) if world.is_open(dock.door)]
    ends = [dock for _, dock in docks if player and boat_sails_to(world, dock)]
    return found + [
        Crossing(Hop(Gate("dock", a.level, name), b), (a.x, a.y, a.x, a.y), b.minutes * MINUTE)
        for name, a in docks
        for b in ends
        if a != b
    ]
