"""The exits and boat trips that are open now, as a network of hops between levels."""

from collections import defaultdict
from typing import Literal, NamedTuple

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.calendar import is_within
from farmtale_core.rules.paths import STRAIGHT, open_length
from farmtale_core.rules.travel import boat_sails_to
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import MINUTE, Tile

UNREACHED = 1 << 60
Ways = list[tuple[int, int]]
"""Crossings by their numbers, each after the least ticks that it takes to reach and make it."""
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


class Beyond(NamedTuple):
    """All that a gate leads to before the way comes back to the gate's own level."""

    levels: set[str]
    ways_back: set[Tile]
    """The tiles on which it does."""


def crossing_to(goal: Spot) -> Crossing:
    return Crossing(Hop(Gate("goal", goal.level), goal), (goal.x, goal.y, goal.x, goal.y))


class Network:
    """It knows nothing of what stands in the way, so its times are the least that are possible.

    Crossings are numbered from 1, which leaves 0 for a route's goal.
    """

    def __init__(self, world: World, player: bool) -> None:
        self._movement, self._diagonals = world.pack.movement, player
        self.crossings = dict(enumerate(_crossings(world, player), 1))
        self._out_of: dict[str, list[int]] = defaultdict(list)
        self._into: dict[str, list[int]] = defaultdict(list)
        for number, it in self.crossings.items():
            self._out_of[it.hop.gate.level].append(number)
            self._into[it.hop.lands_at.level].append(number)
        self.after = {n: self.leading_from(it.hop.lands_at) for n, it in self.crossings.items()}
        """By crossing, those that can be made next."""
        self._before: dict[int, Ways] = {number: [] for number in self.crossings}
        for number, ways in self.after.items():
            for ticks, other in ways:
                self._before[other].append((ticks, number))
        self._left: dict[tuple[str, int, int], list[int]] = {}
        self._beyond: dict[Gate, Beyond] = {}

    def ticks(self, length: int, crossing: Crossing) -> int:
        """For a path of this length to a crossing, and then over it."""
        walking = length * self._movement.walk_ticks_per_tile // STRAIGHT
        return walking + self._movement.exit_ticks + crossing.aboard_ticks

    def least_ticks(self, start: Spot, crossing: Crossing) -> int:
        x, y, (left, top, right, bottom) = start.x, start.y, crossing.corners
        dx = left - x if x < left else x - right if x > right else 0
        dy = top - y if y < top else y - bottom if y > bottom else 0
        return self.ticks(open_length(dx, dy, self._diagonals), crossing)

    def leading_from(self, spot: Spot) -> Ways:
        """The crossings out of its level."""
        return [(self.least_ticks(spot, self.crossings[n]), n) for n in self._out_of[spot.level]]

    def beyond(self, gate: Gate) -> Beyond:
        if not (found := self._beyond.get(gate)):
            found = self._beyond[gate] = Beyond(set(), set())
            todo = [n for n in self._out_of[gate.level] if self.crossings[n].hop.gate == gate]
            for number in todo:
                if (spot := self.crossings[number].hop.lands_at).level == gate.level:
                    found.ways_back.add((spot.x, spot.y))
                elif spot.level not in found.levels:
                    found.levels.add(spot.level)
                    todo += self._out_of[spot.level]
        return found

    def least_ticks_left(self, goal: Spot) -> list[int]:
        """After each crossing, by its number. `UNREACHED` if it cannot lead to the goal."""
        if (left := self._left.get(key := (goal.level, goal.x, goal.y))) is None:
            if len(self._left) >= _MOST_GOALS:
                self._left.clear()
            left = self._left[key] = self._spread_from(goal)
        return left

    def _spread_from(self, goal: Spot) -> list[int]:
        """Levels form few loops, so going over a crossing again costs less than a heap would."""
        left, last = [0] + [UNREACHED] * len(self.crossings), crossing_to(goal)
        todo = self._into[goal.level].copy()
        for number in todo:
            left[number] = self.least_ticks(self.crossings[number].hop.lands_at, last)
        for number in todo:
            ticks = left[number]
            for more, before in self._before[number]:
                if ticks + more < left[before]:
                    left[before] = ticks + more
                    todo.append(before)
        return left


def network_of(world: World, player: bool) -> Network:
    """Only the player takes the boat, and only the player is stopped by a locked door."""
    known, now = _networks(world.pack), [world.exits.key, player]
    if player:
        calendar, second = world.pack.calendar, world.state.second
        for dock in world.pack.docks.values():
            now.append(is_within(calendar, dock.hours, second))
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
