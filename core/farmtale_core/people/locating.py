"""Where each person is now. Nothing here changes the state.

Someone at their scheduled post has no state at all, and nor has someone on a trip that the player
cannot see: their place is worked out from the calendar when somebody asks.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.people.gatherings import (
    attended_by,
    stops_trip,
)
from farmtale_core.people.state import (
    Walk,
    person_states,
    state_of,
)
from farmtale_core.people.tables import Guest, Post, gatherings_of, people_of
from farmtale_core.people.trips import (
    Trip,
    latest_trip,
    trips_of,
    walk_so_far,
)
from farmtale_core.rules.collision import centre
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_core.schema.names import Facing
from farmtale_core.state.player import TILE

GLANCE_TICKS = 200
_WAYS = {Facing.DOWN: (0, 1), Facing.UP: (0, -1), Facing.LEFT: (-1, 0), Facing.RIGHT: (1, 0)}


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
    """Someone standing faces a player in range, and otherwise south, or as a guest does."""
    person, state, player = people_of(world.pack)[name], state_of(world.state, name), world.player
    trip = latest_trip_of(world, name)
    if walk := state.walk or unseen_walk(world, trip):
        index, part = divmod(world.tick - walk.start_tick, person.ticks_per_tile)
        (x, y), (to_x, to_y) = (walk.tiles[min(n, len(walk.tiles) - 1)] for n in (index, index + 1))
        dx, dy, far = to_x - x, to_y - y, part * TILE // person.ticks_per_tile
        return Whereabouts(walk.level, centre(x) + dx * far, centre(y) + dy * far, (dx, dy), True)
    spot = goal_of(world, name, trip)
    if person.also_at and not state.station and not guest_here(world, name):
        extra = (it for it in person.also_at if world.is_open(it.door))
        spot = next((post for post in extra if post.level == player.level), spot)
    x, y, facing = centre(spot.x), centre(spot.y), (0, 1)
    if spot.level == player.level and world.reaches(spot.x, spot.y, world.pack.reach["talk"]):
        dx, dy = player.x - x, player.y - y
        facing = (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, -1 if dy < 0 else 1)
    elif (guest := guest_here(world, name)) and guest.faces:
        glance = (world.tick + 97 * spot.x + 61 * spot.y) // GLANCE_TICKS
        facing = _WAYS[guest.faces[glance % len(guest.faces)]]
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
    found = set(_who_stands_near(world.pack)(player.level, *player.tile, reach))
    for name, state in person_states(world.state).items():
        if (place := state.walk or state.station) and place.level == player.level:
            found.add(name)
    return found


def latest_trip_of(world: World, name: str) -> Trip:
    trips = trips_of(world.pack)[name][state_of(world.state, name).round]
    return latest_trip(trips, world.state.second)


def unseen_walk(world: World, trip: Trip) -> Walk | None:
    """The walk that their latest trip has someone on, if that is out of the player's sight."""
    if world.player.level in trip.seen_from or not (walk := walk_so_far(world, trip)):
        return None
    own = state_of(world.state, trip.person)
    if own.walk or own.station or attended_by(world, trip.person):
        return None
    return None if stops_trip(world, trip.person, trip.goal.from_) else walk


def goal_of(world: World, name: str, trip: Trip | None = None) -> Spot:
    """Where the story has sent them, or else their place at a gathering, or else their post."""
    state = state_of(world.state, name)
    if state.station:
        return Spot(state.station.level, *state.station.tile)
    if gathering := attended_by(world, name):
        return gathering.spot_of(name)
    return (trip or latest_trip(trips_of(world.pack)[name][state.round], world.state.second)).goal


@per_pack
def _who_stands_near(pack: Pack) -> Callable[[str, int, int, int], frozenset[str]]:
    """Who ever stands within reach of a level's tile, unless the story sends them elsewhere."""
    spots: dict[str, set[tuple[str, int, int]]] = {level: set() for level in pack.levels}
    for name, person in people_of(pack).items():
        guest = [it.spot_of(name) for it in gatherings_of(pack).values() if name in it.guests]
        for spot in (*person.posts(), *person.also_at, *guest):
            spots[spot.level].add((name, spot.x, spot.y))

    @lru_cache(maxsize=256)
    def near(level: str, x: int, y: int, reach: int) -> frozenset[str]:
        return frozenset(it for it, a, b in spots[level] if abs(a - x) <= reach >= abs(b - y))

    return near
