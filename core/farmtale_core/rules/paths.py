"""Shortest paths over the tiles of one level. The answer depends on the arguments alone."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from farmtale_core.schema.kinds import Tile

STRAIGHT, DIAGONAL = 70, 99
Path = tuple[Tile, ...]


def length(path: Path) -> int:
    """In 70ths of a tile."""
    steps = pairwise(path)
    return sum(DIAGONAL if ax != bx and ay != by else STRAIGHT for (ax, ay), (bx, by) in steps)


@lru_cache(maxsize=2048)
def find_path(
    solid: bytes, stride: int, start: Tile, goals: tuple[Tile, ...], diagonals: bool
) -> Path | None:
    """From `start` to the nearest goal, both included, cutting no corner. A* with fixed ties."""
    ends = {y * stride + x for x, y in goals}
    if not ends:
        return None
    left, right = min(x for x, _ in goals), max(x for x, _ in goals)
    top, bottom = min(y for _, y in goals), max(y for _, y in goals)
    saving = 2 * STRAIGHT - DIAGONAL if diagonals else 0
    moves = [(1, 1, STRAIGHT), (-1, -1, STRAIGHT)]
    moves += [(stride, stride, STRAIGHT), (-stride, -stride, STRAIGHT)]
    if diagonals:
        moves += [(dx + dy, dx, DIAGONAL) for dx in (1, -1) for dy in (stride, -stride)]

    first = start[1] * stride + start[0]
    best, came_from, frontier = {first: 0}, {first: first}, [(0, 0, first)]
    while frontier:
        _, far, cell = heappop(frontier)
        if cell in ends:
            cells = [cell]
            while cells[-1] != first:
                cells.append(came_from[cells[-1]])
            return tuple((cell % stride, cell // stride) for cell in reversed(cells))
        if -far > best[cell]:
            continue
        for step, side, cost in moves:
            near = cell + step
            if solid[near] or (step != side and (solid[cell + side] or solid[near - side])):
                continue
            cost -= far
            if cost < best.get(near, cost + 1):
                best[near], came_from[near] = cost, cell
                y, x = divmod(near, stride)
                dx, dy = max(left - x, 0, x - right), max(top - y, 0, y - bottom)
                guess = (dx + dy) * STRAIGHT - min(dx, dy) * saving
                heappush(frontier, (cost + guess, -cost, near))
    return None
