"""Trees and plants that cannot be felled."""

from random import Random

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite, blit, parse, recolour
from art.plants.foliage import GREEN, YOUNG, canopy, leaves, tree
from art.plants.trees import BUSH, LARGE

# fmt: off
APPLE = [(25, 31, 18, 10), (25, 11, 13, 9), (38, 19, 10, 9), (12, 20, 10, 9), (25, 22, 11, 9),
         (40, 30, 8, 7), (10, 30, 8, 7), (31, 34, 9, 7), (19, 34, 9, 7)]
BIRCH_BACK = [(17, 20, 12, 11), (24, 30, 7, 7), (10, 31, 7, 6)]
BIRCH_FRONT = [(17, 8, 8, 7), (23, 16, 7, 6), (11, 17, 8, 6), (28, 27, 5, 6), (6, 27, 5, 6),
               (25, 36, 5, 4)]
SHRUB = [(11, 12, 9, 5), (8, 7, 6, 5), (15, 8, 6, 5), (11, 13, 8, 4)]
# fmt: on
PETALS = ("sar", "WyK", "QWP", "zxy", "WyK")


def blossom(seed: int) -> Sprite:
    crown = recolour(canopy(46, 47, LARGE, GREEN, seed), "1234578", "pPXRRYW")
    return tree(crown, grid("trees/trunk_big"), 10)


def maple(seed: int) -> Sprite:
    crown = recolour(canopy(46, 47, LARGE, GREEN, seed), "1234578", "pqwxxyz")
    return tree(crown, grid("trees/trunk_big"), 9)


def birch(seed: int) -> Sprite:
    """Airy sprays of leaves, with the white stem showing between them."""
    easel, stem = Easel(36, 56), grid("trees/trunk_birch")
    easel.stamp(canopy(34, 40, BIRCH_BACK, GREEN, seed), 0, 0)
    for path in ("18,36 13,29 9,26", "18,31 23,24 27,22"):
        easel.form(easel.tube(path, 1.1, 0.7), "GJKW", 1)
    for y in (14, 32):
        easel.stamp(stem, 16, y)
    easel.stamp(parse("GWKKJJG GGGGGGG"), 15, 54)
    easel.stamp(canopy(34, 42, BIRCH_FRONT, YOUNG, seed), 0, 0)
    return easel.art


def cypress(seed: int) -> Sprite:
    lobes = [(9, 7, 4, 6), (9, 15, 6, 7), (9, 24, 7, 8), (9, 33, 7, 7)]
    return tree(canopy(18, 41, lobes, "12233457", seed), grid("trees/trunk_thin")[-7:], 3)


def bush(seed: int) -> Sprite:
    return canopy(26, 23, BUSH, GREEN, seed)


def shrub(bloom: int) -> Sprite:
    easel, rng = Easel(28, 25), Random(bloom)
    easel.stamp(bush(bloom), 0, 0)
    for x, y in ((6, 7), (13, 4), (19, 9), (11, 11), (4, 14), (16, 15), (9, 17)):
        easel.stamp(frames("town/blooms")[bloom], x + rng.randrange(2), y + rng.randrange(2))
    return easel.art


def flower_bed(bloom: int | None) -> Sprite:
    easel = Easel(20, 17)
    easel.fill(easel.oval(10, 11, 9, 5), "3")
    leaves(easel, easel.oval(10, 9, 8, 5), bloom or 0, bloom)
    return easel.art


def wildflowers(seed: int) -> Sprite:
    easel, rng = Easel(22, 20), Random(seed)
    for x, y in ((8, 1), (15, 3), (2, 5), (10, 8), (16, 10), (4, 11)):
        x, y = x + rng.randrange(3), y + rng.randrange(2)
        easel.stamp(parse("..3.. 4.3.4 .434. ..3.."), x - 1, y + 2)
        easel.stamp(recolour(parse(".aa. abaa aaac .cc."), "abc", PETALS[seed]), x, y)
    return easel.art


def apple_tree() -> Sprite:
    crown = canopy(50, 43, APPLE, "12345778", 2)
    for x, y in ((7, 20), (30, 8), (21, 21), (38, 19), (15, 10), (13, 30), (30, 29), (40, 29)):
        blit(crown, grid("coast/apple"), x, y)
    return tree(crown, grid("trees/trunk_big"), 7)


def hydrangea(petals: str, seed: int) -> Sprite:
    art, (light, dark) = canopy(22, 18, SHRUB, GREEN, seed), list(petals)
    bloom = parse(f".{light}. {light}W{dark} .{dark}.")
    for x, y in ((4, 6), (10, 3), (15, 6), (9, 9), (4, 12), (15, 12)):
        blit(art, bloom, x + (seed + y) % 2, y)
    return art
