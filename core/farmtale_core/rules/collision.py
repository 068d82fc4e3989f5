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
_BEYOND = HALF + 1
"""From the body's centre to the next tile, once it has no room left."""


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
        far, side, room = speed * ticks, across - HALF, (-along * sign - HALF) % TILE
        cell = (along + (room + _BEYOND) * sign) // TILE * ahead + side // TILE * aside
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
    down = dy * stride
    room_x, room_y = (-x * dx - HALF) % TILE, (-y * dy - HALF) % TILE
    cell = (x + HALF - 1 if dx > 0 else x - HALF) // TILE
    cell += (y + HALF - 1 if dy > 0 else y - HALF) // TILE * stride
    x, y = x + room_x * dx, y + room_y * dy  # where it is with no room left
    while (free := (room_x if room_x < room_y else room_y) // speed) < ticks:
        # After the free ticks comes one in which an edge reaches a new column or row.
        ticks -= free + 1
        room_x -= (far := (free + 1) * speed)
        room_y -= far
        held_x = held_y = False
        if room_x < 0:
            if solid[cell + dx] or (room_y + speed > _SLACK and solid[cell + dx - down]):
                held_x, room_x = room_x == -speed, 0
            else:
                cell, x, room_x = cell + dx, x + TILE * dx, room_x + TILE
        if room_y < 0:
            if solid[cell + down] or (room_x > _SLACK and solid[cell + down - dx]):
                held_y, room_y = room_y == -speed, 0
            else:
                cell, y, room_y = cell + down, y + TILE * dy, room_y + TILE
        if not (held_x or held_y):
            continue
        if held_x and held_y:
            return x, y, ticks + 1
        # Against a wall, it slides on for as long as it is beside the same tiles.
        if held_y:
            spare = room_x if solid[cell + down] else room_x - _SLACK - 1
        elif solid[cell + dx]:
            spare = room_y
        else:
            spare = room_y - _SLACK if solid[cell + dx - down] else 0
        if (slide := spare // speed if spare < ticks * speed else ticks) > 0:
            ticks -= slide
            if held_x:
                room_y -= slide * speed
            else:
                room_x -= slide * speed
    return x - (room_x - ticks * speed) * dx, y - (room_y - ticks * speed) * dy, 0
