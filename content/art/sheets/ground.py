"""Every dual-grid tile of every terrain."""

from art.entry import Entry
from art.ground import land
from art.ground.autotile import TILLED, WILD, tiles
from art.ground.water import deep, water


def sprites() -> dict[str, Entry]:
    return {
        "ground.grass": tiles(land.grass, (1.0,), 8),
        "ground.lush": tiles(land.lush, WILD, 4),
        "ground.sand": tiles(land.sand, WILD, 4),
        "ground.path": tiles(land.path, WILD, 4),
        "ground.soil": tiles(land.soil, TILLED, 3),
        "ground.wet": tiles(land.wet, TILLED, 3),
        "ground.water": tiles(water, WILD, 4),
        "ground.deep": tiles(deep, WILD, 4),
        "ground.planks": tiles(land.planks, TILLED, 4),
    }
