"""Trees, their stumps, and the darker foliage beyond a level's edge."""

from art.foliage import GREEN, YOUNG, canopy, tree
from art.grid import grid
from art.palette import DARKER
from art.pixels import Sprite
from art.sheet import Entry, standing

# fmt: off
LARGE = [(23, 33, 17, 11), (23, 11, 12, 9), (34, 19, 9, 9), (12, 20, 10, 9), (24, 23, 10, 9),
         (37, 31, 7, 8), (9, 32, 7, 8), (29, 37, 9, 7), (17, 36, 9, 8)]
MEDIUM = [(17, 22, 12, 8), (17, 9, 10, 7), (25, 16, 7, 7), (9, 16, 7, 7), (23, 24, 8, 6),
          (12, 24, 9, 7)]
SMALL = [(11, 8, 8, 6), (16, 14, 5, 5), (8, 14, 6, 6)]
BUSH = [(12, 8, 8, 6), (18, 13, 6, 6), (8, 13, 7, 6)]
# fmt: on


def large(seed: int) -> Sprite:
    return tree(canopy(46, 47, LARGE, GREEN, seed), grid("trees/trunk_big"), 8)


def medium(seed: int) -> Sprite:
    return tree(canopy(34, 33, MEDIUM, GREEN, seed), grid("trees/trunk_small"), 6)


def small(seed: int) -> Sprite:
    return tree(canopy(24, 22, SMALL, YOUNG, seed), grid("trees/trunk_small"), 7)


def sprites() -> dict[str, Entry]:
    stump = standing([[grid("trees/stump")]], 7)
    return {
        "tree.small": standing([[small(seed)] for seed in (1, 2, 3)], 9),
        "tree.medium": standing([[medium(seed)] for seed in (1, 2, 3)], 13),
        "tree.large": standing([[large(seed)] for seed in (1, 5, 6)], 18),
        "stump.small": stump,
        "stump.medium": stump,
        "stump.large": stump,
        "brush": standing([[grid("decals/tuft")]]),
        "border.bush": standing([[DARKER[canopy(26, 21, BUSH, GREEN, n)]] for n in (1, 2, 3)], 11),
        "border.tree": standing([[DARKER[large(seed)]] for seed in (6, 8)], 18),
    }
