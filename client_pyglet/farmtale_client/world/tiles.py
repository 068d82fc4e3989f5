"""Tiles as art pixels, and caching by chunk."""

from collections.abc import Callable
from itertools import product

import numpy as np

from farmtale_client.paint.frame import Quads
from farmtale_client.paint.viewport import Point, Rect
from farmtale_core.api.data import Tile
from farmtale_core.api.game import TILE as UNITS_PER_TILE
from farmtale_presentation.tiling import TILE_PIXELS

CHUNK = 8
"""Tiles to a chunk's side."""
AHEAD = 4 * TILE_PIXELS


def foot_of(x: int, y: int, size: tuple[int, int] = (1, 1)) -> Point:
    """Where a thing on this tile touches the ground: at the middle of its footprint's last row."""
    return x * TILE_PIXELS + size[0] * TILE_PIXELS // 2, (y + size[1] - 1) * TILE_PIXELS + 14


def feet_at(x: float, y: float) -> Point:
    """Where someone at this position of the core's touches the ground."""
    return x * TILE_PIXELS / UNITS_PER_TILE, y * TILE_PIXELS / UNITS_PER_TILE + 4


class Chunks:
    """Quads built a square of tiles at a time, when first seen, and kept until forgotten."""

    def __init__(self, build: Callable[[list[Tile]], Quads]) -> None:
        self._build = build
        self._built: dict[Tile, Quads] = {}
        self._joined: tuple[tuple[range, range], Quads] | None = None
        self._ready: tuple[range, range] | None = None

    def within(self, view: Rect) -> Quads:
        """The same array for as long as the same chunks are in view. Do not change it."""
        span = _span(view)
        if not self._joined or self._joined[0] != span:
            self._joined = span, np.concatenate([self._chunk(x, y) for y, x in product(*span)])
        return self._joined[1]

    def build_one(self, view: Rect) -> bool:
        """Whether there was a chunk near the view still to build."""
        if (span := _span(view.grown(AHEAD))) != self._ready:
            for y, x in product(*span):
                if (x, y) not in self._built:
                    self._chunk(x, y)
                    return True
            self._ready = span
        return False

    def forget_around(self, x: int, y: int) -> None:
        """Neighbours too, as soil and fences join up."""
        for dx, dy in product((-1, 1), repeat=2):
            self._built.pop(((x + dx) // CHUNK, (y + dy) // CHUNK), None)
        self._joined = self._ready = None

    def _chunk(self, left: int, top: int) -> Quads:
        if (left, top) not in self._built:
            cells = product(range(CHUNK), repeat=2)
            tiles = [(left * CHUNK + x, top * CHUNK + y) for y, x in cells]
            self._built[left, top] = self._build(tiles)
        return self._built[left, top]


def _span(view: Rect) -> tuple[range, range]:
    """The rows and the columns of the chunks that it touches."""
    side = CHUNK * TILE_PIXELS
    rows = range(int(view.y // side), int(view.bottom // side) + 1)
    return rows, range(int(view.x // side), int(view.right // side) + 1)
