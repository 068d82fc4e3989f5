"""Walking to a named tile: finding the way, and taking the time that it takes."""

from collections.abc import Generator, Iterator
from itertools import pairwise

import attrs

from farmtale_core.pack.places import Dock, Spot
from farmtale_core.rules.collision import centre
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.crossings import Gate, Hop
from farmtale_core.rules.movement import step_to, stride, ticks_to_area
from farmtale_core.rules.paths import Path
from farmtale_core.rules.routes import doorsteps, find_route, path_to_gate
from farmtale_core.rules.stats import WALK_TICKS, stat
from farmtale_core.rules.travel import sail
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import LevelId, Tile
from farmtale_core.state.player import Player

Walking = Generator[int, None, bool]
"""Spans of time, and then whether the player got there."""


@attrs.frozen
class WalkTo(Command):
    """Walk to the centre of a tile, through exits and by boat if need be."""

    waits = True
    x: int
    y: int
    level: LevelId | None = None

    def _route(self, world: World) -> list[Hop] | None:
        player = world.player
        goal = Spot(self.level or player.level, self.x, self.y)
        return find_route(world, Spot(player.level, *player.tile), goal, player=True)

    def check(self, world: World) -> Reason | None:
        return None if self._route(world) else Reason.BAD_TARGET

    def perform(self, world: World) -> Iterator[int]:
        """If the story moves the player or shuts the way, the walk ends there."""
        route = self._route(world) or []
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
        solid = world.here.solid
        if not (path := path_to_gate(world, player.tile, gate, goal, player=True)):
            return False
        for x, y in _corners(player, path):
            if not (yield from _walk_straight(world, centre(x), centre(y))):
                return False
            if world.here.solid is not solid:
                break  # something appeared or went, so look for the way again
        else:
            return True
    return False


def _corners(player: Player, path: Path) -> list[Tile]:
    """Where the path turns or ends, after the first tile's centre if the player is off line."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    turns = [path[n] for n in range(1, len(path)) if n == len(steps) or steps[n] != steps[n - 1]]
    if steps:
        (dx, dy), (x, y) = steps[0], path[0]
        if (player.x - centre(x)) * dy == (player.y - centre(y)) * dx:
            return turns
    return [path[0], *turns]


def _walk_straight(world: World, x: int, y: int) -> Walking:
    player, here, solid = world.player, world.here, world.here.solid
    while (player.x != x or player.y != y) and here.solid is solid:
        gap_x, gap_y = x - player.x, y - player.y
        speed = world.stats.walk_speeds[bool(gap_x and gap_y)]
        gap = min(abs(gap_x or gap_y), abs(gap_y or gap_x))
        ticks = min(-(-gap // speed), world.quiet_ticks, ticks_to_area(world, speed))
        most = ticks * speed
        end = player.x + max(-most, min(most, gap_x)), player.y + max(-most, min(most, gap_y))
        player.facing = (gap_x > 0) - (gap_x < 0), (gap_y > 0) - (gap_y < 0)
        step_to(world, *end, ticks)
        yield ticks
        if world.here is not here or (player.x, player.y) != end:
            return False
    return True


def _go_through(world: World, gate: Gate) -> Iterator[int]:
    player, movement, tile = world.player, world.pack.movement, world.player.tile
    x, y = doorsteps(world, world.here, gate.name)[tile]
    player.facing = dx, dy = x - tile[0], y - tile[1]
    left = stat(world, WALK_TICKS) + movement.exit_ticks
    while left and (player.level, player.tile) == (gate.level, tile):
        span = stride(world, dx, dy, False, min(left, world.quiet_ticks))
        yield span
        left -= span
