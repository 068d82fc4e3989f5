"""Walking to a named tile: finding the way, and taking the time that it takes."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from itertools import compress, pairwise

from farmtale_core.pack.places import Dock, Spot
from farmtale_core.rules.collision import centre
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.crossings import Gate, Hop
from farmtale_core.rules.movement import may_cross_an_area, step_to, stride, ticks_to_area
from farmtale_core.rules.paths import Path
from farmtale_core.rules.routes import doorsteps, find_route, path_to_gate
from farmtale_core.rules.stats import WALK_TICKS, stat
from farmtale_core.rules.travel import sail
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.kinds import LevelId
from farmtale_core.state.player import Player

Position = tuple[int, int]
Walking = Generator[int, None, bool]
"""Spans of time, and then whether the player got there."""


@define
class _Checked:
    route: list[Hop] | None = None
    """What `check` has just found, for `perform` to follow."""


@frozen
class WalkTo(Command):
    """Walk to the centre of a tile, through exits and by boat if need be."""

    waits = True
    x: int
    y: int
    level: LevelId | None = None

    def check(self, world: World) -> Reason | None:
        player = world.player
        start, goal = (
            Spot(player.level, *player.tile),
            Spot(self.level or player.level, self.x, self.y),
        )
        route = world.scratch[_Checked].route = find_route(world, start, goal, player=True)
        return None if route else Reason.BAD_TARGET

    def perform(self, world: World) -> Iterator[int]:
        return _follow(world, world.scratch[_Checked].route or [])


def _follow(world: World, route: list[Hop]) -> Iterator[int]:
    """If the story moves the player or shuts the way, the walk ends there."""
    for gate, lands_at in route:
        if not (yield from _walk_to_gate(world, gate, route[-1].lands_at)):
            return
        if gate.kind == "exit":
            yield from _go_through(world, gate)
        elif isinstance(lands_at, Dock):
            sail(world, lands_at)
            yield 0


def _walk_to_gate(world: World, gate: Gate, goal: Spot) -> Walking:
    player = world.player
    while player.level == gate.level:
        here, planned_on = world.here, world.here.solid
        if not (path := path_to_gate(world, player.tile, gate, goal, player=True)):
            return False
        solid = here.solid
        for x, y in _corners(player, path):
            while (player.x != x or player.y != y) and here.solid is solid:
                ticks, end_x, end_y = _step_towards(world, x, y), player.x, player.y
                yield ticks
                if world.here is not here or player.x != end_x or player.y != end_y:
                    return False
            if here.solid is not planned_on:
                break  # something appeared or went, so look for the way again
        else:
            return True
    return False


def _corners(player: Player, path: Path) -> tuple[Position, ...]:
    """Where the path turns or ends, after the first tile's centre if the player is off line."""
    corners = _centres(path)
    if len(path) > 1:
        (x, y), (to_x, to_y) = corners[:2]
        if (player.x - x) * (to_y - y) == (player.y - y) * (to_x - x):
            return corners[1:]
    return corners


@lru_cache(maxsize=1024)
def _centres(path: Path) -> tuple[Position, ...]:
    """Of the tiles on which it starts, turns and ends."""
    steps = [None, *((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path))]
    turns = [before != after for before, after in pairwise(steps)]
    return tuple((centre(x), centre(y)) for x, y in compress(path, [*turns, True]))


def _step_towards(world: World, x: int, y: int) -> int:
    """Move the player until the next thing may happen on the way. Returns the ticks used."""
    player = world.player
    gap_x, gap_y = x - player.x, y - player.y
    player.facing = dx, dy = (gap_x > 0) - (gap_x < 0), (gap_y > 0) - (gap_y < 0)
    gap_x, gap_y, speed = gap_x * dx, gap_y * dy, world.stats.walk_speeds[dx * dy != 0]
    gap = gap_x if 0 < gap_x < gap_y or not gap_y else gap_y
    ticks, quiet = -(-gap // speed), world.timers[0][0] - world.state.tick
    if ticks > quiet:
        ticks = quiet
    if at_an_edge := world.here.layout.areas and may_cross_an_area(world, x, y):
        ticks = min(ticks, ticks_to_area(world, speed))
    if gap_x > (most := ticks * speed):
        x = player.x + dx * most
    if gap_y > most:
        y = player.y + dy * most
    if at_an_edge:
        step_to(world, x, y, ticks)
    else:
        player.x, player.y = x, y
    return ticks


def _go_through(world: World, gate: Gate) -> Iterator[int]:
    player, movement, tile = world.player, world.pack.movement, world.player.tile
    x, y = doorsteps(world, world.here, gate.name)[tile]
    player.facing = dx, dy = x - tile[0], y - tile[1]
    left = stat(world, WALK_TICKS) + movement.exit_ticks
    while left and (player.level, player.tile) == (gate.level, tile):
        span = stride(world, dx, dy, False, min(left, world.quiet_ticks))
        yield span
        left -= span
