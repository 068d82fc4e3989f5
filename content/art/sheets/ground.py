"""Every dual-grid tile of every terrain. Frames count the corners NW, NE, SW, SE, lowest first."""

from collections.abc import Callable
from itertools import product

from art import terrain
from art.pixels import Sprite
from art.sheet import Entry
from art.terrain import MARGIN, Corners

WILD = (0.0, 0.8, 1.25)  # absent, thin, fat
TILLED = (0.0, 1.0)


def tiles(
    painter: Callable[[Corners, int], Sprite], weights: tuple[float, ...], variants: int
) -> Entry:
    cases = [corners[::-1] for corners in product(weights, repeat=4)]
    crop = slice(MARGIN, -MARGIN)
    return Entry([[painter(case, row)[crop, crop] for case in cases] for row in range(variants)])


def sprites() -> dict[str, Entry]:
    return {
        "ground.grass": tiles(terrain.grass, (1.0,), 8),
        "ground.lush": tiles(terrain.lush, WILD, 4),
        "ground.sand": tiles(terrain.sand, WILD, 4),
        "ground.path": tiles(terrain.path, WILD, 4),
        "ground.soil": tiles(terrain.soil, TILLED, 3),
        "ground.wet": tiles(terrain.wet, TILLED, 3),
        "ground.water": tiles(terrain.water, WILD, 4),
        "ground.deep": tiles(terrain.deep, WILD, 4),
        "ground.planks": tiles(terrain.planks, TILLED, 4),
    }
