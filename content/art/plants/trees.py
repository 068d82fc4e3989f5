"""Wild trees and bushes, as arrangements of lobes."""

from art.grid import grid
from art.pixels import Sprite, recolour
from art.plants.foliage import GREEN, YOUNG, Lobe, canopy, conifer, tree

DUSKY = "12233457"  # darker than the other two, so neighbours stand apart
# fmt: off
LARGE = [(23, 33, 17, 11), (23, 11, 12, 9), (34, 19, 9, 9), (12, 20, 10, 9), (24, 23, 10, 9),
         (37, 31, 7, 8), (9, 32, 7, 8), (29, 37, 9, 7), (17, 36, 9, 8)]
MEDIUM = [(17, 22, 12, 8), (17, 9, 10, 7), (25, 16, 7, 7), (9, 16, 7, 7), (23, 24, 8, 6),
          (12, 24, 9, 7)]
SMALL = [(11, 8, 8, 6), (16, 14, 5, 5), (8, 14, 6, 6)]
BUSH = [(13, 15, 11, 6), (10, 8, 8, 6), (18, 10, 7, 6), (7, 15, 6, 5), (16, 16, 8, 5)]
SQUAT = [(13, 7, 7, 5), (7, 11, 6, 5), (19, 11, 6, 5), (13, 13, 7, 4)]
# fmt: on


def mirrored(lobes: list[Lobe], width: int) -> list[Lobe]:
    return [(width - x, y, rx, ry) for x, y, rx, ry in lobes]


def large() -> list[Sprite]:
    trunk = grid("trees/trunk_big")
    return [
        tree(canopy(46, 47, LARGE, GREEN, 1), trunk, 8),
        tree(canopy(46, 47, mirrored(LARGE, 46), GREEN, 5), trunk, 9),
        tree(conifer(42, 52, 5, 1), trunk, 12),
    ]


def medium() -> list[Sprite]:
    trunk = grid("trees/trunk_small")
    return [
        tree(canopy(34, 33, MEDIUM, DUSKY, 2), trunk, 6),
        tree(canopy(34, 33, mirrored(MEDIUM, 34), DUSKY, 7), trunk, 7),
        tree(conifer(30, 38, 4, 2), trunk, 9),
    ]


def small() -> list[Sprite]:
    trunk = grid("trees/trunk_thin")
    return [
        tree(canopy(24, 22, SMALL, YOUNG, 3), trunk, 5),
        tree(canopy(24, 22, mirrored(SMALL, 24), YOUNG, 4), trunk, 6),
        tree(conifer(20, 26, 3, 3), trunk, 8),
    ]


def distant(sprite: Sprite) -> Sprite:
    """Dimmer, to tell what cannot be reached from what can be felled."""
    return recolour(sprite, "34578edc", "23457dcb")


def hedge() -> list[Sprite]:
    """Bushes of several builds. As with the trees, every third is evergreen."""
    found = []
    for seed, (lobes, tones) in enumerate(((BUSH, GREEN), (SQUAT, YOUNG), (BUSH, DUSKY))):
        tall = 23 if lobes is BUSH else 18
        found += [
            canopy(26, tall, lobes, tones, seed + 1),
            canopy(26, 23, mirrored(BUSH, 26), tones, seed + 4),
            conifer(22, 24, 3, seed) if seed < 2 else canopy(26, 18, SQUAT, DUSKY, 9),
        ]
    return found
