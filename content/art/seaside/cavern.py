"""The ground of the sea caves: floor, sand, glowing water, the sill, walls and the dark above."""

import numpy as np

from art.ground.autotile import XS, YS, Corners, region, scattered
from art.ground.water import rippled, surface
from art.pixels import Sprite, grow, shift
from art.seaside.flats import feathered, paved, stones

SLABS = (
    ((8, 6), (5, 13)),
    ((7, 9), (7, 9)),
    ((6, 2), (8, 12)),
    ((9, 4), (4, 10)),
    ((8, 8), (3, 14)),
)
"""The middles of the two slabs by which one stretch of wall differs from another."""


def cave_floor(corners: Corners, variant: int) -> Sprite:
    marks = ["GGG.. ...GG", "II GG", "..G .G. G..", "I", ".III. G...G .GGG.", "GG"]
    return scattered("H", marks, 1 + variant % 3, variant)


def cave_sand(corners: Corners, variant: int) -> Sprite:
    mask = feathered(region(corners, variant, 0.14, 0.34, bridge=True))
    marks = [".JJJ. J...J", "JJ HH", "J", "HH", "JJ.. ..JJ"]
    return np.asarray(scattered("I", marks, 2, variant) * mask)


def cave_water(corners: Corners, variant: int, wave: int = 0) -> Sprite:
    hole = region(corners, variant, 0.08, 0.42)
    pool, art = surface(hole), rippled("C", "E", variant, wave)
    shallows = grow(grow(grow(~pool)))
    art[shallows | (grow(grow(shallows)) & (wave // 2 == YS % 2))] = ord("D")
    art[grow(grow(~pool)) & ((XS + YS + 2 * wave) % 8 > 3)] = ord("E")
    art[grow(~pool)] = ord("F" if wave % 2 else "E")
    art[~pool] = ord("G")
    art[~hole] = 0
    art[~hole & shift(hole, 0, -1)] = ord("J")
    return art


def cave_sill(corners: Corners, variant: int) -> Sprite:
    return paved(region(corners, variant, 0.05, 0.3, bridge=True), "GIJK", "2", variant)


def cave_wall(corners: Corners, variant: int) -> Sprite:
    """Upright slabs, lit from the left, that stand in their own shadow."""
    mask = region(corners, variant, 0.08, 0.3, bridge=True)
    cracks, which = stones((2, 3), *SLABS[variant], (13, 1), (12, 11), squash=0.45)
    mask &= ~(cracks & shift(~mask, 0, -2))
    art = np.frombuffer(b"HIHHG", np.uint8)[which]
    art[shift(cracks, 1, 0) | shift(cracks, 0, 1)] += 1
    art[shift(cracks, -1, 0)] = ord("G")
    art[cracks] = ord("A")
    ledge = (abs(XS - 7) < 6) & (2 + variant * 2 == YS - XS // 6) & (variant % 2 == 1)
    for drop, key in enumerate("JIAG"):
        art[shift(ledge, 0, drop)] = ord(key)
    foot = shift(~mask, 0, -3) | (shift(~mask, 0, -6) & (XS * 3 % 8 < 3))
    art[foot & ~cracks] = np.where(art == ord("G"), ord("1"), ord("2"))[foot & ~cracks]
    art[~mask] = 0
    art[~mask & (shift(mask, 0, 3) | (shift(mask, 1, 5) & ((XS + YS) % 2 == 0)))] = ord("G")
    art[~mask & np.any([shift(mask, 0, n) & (n * 4 < XS * 5 % 16) for n in (1, 2, 3)], 0)] = ord(
        "A"
    )
    art[~mask & grow(mask)] = ord("#")
    return art


def cave_roof(corners: Corners, variant: int) -> Sprite:
    """As dark as what lies beyond the level, with a rim of boulders."""
    mask = region(corners, variant, 0.08, 0.3, bridge=True)
    inner = region(corners, variant, 0.08, 0.78, bridge=True)
    cracks, _ = stones((2, 2), (9, 3), (14, 7), (5, 9), (10, 12), (1, 14), squash=1.1)
    mask &= ~(cracks & grow(~mask))
    art = np.full(mask.shape, ord("H"), np.uint8)
    art[shift(cracks, 0, 1) | shift(~mask, 0, 1) | shift(~mask, 1, 0)] = ord("I")
    art[grow(grow(inner)) | shift(cracks, 0, -1)] = ord("G")
    art[cracks | inner] = ord("#")
    art[~mask] = 0
    art[~mask & grow(mask)] = ord("#")
    return art
