"""Shortest paths over the tiles of one level. The answer depends on the arguments alone.

Logs replay tile for tile, so the order in which the search breaks ties may never change.
"""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from farmtale_core.schema.kinds import Tile

STRAIGHT, DIAGONAL = 70, 99
Path = tuple[Tile, ...]
_UNREACHED = 1 << 29
_MOST_KNOWN = 4096


class Shortest(NamedTuple):
    path: Path | None
    length: int | None
    """In 70ths of a tile."""


class _Search(NamedTuple):
    found: Shortest
    solid: bytes
    looked_at: int
    """A mask over `_as_bits(solid)`. On any grid that agrees there, it would go the same way."""


_NO_WAY = Shortest(None, None)
_latest: dict[tuple[int, Tile, tuple[Tile, ...], bool], _Search] = {}


def open_length(dx: int, dy: int, diagonals: bool) -> int:
    """Of a path over so many columns and rows, with nothing in the way."""
    return (dx + dy) * STRAIGHT - min(dx, dy) * (2 * STRAIGHT - DIAGONAL) * diagonals


def find_path(
    solid: bytes, stride: int, start: Tile, goals: tuple[Tile, ...], diagonals: bool
) -> Path | None:
    """From `start` to the nearest goal, both included, cutting no corner."""
    return shortest(solid, stride, start, goals, diagonals).path


@lru_cache(maxsize=_MOST_KNOWN)
def shortest(
    solid: bytes, stride: int, start: Tile, goals: tuple[Tile, ...], diagonals: bool
) -> Shortest:
    """A farm changes daily, but seldom along any one path, so the last search often still holds."""
    if not goals:
        return _NO_WAY
    last = _latest.get(question := (stride, start, goals, diagonals))
    if (
        not last
        or len(solid) != len(last.solid)
        or (_as_bits(solid) ^ _as_bits(last.solid)) & last.looked_at
    ):
        if len(_latest) >= _MOST_KNOWN:
            _latest.clear()
        last = _latest[question] = _search(solid, stride, start, goals, diagonals)
    return last.found


@lru_cache(maxsize=256)
def _as_bits(solid: bytes) -> int:
    return int.from_bytes(solid, "little")


@lru_cache(maxsize=1024)
def _gaps(size: int, low: int, high: int) -> tuple[int, ...]:
    """How far each column or row is from a range of them."""
    return tuple(max(low - n, 0, n - high) for n in range(size))


def _search(
    solid: bytes, stride: int, start: Tile, goals: tuple[Tile, ...], diagonals: bool
) -> _Search:
    """A*. Of equal estimates it takes the cell farthest along, and then the lowest."""
    size, first = len(solid), start[1] * stride + start[0]
    ends, (xs, ys) = {y * stride + x for x, y in goals}, zip(*goals, strict=True)
    across, down = _gaps(stride, min(xs), max(xs)), _gaps(size // stride, min(ys), max(ys))
    slant = DIAGONAL - STRAIGHT if diagonals else STRAIGHT
    onward = _moves_onward(stride, diagonals)

    best, came_by, frontier = [_UNREACHED] * size, {first: 0}, [(0, 0, first)]
    best[first], expanded, found = 0, bytearray(size), _NO_WAY
    while frontier:
        _, far, cell = heappop(frontier)
        if expanded[cell]:
            continue
        if cell in ends:
            cells = [cell]
            while cell != first:
                cells.append(cell := cell - came_by[cell])
            found = Shortest(tuple([(it % stride, it // stride) for it in reversed(cells)]), -far)
            break
        expanded[cell] = 1
        for step, side, cost in onward[came_by[cell]]:
            near, cost = cell + step, cost - far
            if cost >= best[near] or solid[near]:
                continue
            if side and (solid[cell + side] or solid[near - side]):
                continue
            best[near], came_by[near] = cost, step
            dx, dy = across[near % stride], down[near // stride]
            guess = dx * STRAIGHT + dy * slant if dx > dy else dy * STRAIGHT + dx * slant
            heappush(frontier, (cost + guess, -cost, near))
    return _Search(found, solid, _with_neighbours(int.from_bytes(expanded, "little"), stride))


@lru_cache(maxsize=64)
def _moves_onward(stride: int, diagonals: bool) -> dict[int, list[tuple[int, int, int]]]:
    """After each step, those that can be part of a shortest path: none turns back on either axis.

    Each is its step through the grid, the step to one side of it if it is diagonal, and its length.
    """
    ways = [(1, 0), (-1, 0), (0, 1), (0, -1), *[(1, 1), (1, -1), (-1, 1), (-1, -1)] * diagonals]
    return {
        last_x + last_y * stride: [
            (dx + dy * stride, dx if dy else 0, DIAGONAL if dx and dy else STRAIGHT)
            for dx, dy in ways
            if dx * last_x >= 0 and dy * last_y >= 0
        ]
        for last_x, last_y in [(0, 0), *ways]
    }


def _with_neighbours(cells: int, stride: int) -> int:
    """Those that fall off the top are in the grid's border, which is solid in every level."""
    cells |= cells << 8 | cells >> 8
    return cells | cells << 8 * stride | cells >> 8 * stride
