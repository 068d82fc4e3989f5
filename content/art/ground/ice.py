"""Water in winter: snowy banks, a shelf of ice along them, and floes."""

from random import Random

from art.easel import Easel
from art.ground.autotile import XS, YS, Corners, region
from art.ground.water import BANK_BIAS, surface, water
from art.pixels import Sprite, grow, shift

OPEN_BIAS = 0.74
"""Just under a thin corner's weight, so the shelf never reaches a cell's middle."""


def icebound(corners: Corners, variant: int, wave: int = 0) -> Sprite:
    art, hole = water(corners, variant, wave), region(corners, variant, 0.08, BANK_BIAS)
    pool = surface(hole)
    free = region(corners, variant + 4, 0.1, OPEN_BIAS) & ~grow(grow(~pool))
    shelf = pool & ~free
    art[free & grow(grow(shelf))] = ord("D")
    art[free & grow(shelf) & ((XS + YS + 2 * wave) % 8 > 2)] = ord("E")
    art[free & shift(shelf, 0, 1)] = ord("C")
    art[shelf] = ord("F")
    art[shelf & ((XS + YS) % 16 < 2) | shelf & grow(free)] = ord("O")
    art[pool & shift(~pool, 0, 1)] = ord("M")
    art[hole & ~pool] = ord("M")
    art[hole & ~pool & shift(pool, 0, -1)] = ord("L")
    art[~hole & grow(hole)] = ord("O")
    return art


def floe(seed: int) -> Sprite:
    """A cracked sheet, about two cells across, with a small one broken off."""
    rng, easel = Random(seed), Easel(42, 27)
    corners = ((5, 8), (13, 3), (20, 5), (29, 3), (34, 11), (28, 15), (24, 20), (8, 18))
    sheet = easel.area(
        " ".join(f"{x + rng.randint(-2, 3)},{y + rng.randint(-2, 2)}!" for x, y in corners)
    )
    sheet |= easel.area("29,19! 35,17! 34,21! 28,22!")
    easel.fill(shift(sheet, 0, 2), "C")
    easel.fill(shift(sheet, 0, 1), "E")
    easel.fill(sheet, "F")
    easel.fill(sheet & (~shift(sheet, 1, 1) | ((easel.xs + easel.ys + seed * 3) % 17 < 2)), "O")
    x = rng.randint(14, 24)
    easel.line(f"{x},2 {x - 2},7! {x + 2},10! {x},14 / {x - 2},7 {x - 6},9", "E", over="FO")
    return easel.art


def frozen_in(reeds: Sprite) -> Sprite:
    """Standing in a patch of ice."""
    height, width = reeds.shape
    easel = Easel(width + 10, height + 2)
    patch = easel.oval(width / 2 + 5, height - 3, width / 2 + 4, 4)
    easel.fill(shift(patch, 0, 1), "E")
    easel.fill(patch, "F")
    easel.stamp(reeds, 5, 0)
    return easel.art
