"""People: where they are, and their walks from post to post.

Someone at their scheduled post has no state at all. Schedules follow the calendar; a walk, once
begun, follows the tick. A daily round within one level costs nothing while the player is elsewhere:
it is worked out from the time when asked for, and becomes a walk when the player comes.
"""

from typing import NamedTuple

import attrs

from farmtale_core.pack.places import Person, Post, Spot
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.event import Event
from farmtale_core.rules.gliding import centre
from farmtale_core.rules.paths import find_path
from farmtale_core.rules.place import Place
from farmtale_core.rules.routes import doorsteps, find_route, path_to_gate
from farmtale_core.rules.world import Alarm, World
from farmtale_core.schema.kinds import DAY, Tile
from farmtale_core.state.people import PersonState, Station, Walk
from farmtale_core.state.player import TILE

AT_POST = PersonState()
_ARRIVE, _DEPART = 0, 1


@attrs.define(repr=False)
class PersonSetOff(Event):
    """On a new way: from a post, into another level, or round something."""

    person: str


@attrs.define(repr=False)
class PersonArrived(Event):
    person: str
    level: str
    x: int
    y: int


class Whereabouts(NamedTuple):
    level: str
    x: int
    y: int
    facing: Tile
    walking: bool

    @property
    def tile(self) -> Tile:
        return self.x // TILE, self.y // TILE


def whereabouts(world: World, name: str) -> Whereabouts:
    """Someone standing faces a player in range, and otherwise south."""
    person, state, player = world.pack.people[name], _state(world, name), world.player
    if walk := state.walk or _unwatched_walk(world, name):
        index, part = divmod(world.tick - walk.start_tick, person.ticks_per_tile)
        (x, y), (to_x, to_y) = (walk.tiles[min(n, len(walk.tiles) - 1)] for n in (index, index + 1))
        dx, dy, far = to_x - x, to_y - y, part * TILE // person.ticks_per_tile
        return Whereabouts(walk.level, centre(x) + dx * far, centre(y) + dy * far, (dx, dy), True)
    spot = _goal(world, name)
    if not state.station:
        haunts = (it for it in person.also_at if world.is_open(it.door))
        spot = next((haunt for haunt in haunts if haunt.level == player.level), spot)
    x, y, facing = centre(spot.x), centre(spot.y), (0, 1)
    if spot.level == player.level and world.reaches(spot.x, spot.y, world.pack.reach.talk):
        dx, dy = player.x - x, player.y - y
        facing = (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, -1 if dy < 0 else 1)
    return Whereabouts(spot.level, x, y, facing, False)


def distance_to(world: World, name: str) -> int | None:
    """In tiles, or None if they are elsewhere or walking."""
    where, (x, y) = whereabouts(world, name), world.player.tile
    if where.walking or where.level != world.player.level:
        return None
    return max(abs(where.tile[0] - x), abs(where.tile[1] - y))


def kept_clear(world: World, place: Place) -> list[Tile]:
    """The tiles where someone may need to stand or arrive."""
    stations = [state.station for state in world.state.people.values() if state.station]
    return [*place.layout.kept_clear, *(s.tile for s in stations if s.level == place.name)]


def set_dialogue(world: World, name: str, dialogue: str) -> None:
    own = world.pack.people[name].dialogue
    _store(
        world,
        name,
        attrs.evolve(_state(world, name), dialogue=None if dialogue == own else dialogue),
    )


def dialogue_of(world: World, name: str) -> str | None:
    return _state(world, name).dialogue or world.pack.people[name].dialogue


def send(world: World, name: str, to: Spot | None, at_once: bool) -> None:
    """Station someone at a spot or, with none, give them back their schedule."""
    where = whereabouts(world, name)
    station = Station(to.level, world.place(to.level).nearest_open(to.x, to.y)) if to else None
    _store(world, name, attrs.evolve(_state(world, name), station=station))
    _walk_on(world, name, _goal(world, name) if at_once else Spot(where.level, *where.tile))


def walk_round(world: World, place: Place, x: int, y: int) -> None:
    """Find a new way for anyone whose path has just been built on."""
    for name, state in sorted(world.state.people.items()):
        if state.walk and state.walk.level == place.name and (x, y) in state.walk.tiles:
            _walk_on(world, name, Spot(place.name, *whereabouts(world, name).tile))


def set_timers(world: World) -> None:
    for name, person in world.pack.people.items():
        if walk := _state(world, name).walk:
            end = max(world.tick + 1, _end_tick(person, walk))
            world.set_timer(end, Alarm.PERSON, _arrive, _ARRIVE, name)
        if _is_watched(world, name, world.player.level):
            _await_departures(world, name)


def watch_level(world: World, level: str) -> None:
    """Call just before the player enters it, to set going those whose round lies there."""
    for name, home in world.pack.local_rounds.items():
        if home == level != world.player.level:
            world.entered_tick = world.tick
            _await_departures(world, name)
            if walk := _unwatched_walk(world, name):
                _begin(world, name, walk)


def _is_watched(world: World, name: str, level: str) -> bool:
    return world.pack.local_rounds.get(name, level) == level


def _await_departures(world: World, name: str) -> None:
    schedule = world.pack.people[name].schedule
    for post in schedule if len(schedule) > 1 else ():
        second = next_time(world.state.second, post.from_)
        world.set_calendar_timer(second, Alarm.PERSON, _depart, _DEPART, name)


def _unwatched_walk(world: World, name: str) -> Walk | None:
    """The walk that the schedule has someone on, in a level that the player is not in."""
    person, state, own = world.pack.people[name], world.state, _state(world, name)
    if _is_watched(world, name, state.player.level) or own.walk or own.station:
        return None
    goal = _post_at(person, state.second)
    elapsed, place = (state.second - goal.from_) % DAY, world.place(goal.level)
    if state.held_second is not None or elapsed > state.tick:
        return None
    start = _post_at(person, goal.from_ - 1)
    tiles = find_path(place.solid, place.stride, (start.x, start.y), ((goal.x, goal.y),), False)
    walk = Walk(goal.level, tiles or (), state.tick - elapsed)
    return walk if _end_tick(person, walk) > state.tick else None


def _state(world: World, name: str) -> PersonState:
    return world.state.people.get(name, AT_POST)


def _store(world: World, name: str, state: PersonState) -> None:
    if state.walk or state.station or state.dialogue:
        world.state.people[name] = state
    else:
        world.state.people.pop(name, None)


def _post_at(person: Person, second: int) -> Post:
    return min(person.schedule, key=lambda post: (second - post.from_) % DAY)


def _goal(world: World, name: str) -> Spot:
    if station := _state(world, name).station:
        return Spot(station.level, *station.tile)
    return _post_at(world.pack.people[name], world.state.second)


def _end_tick(person: Person, walk: Walk) -> int:
    return walk.start_tick + (len(walk.tiles) - 1) * person.ticks_per_tile


def _depart(world: World, order: int, name: str) -> None:
    if not _is_watched(world, name, world.player.level):
        return
    world.set_timer(world.tick + DAY, Alarm.PERSON, _depart, order, name)
    state = _state(world, name)
    # The player's coming on this very tick has set them going already, if there is a way to go.
    just_come = name in world.pack.local_rounds and world.entered_tick == world.tick
    if state.station or just_come:
        return
    if state.walk:
        where = whereabouts(world, name)
        _walk_on(world, name, Spot(where.level, *where.tile))
    else:
        _walk_on(world, name, _post_at(world.pack.people[name], world.state.second - 1))


def _arrive(world: World, _: int, name: str) -> None:
    walk = _state(world, name).walk
    if walk and _end_tick(world.pack.people[name], walk) <= world.tick:
        doorway = world.pack.layout(walk.level).exits.get(walk.tiles[-1])
        _walk_on(world, name, doorway.to if doorway else Spot(walk.level, *walk.tiles[-1]))


def _walk_on(world: World, name: str, start: Spot) -> None:
    """Begin the next level's part of the way to the goal. With no way there, simply be there."""
    goal, state, tick = _goal(world, name), _state(world, name), world.tick
    there = (start.level, start.x, start.y) == (goal.level, goal.x, goal.y)
    if there or not (route := find_route(world, start, goal, player=False)):
        _store(world, name, PersonState(None, state.station, state.dialogue))
        world.emit(PersonArrived(tick, name, goal.level, goal.x, goal.y))
        return
    gate = route[0].gate
    tiles = path_to_gate(world, (start.x, start.y), gate, goal, player=False) or ()
    if gate.kind == "exit":
        tiles += (doorsteps(world, world.place(gate.level), gate.name)[tiles[-1]],)
    _begin(world, name, Walk(start.level, tiles, tick))


def _begin(world: World, name: str, walk: Walk) -> None:
    _store(world, name, attrs.evolve(_state(world, name), walk=walk))
    world.set_timer(_end_tick(world.pack.people[name], walk), Alarm.PERSON, _arrive, _ARRIVE, name)
    world.emit(PersonSetOff(world.tick, name))
