"""Walking to a named tile: finding the way, and taking the time that it takes."""

from collections.abc import Generator, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from farmtale_core.pack.layout import Layout
from farmtale_core.pack.places import Dock, Spot
from farmtale_core.rules.collision import centre
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.crossings import Gate, Hop
from farmtale_core.rules.movement import may_cross_an_area, move_span, step_to, ticks_to_area
from farmtale_core.rules.paths import Path
from farmtale_core.rules.routes import doorsteps, find_route, path_to_gate
from farmtale_core.rules.stats import WALK_TICKS, stat
from farmtale_core.rules.travel import sail
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.kinds import LevelId, Tile
from farmtale_core.state.player import Player

Position = tuple[int, int]
Walking = Generator[int, None, bool]
"""Spans of time, and then whether the player got there."""


@define
class _Checked:
    route: list[Hop] | None = None
    """What `check` has just found, for `perform` to follow."""


class _PlainWalk(NamedTuple):
    """Along a whole path, from centre to centre."""

    start: Position
    end: Position
    facing: Tile
    ticks: int


@frozen
class WalkTo(Command):
    """Walk to the centre of a tile, through exits and by boat if need be."""

    waits = True
    x: int
    y: int
    level: LevelId | None = None

    def check(self, world: World) -> Reason | None:
        player = world.player
        x, y = player.tile
        start, goal = Spot(player.level, x, y), Spot(self.level or player.level, self.x, self.y)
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
        if not (path := path_to_gate(world, player.tile, gate, goal, player=True)):
            return False
        here, planned_on = world.here, world.here.solid
        for ticks in _spans(world, path):
            x, y = player.x, player.y
            yield ticks
            if world.here is not here or player.x != x or player.y != y:
                return False
            if here.solid is not planned_on:
                break  # something has appeared or gone, so look for the way again
        else:
            return True
    return False


def _spans(world: World, path: Path) -> Iterable[int]:
    """The player is moved as each is taken. Most walks meet nothing, and are one."""
    player, walk = world.player, _plain_walk(path, world.here.layout, world.stats.walk_speeds)
    if walk and walk.start == (player.x, player.y) and walk.ticks <= world.quiet_ticks:
        (player.x, player.y), player.facing = walk.end, walk.facing
        return (walk.ticks,)
    return _piece_by_piece(world, [*reversed(_corners(player, path))])


@lru_cache(maxsize=1024)
def _plain_walk(path: Path, layout: Layout, speeds: tuple[int, int]) -> _PlainWalk | None:
    """None if it goes nowhere, or may enter or leave an area."""
    corners, ticks, dx, dy = _centres(path), 0, 0, 0
    for (x, y), (to_x, to_y) in pairwise(corners):
        if layout.areas and may_cross_an_area(layout, x, y, to_x, to_y):
            return None
        dx, dy = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        ticks -= -abs(to_x - x or to_y - y) // speeds[dx * dy != 0]
    return _PlainWalk(corners[0], corners[-1], (dx, dy), ticks) if ticks else None


def _piece_by_piece(world: World, corners: list[Position]) -> Iterator[int]:
    while corners:
        if (ticks := _go_along(world, corners)) or corners:
            yield ticks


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
    """The centres of the tiles on which a path starts, turns and ends."""
    found, (x, y), way = [], path[0], None
    for to_x, to_y in path[1:]:
        if way != (way := (to_x - x, to_y - y)):
            found.append((centre(x), centre(y)))
        x, y = to_x, to_y
    return (*found, (centre(x), centre(y)))


def _go_along(world: World, corners: list[Position]) -> int:
    """Move the player until the next thing may happen on the way. Returns the ticks used.

    The next corner is the list's last, and is taken off once it is reached.
    """
    player, layout = world.player, world.here.layout
    spent, quiet = 0, world.quiet_ticks
    while corners and spent < quiet:
        x, y = corners[-1]
        gap_x, gap_y = x - player.x, y - player.y
        if not (gap_x or gap_y):
            corners.pop()
            continue
        at_an_edge = layout.areas and may_cross_an_area(layout, player.x, player.y, x, y)
        if at_an_edge and spent:
            break
        player.facing = dx, dy = (gap_x > 0) - (gap_x < 0), (gap_y > 0) - (gap_y < 0)
        gap_x, gap_y, speed = gap_x * dx, gap_y * dy, world.stats.walk_speeds[dx * dy != 0]
        gap = gap_x if 0 < gap_x < gap_y or not gap_y else gap_y
        if (ticks := -(-gap // speed)) > quiet - spent:
            ticks = quiet - spent
        if at_an_edge:
            ticks = min(ticks, ticks_to_area(world, dx, dy, speed))
        if gap_x <= (most := ticks * speed) >= gap_y:
            corners.pop()
        else:
            x, y = player.x + dx * min(gap_x, most), player.y + dy * min(gap_y, most)
        if at_an_edge:
            step_to(world, x, y, ticks)
            return ticks
        player.x, player.y, spent = x, y, spent + ticks
    return spent


def _go_through(world: World, gate: Gate) -> Iterator[int]:
    player, here, tile = world.player, world.here, world.player.tile
    x, y = doorsteps(world, here, gate.name)[tile]
    player.facing = dx, dy = x - tile[0], y - tile[1]
    left = stat(world, WALK_TICKS) + world.pack.movement.exit_ticks
    while True:
        span = move_span(world, dx, dy, False, min(left, world.quiet_ticks))
        yield span
        if not (left := left - span) or player.level != gate.level or player.tile != tile:
            return
