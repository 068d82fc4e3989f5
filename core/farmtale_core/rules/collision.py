"""The geometry of walking: where a square body ends up among solid tiles.

Each tick the body moves along x and then along y, stopping against anything solid. Walking
straight into a corner that only its edge catches, it sidesteps instead. These functions give the
result of any number of such ticks, at a cost that depends only on the tiles crossed.

Both work on the body's leading edge, mirrored so that it always moves up the axis.
"""

from collections.abc import Callable
from math import isqrt

from farmtale_core.state.player import TILE

HALF = TILE * 5 // 16
"""The body is 10 of a tile's 16 pixels wide: too wide to slip between diagonal obstacles."""
BODY = 2 * HALF


def centre(tile: int) -> int:
    return tile * TILE + TILE // 2


def overlaps(x: int, y: int, tile_x: int, tile_y: int) -> bool:
    return max(abs(x - centre(tile_x)), abs(y - centre(tile_y))) < TILE // 2 + HALF


def stands_clear(is_open: Callable[[int, int], bool], x: int, y: int) -> bool:
    edges = (-HALF, HALF - 1)
    return all(is_open((x + dx) // TILE, (y + dy) // TILE) for dx in edges for dy in edges)


def speeds(ticks_per_tile: int, multiple: int) -> tuple[int, int]:
    """Units per tick going straight, and along each axis on a diagonal."""
    straight = -(-TILE // ticks_per_tile) * multiple
    return straight, isqrt(straight * straight // 2)


def glide(
    solid: bytes, stride: int, x: int, y: int, dx: int, dy: int, pace: tuple[int, int], ticks: int
) -> tuple[int, int, int]:
    """The new position, and for how many of the last ticks the body did not move at all."""
    if not dy:
        return _straight(solid, x, y, 1, stride, dx, pace[0], ticks)
    if dx:
        return _diagonal(solid, stride, x, y, dx, dy, pace[1], ticks)
    y, x, stuck = _straight(solid, y, x, stride, 1, dy, pace[0], ticks)
    return x, y, stuck


def _straight(
    solid: bytes, along: int, across: int, ahead: int, aside: int, sign: int, speed: int, ticks: int
) -> tuple[int, int, int]:
    """`ahead` and `aside` are the grid's steps along and across the way."""
    while True:
        edge = along * sign + HALF
        goal = edge + speed * ticks
        column = -(-edge // TILE)
        cell, wall = (column if sign > 0 else -column - 1) * ahead, column * TILE
        low, high = (across - HALF) // TILE * aside, (across + HALF - 1) // TILE * aside
        while wall < goal:
            if solid[cell + low] or solid[cell + high]:
                break
            wall += TILE
            cell += sign * ahead
        else:
            return (goal - HALF) * sign, across, 0
        along = (wall - HALF) * sign
        ticks += (edge - wall) // speed
        lane = across // TILE
        if solid[cell + lane * aside]:
            return along, across, ticks
        gap = min(max(across, lane * TILE + HALF), lane * TILE + TILE - HALF) - across
        if abs(gap) > ticks * speed:
            return along, across + (ticks if gap > 0 else -ticks) * speed, 0
        across += gap
        ticks += -abs(gap) // speed


def _diagonal(
    solid: bytes, stride: int, x: int, y: int, dx: int, dy: int, speed: int, ticks: int
) -> tuple[int, int, int]:
    u, v, down = x * dx + HALF, y * dy + HALF, dy * stride
    origin = (0 if dx > 0 else -1) + (0 if dy > 0 else -stride)
    while ticks:
        room_u, room_v = -u % TILE, -v % TILE
        free = (room_u if room_u < room_v else room_v) // speed
        if free >= ticks:
            return (u + ticks * speed - HALF) * dx, (v + ticks * speed - HALF) * dy, 0
        if free:
            ticks -= free
            free *= speed
            u, v, room_u, room_v = u + free, v + free, room_u - free, room_v - free
        # In this tick an edge reaches a new column or row.
        step_u = step_v = speed
        if room_u < speed:
            cell = origin + (u + room_u) // TILE * dx
            if solid[cell + (v - 1) // TILE * down] or solid[cell + (v - BODY) // TILE * down]:
                step_u = room_u
        u += step_u
        if room_v < speed:
            cell = origin + (v + room_v) // TILE * down
            if solid[cell + (u - 1) // TILE * dx] or solid[cell + (u - BODY) // TILE * dx]:
                step_v = room_v
        if step_u and step_v:
            v, ticks = v + step_v, ticks - 1
        elif step_v:
            slide = _sliding_ticks(v, speed, ticks, 1) or 1
            v, ticks = v + slide * step_v, ticks - slide
        elif step_u:
            # The row is tested after x has moved, so the slide counts on from there.
            slide = _sliding_ticks(u, speed, ticks - 1, 0)
            u, ticks = u + slide * speed, ticks - 1 - slide
        else:
            break
    return (u - HALF) * dx, (v - HALF) * dy, ticks


def _sliding_ticks(edge: int, speed: int, most: int, grace: int) -> int:
    """For how many ticks a body slides along the same tiles of a wall, as its front and back go.

    `grace` is 1 where the wall is tested before the step, so that the last counts too.
    """
    front, back = -edge % TILE // speed, (BODY - edge - 1) % TILE // speed + grace
    ticks = front if front < back else back  # min() would be a tenth of the cost of a move
    return ticks if ticks < most else most
