"""Tiles as art pixels, variety that depends on place alone, and caching by chunk."""

from collections.abc import Callable, Iterator
from itertools import product

from farmtale_client.paint.frame import Quads
from farmtale_client.paint.screen import Rect
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.player import TILE as UNITS_PER_TILE

TILE = 16
CHUNK = 8
"""Tiles to a chunk's side."""
Point = tuple[float, float]


def foot_of(x: int, y: int) -> Point:
    """Where a thing on this tile touches the ground."""
    return x * TILE + 8, y * TILE + 14


def feet_at(x: float, y: float) -> Point:
    """Where someone at this position of the core's touches the ground."""
    return x * TILE / UNITS_PER_TILE, y * TILE / UNITS_PER_TILE + 4


def noise(x: int, y: int, salt: int = 0) -> int:
    """Sixteen well-mixed bits, the same on every visit, that owe nothing to the game's chance."""
    mixed = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) & 0xFFFF


class Chunks:
    """Quads built a square of tiles at a time, when first seen, and kept until forgotten."""

    def __init__(self, build: Callable[[list[Tile]], Quads]) -> None:
        self._build = build
        self._built: dict[Tile, Quads] = {}

    def within(self, view: Rect) -> Iterator[Quads]:
        side = CHUNK * TILE
        for cy in range(int(view.y // side), int(view.bottom // side) + 1):
            for cx in range(int(view.x // side), int(view.right // side) + 1):
                if (cx, cy) not in self._built:
                    cells = product(range(CHUNK), repeat=2)
                    tiles = [(cx * CHUNK + x, cy * CHUNK + y) for y, x in cells]
                    self._built[cx, cy] = self._build(tiles)
                yield self._built[cx, cy]

    def forget_around(self, x: int, y: int) -> None:
        """Neighbours too, as soil and fences join up."""
        for dx, dy in product((-1, 1), repeat=2):
            self._built.pop(((x + dx) // CHUNK, (y + dy) // CHUNK), None)
