"""People's walks from post to post: setting off, arriving, and the timers for both.

Schedules follow the calendar; a walk, once begun, follows the tick. Only a trip that the player can
see has a timer and becomes a walk. The rest cost nothing until the player comes upon one.
"""

from operator import attrgetter

import attrs

from farmtale_core.pack.places import Spot
from farmtale_core.people.events import PersonArrived, PersonSetOff
from farmtale_core.people.gatherings import (
    days_until,
    gathering_today,
    stops_trip,
    year_days,
)
from farmtale_core.people.locating import goal_of, latest_trip_of, unseen_walk, whereabouts
from farmtale_core.people.rounds import choose_rounds
from farmtale_core.people.state import (
    Station,
    Walk,
    person_states,
    set_walk,
    state_of,
    store,
)
from farmtale_core.people.tables import Send, gatherings_of, people_of
from farmtale_core.people.timetable import timetable_of
from farmtale_core.people.trips import (
    end_tick,
    latest_trip,
    night_walkers,
    seen_from,
    tiles_to,
    trips_of,
)
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.location import Location
from farmtale_core.rules.paths import Path
from farmtale_core.rules.routes import find_route, goal_in
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import DAY, Tile

_ARRIVING, _DEPARTING = Alarm(Phase.WORLD, "person_arrives"), Alarm(Phase.WORLD, "person_departs")
_CHOOSING = Alarm(Phase.WORLD, "people_choose")
_BY_PERSON = attrgetter("person")
_GATHERING = Alarm(Phase.WORLD, "person_gathers")


@define
class _StartedOnTick:
    ticks: dict[str, int] = attrs.Factory(dict)
    """When each person was last set going by something other than the timer for departures.

    A timer that is out of date may still ring on that tick, though not in a restored game.
    """


def send(step: Send, world: World) -> None:
    """Station someone at a spot or, with none, give them back their schedule."""
    name, to = step.send, step.to
    start = _spot_of(world, name)
    station = Station(to.level, world.location(to.level).nearest_open(to.x, to.y)) if to else None
    store(world.state, name, attrs.evolve(state_of(world.state, name), station=station))
    goal = goal_of(world, name)
    _walk_on(world, name, goal if step.at_once else start, goal)


def reroute(world: World, location: Location, tiles: list[Tile]) -> None:
    """Find a new way for anyone whose path has just been built on."""
    walks = [(name, it.walk) for name, it in person_states(world.state).items() if it.walk]
    for name, walk in sorted(walks):
        if walk.level == location.name and any(
            tile in walk.tiles and not location.is_open(*tile) for tile in tiles
        ):
            _walk_on(world, name, _spot_of(world, name), goal_of(world, name))


def set_timers(world: World) -> None:
    people = people_of(world.pack)
    for name, person in people.items():
        if walk := state_of(world.state, name).walk:
            end = max(world.state.tick + 1, end_tick(walk, person.ticks_per_tile))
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
    world.set_timer(world.state.tick + year_days(world.pack) * DAY, _GATHERING, _gather, name)
    it, now = gatherings_of(world.pack)[name], world.state.second
    for guest in sorted(it.guests) if gathering_today(world) == name else ():
        state, start = state_of(world.state, guest), it.spot_of(guest)
        if state.walk:
            start = _spot_of(world, guest)
        elif now % DAY == it.sets_off:
            start = latest_trip(trips_of(world.pack)[guest][state.round], now - 1).goal
        if state.station:
            continue
        goal = goal_of(world, guest)
        if state.walk or world.player.level in seen_from(world.pack, start, goal):
            _walk_on(world, guest, goal if people_of(world.pack)[guest].also_at else start, goal)


def _new_day(world: World) -> None:
    world.set_timer(world.state.tick + DAY, _CHOOSING, _new_day)
    changed = choose_rounds(world)
    _await_departure(world)
    for name in sorted(night_walkers(world.pack).intersection(changed)):
        world.scratch[_StartedOnTick].ticks[name] = world.state.tick
        last, goal = trips_of(world.pack)[name][changed[name]][-1].goal, goal_of(world, name)
        if (goal.level, goal.x, goal.y) != (last.level, last.x, last.y):
            _set_off(world, name, last, goal)


def watch_level(world: World, level: str) -> None:
    """Call just before the player enters it, to set going those who will be seen from there."""
    if not (timetable := timetable_of(world, level)):
        return
    now = world.state.second
    world.set_calendar_timer(timetable.next_after(now), _DEPARTING, _depart)
    for trip in sorted(timetable.recent(now, timetable.longest_ticks), key=_BY_PERSON):
        if world.player.level not in trip.seen_from:
            if trip.goal.from_ == now % DAY:
                world.scratch[_StartedOnTick].ticks[trip.person] = world.state.tick
            if (walk := unseen_walk(world, trip)) and trip is latest_trip_of(world, trip.person):
                _begin(world, trip.person, walk)


def _await_departure(world: World) -> None:
    """The next that the player can see."""
    if timetable := timetable_of(world, world.player.level):
        world.set_calendar_timer(timetable.next_after(world.state.second), _DEPARTING, _depart)


def _depart(world: World) -> None:
    timetable, now = timetable_of(world, world.player.level), world.state.second
    if timetable and (due := timetable.recent(now, 0)):
        world.set_calendar_timer(timetable.next_after(now), _DEPARTING, _depart)
        for trip in due:
            if world.scratch[_StartedOnTick].ticks.get(trip.person) != world.state.tick:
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
    if walk and end_tick(walk, people_of(world.pack)[name].ticks_per_tile) <= world.state.tick:
        end, goal = walk.tiles[-1], goal_of(world, name)
        if doorway := world.exits.at(walk.level, end):
            _walk_on(world, name, doorway.to, goal)
        elif end == (goal.x, goal.y) and walk.level == goal.level:
            _be_at(world, name, goal)
        else:
            _walk_on(world, name, Spot(walk.level, *end), goal)


def _walk_on(world: World, name: str, start: Spot, goal: Spot) -> None:
    """Begin the next level's part of the way to the goal. With no way there, simply be there."""
    there = start.x == goal.x and start.y == goal.y and start.level == goal.level
    if not there and (tiles := _first_part(world, start, goal)):
        _begin(world, name, Walk(start.level, tiles, world.state.tick))
    else:
        _be_at(world, name, goal)


def _be_at(world: World, name: str, goal: Spot) -> None:
    set_walk(world.state, name, None)
    world.emit(PersonArrived(world.state.tick, name, goal.level, goal.x, goal.y))


def _first_part(world: World, start: Spot, goal: Spot) -> Path:
    """Most walks stay in one level, and need no route."""
    if start.level == goal.level and (tiles := tiles_to(world, start, goal_in(goal.level), goal)):
        return tiles
    route = find_route(world, start, goal, player=False)
    return tiles_to(world, start, route[0].gate, goal) if route else ()


def _begin(world: World, name: str, walk: Walk) -> None:
    set_walk(world.state, name, walk)
    end = end_tick(walk, people_of(world.pack)[name].ticks_per_tile)
    world.set_timer(end, _ARRIVING, _arrive, name)
    world.emit(PersonSetOff(world.state.tick, name))
