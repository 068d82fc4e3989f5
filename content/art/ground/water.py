"""Shallow and deep water, in four waves."""

from random import Random

import numpy as np

from art.ground.autotile import MARGIN, SPAN, XS, YS, Corners, region
from art.pixels import Mask, Sprite, blank, blit, grow, parse, shift

BANK_BIAS = 0.42


def surface(hole: Mask) -> Mask:
    """What is left of a hole in the ground once its banks are drawn."""
    return hole & ~shift(~hole, 0, 3) & ~shift(~hole, 0, 2) & ~grow(~hole)


def rippled(base: str, crest: str, variant: int, wave: int) -> Sprite:
    """Two crests that swell, drift and sink in the course of four waves."""
    rng, art = Random(f"{base}{variant}"), blank(SPAN, SPAN, base)
    shapes = ("..xx...", "..xxx.. .x...x.", "...xxx. .xx...x", "....... ..x..xx")
    for y in (0, 8)[: 1 + variant % 2]:
        mark = parse(shapes[(wave + rng.randrange(4)) % 4].replace("x", crest))
        blit(art, mark, MARGIN + rng.randint(0, 9), MARGIN + y + rng.randint(0, 6))
    return art


def water(corners: Corners, variant: int, wave: int = 0) -> Sprite:
    """Its margin is wet sand, which suits both turf and beach. The north one shows the most."""
    hole = region(corners, variant, 0.08, BANK_BIAS)
    pool = surface(hole)
    art = rippled("D", "E", variant, wave)
    shallows = grow(grow(grow(~pool)))
    art[shallows | (grow(shallows) & (wave // 2 == YS % 2))] = ord("E")
    surf = shallows if wave == 2 else grow(grow(~pool))
    art[surf & ((XS + YS + 2 * wave) % 8 > 3)] = ord("F")
    art[grow(grow(~pool)) if wave == 1 else grow(~pool)] = ord("F" if wave == 3 else "W")
    art[~pool] = ord("l")
    art[~pool & shift(pool, 0, -1)] = ord("k")
    art[~hole] = 0
    art[~hole & grow(hole)] = ord("m")
    return art


def deep(corners: Corners, variant: int, wave: int = 0) -> Sprite:
    """Kept well inside the surface that the same cells would have, so it never covers a bank."""
    mask = ~grow(grow(~surface(region(corners, variant, 0.08, 0.48))))
    ripples = np.where((YS + wave) % 4 < 2, shift(mask, 1, 0), shift(mask, -1, 0))
    return np.asarray(rippled("C", "D", variant, wave) * ripples)
