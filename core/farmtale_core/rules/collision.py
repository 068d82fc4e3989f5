"""The geometry of walking: where a square body ends up among solid tiles.

Each tick the body moves along x and then along y, stopping against anything solid. Walking
straight into a corner that only its edge catches, it sidesteps instead. These functions give the
result of any number of such ticks, at a cost that depends only on the tiles crossed.

Both follow the body's leading edge from cell to cell, with the room that it has before the next.
"""

from collections.abc import Callable
from math import isqrt

from farmtale_core.state.player import TILE

HALF = TILE * 5 // 16
"""The body is 10 of a tile's 16 pixels wide: too wide to slip between diagonal obstacles."""
BODY = 2 * HALF
_SLACK = TILE - BODY
"""With more room than this ahead of it in a tile, the body still reaches into the one behind."""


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
    onward = sign * ahead
    while True:
        far, side = speed * ticks, across - HALF
        front = along + (HALF - 1) if sign > 0 else along - HALF
        room = TILE - 1 - front % TILE if sign > 0 else front % TILE
        cell = front // TILE * ahead + side // TILE * aside + onward
        straddled = aside if side % TILE > _SLACK else 0
        while room < far:
            if solid[cell] or solid[cell + straddled]:
                break
            room += TILE
            cell += onward
        else:
            return along + far * sign, across, 0
        along += room * sign
        ticks += -room // speed
        lane = across // TILE
        if solid[cell + (lane - side // TILE) * aside]:
            return along, across, ticks
        gap = min(max(across, lane * TILE + HALF), lane * TILE + TILE - HALF) - across
        if abs(gap) > ticks * speed:
            return along, across + (ticks if gap > 0 else -ticks) * speed, 0
        across += gap
        ticks += -abs(gap) // speed


def _diagonal(
    solid: bytes, stride: int, x: int, y: int, dx: int, dy: int, speed: int, ticks: int
) -> tuple[int, int, int]:
    """`cell` holds the body's leading corner, which has some room before that cell's far sides."""
    u, v, down = x * dx + HALF, y * dy + HALF, dy * stride  # mirrored, so that both only rise
    room_u, room_v = -u % TILE, -v % TILE
    side_u, side_v = u + room_u, v + room_v
    cell = (x + HALF - 1 if dx > 0 else x - HALF) // TILE
    cell += (y + HALF - 1 if dy > 0 else y - HALF) // TILE * stride
    while ticks:
        free = (room_u if room_u < room_v else room_v) // speed
        if free >= ticks:
            room_u, room_v, ticks = room_u - ticks * speed, room_v - ticks * speed, 0
            break
        if free:
            ticks -= free
            room_u -= free * speed
            room_v -= free * speed
        # In this tick an edge reaches a new column or row.
        step_u = step_v = speed
        if room_u < speed:
            if solid[cell + dx] or (room_v > _SLACK and solid[cell + dx - down]):
                step_u = room_u
            else:
                cell, side_u, room_u = cell + dx, side_u + TILE, room_u + TILE
        room_u -= step_u
        if room_v < speed:
            if solid[cell + down] or (room_u > _SLACK and solid[cell + down - dx]):
                step_v = room_v
            else:
                cell, side_v, room_v = cell + down, side_v + TILE, room_v + TILE
        room_v -= step_v
        if not (step_u or step_v):
            break
        ticks -= 1
        # Against a wall, it slides on for as long as it is beside the same tiles.
        if not step_u and solid[cell + dx]:
            slide = room_v // speed if room_v < ticks * speed else ticks
            room_v, ticks = room_v - slide * speed, ticks - slide
        elif not step_v and solid[cell + down]:
            slide = room_u // speed if room_u < ticks * speed else ticks
            room_u, ticks = room_u - slide * speed, ticks - slide
        elif not step_u and room_v > _SLACK and solid[cell + dx - down]:
            slide = min(ticks, (room_v - _SLACK) // speed)
            room_v, ticks = room_v - slide * speed, ticks - slide
        elif not step_v and room_u > _SLACK:
            slide = min(ticks, (room_u - _SLACK - 1) // speed)
            room_u, ticks = room_u - slide * speed, ticks - slide
    return (side_u - room_u - HALF) * dx, (side_v - room_v - HALF) * dy, ticks
