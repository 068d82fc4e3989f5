"""Shortest paths over the tiles of one level. The answer depends on the arguments alone.

Logs replay tile for tile, so the order in which the search breaks ties may never change.
"""

from collections.abc import Callable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from farmtale_core.schema.kinds import Tile

STRAIGHT, DIAGONAL = 70, 99
Path = tuple[Tile, ...]
_UNREACHED, _DONE = 1 << 29, -1
_MOST_KNOWN = 4096
_ESTIMATE, _GUESS, _CELL = 1 << 40, 1 << 20, (1 << 20) - 1
"""A cell's rank is one number, which is quicker than a tuple: estimate, then guess, then cell."""


class Shortest(NamedTuple):
    path: Path | None
    length: int | None
    """In 70ths of a tile."""


class _Search:
    __slots__ = ("_read", "_solid", "_stride", "_walls", "found")

    def __init__(self, found: Shortest, solid: bytes, stride: int, walls: list[int]) -> None:
        """`walls` are the solid cells that it met."""
        self.found, self._solid, self._stride, self._walls = found, solid, stride, walls
        self._read: Callable[[bytes], object] | None = None

    def holds_on(self, solid: bytes) -> bool:
        """It would go the same way unless a wall that it met has gone, or one is on its path.

        Shutting any other cell can only hold back the ways that lost to this one.
        """
        if len(solid) != len(self._solid):
            return False
        if not self._read:
            self._read = itemgetter(-1, *self._walls, *self._trodden())  # -1 is solid in any grid
        return self._read(solid) == self._read(self._solid)

    def _trodden(self) -> list[int]:
        """The path's cells, and those between which it goes diagonally."""
        cells, stride = [], self._stride
        for (x, y), (to_x, to_y) in pairwise(self.found.path or ()):
            cells.append(to_y * stride + to_x)
            if x != to_x and y != to_y:
                cells += y * stride + to_x, to_y * stride + x
        return cells


_NO_WAY = Shortest(None, None)
_latest: dict[tuple[int, Tile, tuple[Tile, ...], bool], _Search] = {}


def open_length(dx: int, dy: int, diagonals: bool) -> int:
    """The length of a path over so many columns and rows, with nothing in the way."""
    return (dx + dy) * STRAIGHT - (dx if dx < dy else dy) * (2 * STRAIGHT - DIAGONAL) * diagonals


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
    if direct := _direct(solid, stride, start, goals, diagonals):
        return direct
    last = _latest.get(question := (stride, start, goals, diagonals))
    if not last or not last.holds_on(solid):
        if len(_latest) >= _MOST_KNOWN:
            _latest.clear()
        last = _latest[question] = _search(solid, stride, start, goals, diagonals)
    return last.found


def _direct(
    solid: bytes, stride: int, start: Tile, goals: tuple[Tile, ...], diagonals: bool
) -> Shortest | None:
    """The way that `_search` tries first, if nothing stands on it. It goes diagonally and then
    straight or, with no diagonals, up before across and across before down."""
    (x, y), (xs, ys), tiles = start, zip(*goals, strict=True), [start]
    end = to_x, to_y = min(max(x, min(xs)), max(xs)), min(max(y, min(ys)), max(ys))
    if end not in goals:
        return None
    length = open_length(abs(to_x - x), abs(to_y - y), diagonals)
    while x != to_x or y != to_y:
        dx, dy = (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)
        if dx and dy:
            if not diagonals:
                dx, dy = (0, dy) if dy < 0 else (dx, 0)
            elif solid[y * stride + x + dx] or solid[(y + dy) * stride + x]:
                return None
        x, y = x + dx, y + dy
        if solid[y * stride + x]:
            return None
        tiles.append((x, y))
    return Shortest(tuple(tiles), length)


def _search(
    solid: bytes, stride: int, start: Tile, goals: tuple[Tile, ...], diagonals: bool
) -> _Search:
    """A*. Of equal estimates it takes the cell with the least left to go, and then the lowest."""
    size, first = len(solid), start[1] * stride + start[0]
    ends, across, guesses = _aim(stride, size // stride, goals, diagonals)
    onward = _moves_onward(stride, diagonals)
    best, came_by, frontier = [_UNREACHED] * size, {first: 0}, [first]
    best[first] = 0
    walls: list[int] = []
    while frontier:
        cell = heappop(frontier) & _CELL
        if (far := best[cell]) == _DONE:
            continue
        if cell in ends:
            return _Search(Shortest(_path_to(cell, came_by, stride), far), solid, stride, walls)
        best[cell] = _DONE
        for step, side, cost in onward[came_by[cell]]:
            near = cell + step
            cost += far
            if cost >= best[near]:
                continue
            if solid[near]:
                best[near] = _DONE
                walls.append(near)
            elif not side or not (solid[cell + side] or solid[near - side]):
                best[near], came_by[near] = cost, step
                guess = guesses[near // stride][across[near % stride]]
                heappush(frontier, cost * _ESTIMATE + guess + near)
    return _Search(_NO_WAY, solid, stride, walls)


def _path_to(cell: int, came_by: dict[int, int], stride: int) -> Path:
    tiles = [(cell % stride, cell // stride)]
    while step := came_by[cell]:
        cell -= step
        tiles.append((cell % stride, cell // stride))
    return tuple(reversed(tiles))


@lru_cache(maxsize=512)
def _aim(
    stride: int, height: int, goals: tuple[Tile, ...], diagonals: bool
) -> tuple[set[int], list[int], list[list[int]]]:
    """The goals' cells, how far each column is from them, and each row's guesses by that gap."""
    xs, ys = zip(*goals, strict=True)
    rows = _rows(max(64, stride, height), height, min(ys), max(ys), diagonals)
    return {y * stride + x for x, y in goals}, _gaps(stride, min(xs), max(xs)), rows


@lru_cache(maxsize=256)
def _rows(side: int, height: int, top: int, bottom: int, diagonals: bool) -> list[list[int]]:
    return list(map(_guesses(side, diagonals).__getitem__, _gaps(height, top, bottom)))


@lru_cache(maxsize=256)
def _gaps(size: int, low: int, high: int) -> list[int]:
    """How far each column or row is from a range of them."""
    return [*range(low, 0, -1), *[0] * (high - low + 1), *range(1, size - high)]


@lru_cache(maxsize=8)
def _guesses(side: int, diagonals: bool) -> list[list[int]]:
    """By rows and columns left to go, `open_length` as it counts in a rank."""
    straight = STRAIGHT * (_ESTIMATE + _GUESS)
    slant = (DIAGONAL - STRAIGHT) * (_ESTIMATE + _GUESS) if diagonals else straight
    return [
        [
            *range(dy * straight, dy * (straight + slant), slant),
            *range(dy * (straight + slant), side * straight + dy * slant, straight),
        ]
        for dy in range(side)
    ]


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
