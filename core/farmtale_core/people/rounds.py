"""People: where they are, and their walks from post to post.

Someone at their scheduled post has no state at all. Schedules follow the calendar; a walk, once
begun, follows the tick. Only a trip that the player can see has a timer and becomes a walk: the
rest cost nothing until somebody asks, or the player comes upon one.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import attrs

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.people.choosing import choose_rounds
from farmtale_core.people.events import PersonArrived, PersonSetOff
from farmtale_core.people.gatherings import (
    attended_by,
    days_until,
    gathering_today,
    stops_trip,
    year_days,
)
from farmtale_core.people.state import (
    Station,
    Walk,
    person_states,
    set_walk,
    state_of,
    store,
)
from farmtale_core.people.tables import Guest, Post, Send, gatherings_of, people_of
from farmtale_core.people.timetable import timetable_of
from farmtale_core.people.trips import (
    Trip,
    end_tick,
    latest_trip,
    night_walkers,
    seen_from,
    tiles_to,
    trips_of,
    walk_so_far,
)
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.collision import centre
from farmtale_core.rules.location import Location
from farmtale_core.rules.routes import find_route
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import DAY, Tile
from farmtale_core.state.player import TILE

_ARRIVING, _DEPARTING = Alarm(Phase.WORLD, "person_arrives"), Alarm(Phase.WORLD, "person_departs")
_CHOOSING = Alarm(Phase.WORLD, "people_choose")
_GATHERING = Alarm(Phase.WORLD, "person_gathers")


@define
class _SeenTo:
    ticks: dict[str, int] = attrs.Factory(dict)
    """When each person was last set going by something other than the timer for departures.

    A timer that is out of date may still ring on that tick, though not in a restored game.
    """


@per_pack
def _haunting(pack: Pack) -> Callable[[str, int, int, int], frozenset[str]]:
    """Who ever stands within reach of a level's tile, unless the story sends them elsewhere."""
    haunts: dict[str, set[tuple[str, int, int]]] = {level: set() for level in pack.levels}
    for name, person in people_of(pack).items():
        guest = [it.spot_of(name) for it in gatherings_of(pack).values() if name in it.guests]
        for spot in (*person.posts(), *person.also_at, *guest):
            haunts[spot.level].add((name, spot.x, spot.y))

    @lru_cache(maxsize=256)
    def near(level: str, x: int, y: int, reach: int) -> frozenset[str]:
        return frozenset(it for it, a, b in haunts[level] if abs(a - x) <= reach >= abs(b - y))

    return near


class Whereabouts(NamedTuple):
    level: str
    x: int
    y: int
    facing: Tile
    walking: bool
    indoors: bool = False

    @property
    def tile(self) -> Tile:
        return self.x // TILE, self.y // TILE


def whereabouts(world: World, name: str) -> Whereabouts:
    """Someone standing faces a player in range, and otherwise south."""
    person, state, player = people_of(world.pack)[name], state_of(world.state, name), world.player
    trip = _latest_trip(world, name)
    if walk := state.walk or _unseen_walk(world, trip):
        index, part = divmod(world.tick - walk.start_tick, person.ticks_per_tile)
        (x, y), (to_x, to_y) = (walk.tiles[min(n, len(walk.tiles) - 1)] for n in (index, index + 1))
        dx, dy, far = to_x - x, to_y - y, part * TILE // person.ticks_per_tile
        return Whereabouts(walk.level, centre(x) + dx * far, centre(y) + dy * far, (dx, dy), True)
    spot = _goal(world, name, trip)
    if person.also_at and not state.station and not guest_here(world, name):
        extra = (it for it in person.also_at if world.is_open(it.door))
        spot = next((post for post in extra if post.level == player.level), spot)
    x, y, facing = centre(spot.x), centre(spot.y), (0, 1)
    if spot.level == player.level and world.reaches(spot.x, spot.y, world.pack.reach["talk"]):
        dx, dy = player.x - x, player.y - y
        facing = (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, -1 if dy < 0 else 1)
    return Whereabouts(spot.level, x, y, facing, False, isinstance(spot, Post) and spot.indoors)


def guest_here(world: World, name: str) -> Guest | None:
    """Their part in a gathering in the player's level, unless the story has sent them away."""
    it = attended_by(world, name)
    here = it and it.level == world.player.level and not state_of(world.state, name).station
    return it.guests[name] if it and here else None


def distance_to(world: World, name: str) -> int | None:
    """In tiles, or None if they are elsewhere or walking."""
    where, (x, y) = whereabouts(world, name), world.player.tile
    if where.walking or where.level != world.player.level:
        return None
    return max(abs(where.tile[0] - x), abs(where.tile[1] - y))


def might_be_near(world: World, reach: int) -> set[str]:
    """Those who may be within reach of the player, walking or standing. Nobody else is."""
    player = world.player
    found = set(_haunting(world.pack)(player.level, *player.tile, reach))
    for name, state in person_states(world.state).items():
        if (place := state.walk or state.station) and place.level == player.level:
            found.add(name)
    return found


def send(step: Send, world: World) -> None:
    """Station someone at a spot or, with none, give them back their schedule."""
    name, to = step.send, step.to
    start = _spot_of(world, name)
    station = Station(to.level, world.location(to.level).nearest_open(to.x, to.y)) if to else None
    store(world.state, name, attrs.evolve(state_of(world.state, name), station=station))
    goal = _goal(world, name)
    _walk_on(world, name, goal if step.at_once else start, goal)


def walk_round(world: World, location: Location, tiles: list[Tile]) -> None:
    """Find a new way for anyone whose path has just been built on."""
    walks = [(name, it.walk) for name, it in person_states(world.state).items() if it.walk]
    for name, walk in sorted(walks):
        if walk.level == location.name and any(
            tile in walk.tiles and not location.is_open(*tile) for tile in tiles
        ):
            _walk_on(world, name, _spot_of(world, name), _goal(world, name))


def set_timers(world: World) -> None:
    people = people_of(world.pack)
    for name, person in people.items():
        if walk := state_of(world.state, name).walk:
            end = max(world.tick + 1, end_tick(walk, person.ticks_per_tile))
            world.set_timer(end, _ARRIVING, _arrive, name)
    _await_departure(world)
    if any(person.rounds for person in people.values()):
        world.set_calendar_timer(next_time(world.state.second, 0), _CHOOSING, _new_day)
    for name, it in gatherings_of(world.pack).items():
        now = world.state.second
        for time in (it.sets_off, it.closes):
            second = (now // DAY + days_until(world.pack, name, now)) * DAY + time
            second += year_days(world.pack) * DAY * (second <= now)
            world.set_calendar_timer(second, _GATHERING, _gather, name)


def _gather(world: World, name: str) -> None:
    """The guests set off for it, or for home.

    Those whose way the player cannot see are simply there, as is whoever turns up at many posts.
    """
    world.set_timer(world.tick + year_days(world.pack) * DAY, _GATHERING, _gather, name)
    it, now = gatherings_of(world.pack)[name], world.state.second
    for guest in sorted(it.guests) if gathering_today(world) == name else ():
        state, start = state_of(world.state, guest), it.spot_of(guest)
        if state.walk:
            start = _spot_of(world, guest)
        elif now % DAY == it.sets_off:
            start = latest_trip(trips_of(world.pack)[guest][state.round], now - 1).goal
        if state.station:
            continue
        goal = _goal(world, guest)
        if state.walk or world.player.level in seen_from(world.pack, start, goal):
            _walk_on(world, guest, goal if people_of(world.pack)[guest].also_at else start, goal)


def _new_day(world: World) -> None:
    world.set_timer(world.tick + DAY, _CHOOSING, _new_day)
    changed = choose_rounds(world)
    _await_departure(world)
    for name in sorted(night_walkers(world.pack).intersection(changed)):
        world.scratch[_SeenTo].ticks[name] = world.tick
        last, goal = trips_of(world.pack)[name][changed[name]][-1].goal, _goal(world, name)
        if (goal.level, goal.x, goal.y) != (last.level, last.x, last.y):
            _set_off(world, name, last, goal)


def watch_level(world: World, level: str) -> None:
    """Call just before the player enters it, to set going those who will be seen from there."""
    if not (timetable := timetable_of(world, level)):
        return
    now = world.state.second
    world.set_calendar_timer(timetable.next_after(now), _DEPARTING, _depart)
    for trip in sorted(timetable.recent(now, timetable.longest_ticks), key=attrgetter("person")):
        if world.player.level not in trip.seen_from:
            if trip.goal.from_ == now % DAY:
                world.scratch[_SeenTo].ticks[trip.person] = world.tick
            if (walk := _unseen_walk(world, trip)) and trip is _latest_trip(world, trip.person):
                _begin(world, trip.person, walk)


def _latest_trip(world: World, name: str) -> Trip:
    trips = trips_of(world.pack)[name][state_of(world.state, name).round]
    return latest_trip(trips, world.state.second)


def _await_departure(world: World) -> None:
    """The next that the player can see."""
    if timetable := timetable_of(world, world.player.level):
        world.set_calendar_timer(timetable.next_after(world.state.second), _DEPARTING, _depart)


def _unseen_walk(world: World, trip: Trip) -> Walk | None:
    """The walk that their latest trip has someone on, if that is out of the player's sight."""
    if world.player.level in trip.seen_from or not (walk := walk_so_far(world, trip)):
        return None
    own = state_of(world.state, trip.person)
    if own.walk or own.station or attended_by(world, trip.person):
        return None
    return None if stops_trip(world, trip.person, trip.goal.from_) else walk


def _goal(world: World, name: str, trip: Trip | None = None) -> Spot:
    if station := state_of(world.state, name).station:
        return Spot(station.level, *station.tile)
    if gathering := attended_by(world, name):
        return gathering.spot_of(name)
    return (trip or _latest_trip(world, name)).goal


def _depart(world: World) -> None:
    timetable, now = timetable_of(world, world.player.level), world.state.second
    if timetable and (due := timetable.recent(now, 0)):
        world.set_calendar_timer(timetable.next_after(now), _DEPARTING, _depart)
        for trip in due:
            if world.scratch[_SeenTo].ticks.get(trip.person) != world.tick:
                _set_off(world, trip.person, trip.start, trip.goal)


def _set_off(world: World, name: str, last_post: Spot, next_post: Spot) -> None:
    state = state_of(world.state, name)
    if not state.station and not stops_trip(world, name, world.state.second % DAY):
        _walk_on(world, name, _spot_of(world, name) if state.walk else last_post, next_post)


def _spot_of(world: World, name: str) -> Spot:
    where = whereabouts(world, name)
    return Spot(where.level, *where.tile)


def _arrive(world: World, name: str) -> None:
    walk = state_of(world.state, name).walk
    if walk and end_tick(walk, people_of(world.pack)[name].ticks_per_tile) <= world.tick:
        doorway = world.exits.at(walk.level, walk.tiles[-1])
        start = doorway.to if doorway else Spot(walk.level, *walk.tiles[-1])
        _walk_on(world, name, start, _goal(world, name))


def _walk_on(world: World, name: str, start: Spot, goal: Spot) -> None:
    """Begin the next level's part of the way to the goal. With no way there, simply be there."""
    there = start.x == goal.x and start.y == goal.y and start.level == goal.level
    if there or not (route := find_route(world, start, goal, player=False)):
        set_walk(world.state, name, None)
        world.emit(PersonArrived(world.tick, name, goal.level, goal.x, goal.y))
    else:
        tiles = tiles_to(world, start, route[0].gate, goal)
        _begin(world, name, Walk(start.level, tiles, world.tick))


def _begin(world: World, name: str, walk: Walk) -> None:
    set_walk(world.state, name, walk)
    end = end_tick(walk, people_of(world.pack)[name].ticks_per_tile)
    world.set_timer(end, _ARRIVING, _arrive, name)
    world.emit(PersonSetOff(world.tick, name))
