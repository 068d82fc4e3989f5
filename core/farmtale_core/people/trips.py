"""The trips that schedules make from post to post, and the levels from which each can be seen.

One that the player cannot see has no state, timer or event. As with the tide, where it has got to
is worked out from the time when somebody asks.
"""

from bisect import bisect_right
from operator import attrgetter

from farmtale_core.pack.conditions import Happened
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.people.events import PersonArrived, PersonSetOff
from farmtale_core.people.state import Walk
from farmtale_core.people.tables import Post, people_of
from farmtale_core.rules.crossings import Gate
from farmtale_core.rules.paths import Path
from farmtale_core.rules.routes import doorsteps, path_to_gate
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import DAY

_SETS_OFF = attrgetter("goal.from_")


@frozen
class Trip:
    person: str
    start: Spot
    goal: Post
    gates: tuple[Gate, ...]
    """Empty where no exits join the two, so that the person is simply there."""
    seen_from: frozenset[str]
    ticks_per_tile: int
    most_ticks: int
    """Enough to walk round each level on the way. Past that, no path need be looked for."""


TripsByRound = dict[int | None, tuple[Trip, ...]]
"""The usual schedule's are under None."""


@per_pack
def trips_of(pack: Pack) -> dict[str, TripsByRound]:
    """By person, in the order of the day."""
    return {
        name: {
            index: _trips(pack, name, person.schedule_in(index))
            for index in (None, *range(len(person.rounds)))
        }
        for name, person in sorted(people_of(pack).items())
    }


def _trips(pack: Pack, name: str, schedule: tuple[Post, ...]) -> tuple[Trip, ...]:
    person = people_of(pack)[name]
    posts, pace, found = sorted(schedule, key=lambda it: it.from_), person.ticks_per_tile, []
    if len(posts) == 1:
        return (Trip(name, posts[0], posts[0], (), frozenset(), pace, 0),)  # it goes nowhere
    # Logs of the released packs, which have no rounds, expect an event for every walk of anyone
    # who changes level, seen or not.
    is_announced = not person.rounds and len({post.level for post in posts}) > 1
    for index, goal in enumerate(posts):
        start = posts[index - 1]
        gates = _gates(pack, start.level, goal.level)
        seen = frozenset(pack.levels) if is_announced else seen_from(pack, start, goal)
        grids = [pack.levels[gate.level].rows for gate in gates]
        most_tiles = sum(2 * (len(rows) + len(rows[0])) for rows in grids)
        found.append(Trip(name, start, goal, gates, seen, pace, most_tiles * pace))
    return tuple(found)


@per_pack
def night_walkers(pack: Pack) -> set[str]:
    """Those who may move at midnight: they set off then, or their days end in several places."""
    found = set()
    for name, by_round in trips_of(pack).items():
        ends = {(it[-1].goal.level, it[-1].goal.x, it[-1].goal.y) for it in by_round.values()}
        if len(ends) > 1 or any(len(it) > 1 and it[0].goal.from_ == 0 for it in by_round.values()):
            found.add(name)
    return found


def seen_from(pack: Pack, start: Spot, goal: Spot) -> frozenset[str]:
    """The levels on the way between them or, if a chain waits on walks, all."""
    if _walks_are_awaited(pack):
        return frozenset(pack.levels)
    between = (gate.level for gate in _gates(pack, start.level, goal.level))
    return frozenset((start.level, *between, goal.level))


@per_pack
def _walks_are_awaited(pack: Pack) -> bool:
    walks = (PersonSetOff.kind, PersonArrived.kind)
    return any(isinstance(it, Happened) and it.event in walks for it in pack.awaited)


def _gates(pack: Pack, start: str, goal: str) -> tuple[Gate, ...]:
    """The way through the fewest exits, or nothing."""
    ways, levels = {start: tuple[Gate, ...]()}, [start]
    for level in levels:
        if level == goal:
            return (*ways[level], Gate("goal", level))
        for name, way in sorted(pack.levels[level].exits.items()):
            if way.to.level not in ways:
                ways[way.to.level] = (*ways[level], Gate("exit", level, name))
                levels.append(way.to.level)
    return ()


def latest_trip(trips: tuple[Trip, ...], second: int) -> Trip:
    """The last to have set off, which before the day's first is yesterday's last."""
    return trips[bisect_right(trips, second % DAY, key=_SETS_OFF) - 1]


def walk_so_far(world: World, trip: Trip) -> Walk | None:
    """The part of the trip that they would be walking now, or None if it is over."""
    state = world.state
    elapsed = (state.second - trip.goal.from_) % DAY
    if elapsed > trip.most_ticks or elapsed > state.tick or state.held_second is not None:
        return None
    began, start = state.tick - elapsed, trip.start
    for gate in trip.gates:
        if start.level != gate.level or not (tiles := tiles_to(world, start, gate, trip.goal)):
            return None  # play has led an exit elsewhere, or shut the way
        if (ended := began + (len(tiles) - 1) * trip.ticks_per_tile) > state.tick:
            return Walk(gate.level, tiles, began)
        began = ended
        if gate.kind == "exit" and (doorway := world.exits.at(gate.level, tiles[-1])):
            start = doorway.to
    return None


def tiles_to(world: World, start: Spot, gate: Gate, goal: Spot) -> Path:
    """Those that someone treads within one level, an exit's own included. Empty with no way."""
    tiles = path_to_gate(world, (start.x, start.y), gate, goal, player=False) or ()
    if tiles and gate.kind == "exit":
        tiles += (doorsteps(world, world.location(gate.level), gate.name)[tiles[-1]],)
    return tiles


def end_tick(walk: Walk, ticks_per_tile: int) -> int:
    return walk.start_tick + (len(walk.tiles) - 1) * ticks_per_tile
