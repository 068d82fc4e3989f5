"""Dual-grid autotiles: a 16 px tile is chosen by its four corners and a variant."""

from collections.abc import Callable
from functools import cache
from itertools import product
from random import Random

import numpy as np

from art.entry import Entry
from art.pixels import Mask, Sprite, blank, blit, grow, parse, shift

TILE, MARGIN = 16, 8
SPAN = TILE + 2 * MARGIN  # tiles are painted oversize, so edge effects survive the crop
Corners = tuple[float, ...]  # NW, NE, SW, SE: 0 if absent, else the weight of the cell
YS, XS = np.indices((SPAN, SPAN)) - MARGIN
WILD = (0.0, 0.8, 1.25)  # absent, thin, fat
TILLED = (0.0, 1.0)


def tiles(
    painter: Callable[[Corners, int], Sprite], weights: tuple[float, ...], variants: int
) -> Entry:
    """Frames count the corners NW, NE, SW, SE, lowest first."""
    cases = [corners[::-1] for corners in product(weights, repeat=4)]
    crop = slice(MARGIN, -MARGIN)
    return Entry([[painter(case, row)[crop, crop] for case in cases] for row in range(variants)])


@cache
def region(
    corners: Corners, variant: int, wobble: float, bias: float = 0.5, bridge: bool = False
) -> Mask:
    """Where the terrain lies. The wobble dies out at tile borders, so all variants join.

    A lower bias widens the terrain. Cells that touch only at a corner are clearly parted, or
    with `bridge` clearly joined: left to the blend, they meet in a thread of stray pixels.
    """
    u, v = (np.clip((axis - 7.5) / TILE + 0.5, 0, 1) for axis in (XS, YS))
    nw, ne, sw, se = corners
    shares = np.array([nw * (1 - u) * (1 - v), ne * u * (1 - v), sw * (1 - u) * v, se * u * v])
    fade = np.sin(np.pi * u) * np.sin(np.pi * v) * (min(corners) == 0)
    field = shares.sum(0)
    if bool(nw) == bool(se) != bool(ne) == bool(sw):
        field = field + 0.25 * fade if bridge else shares.max(0)
    rng = Random(variant)
    noise = np.sin(u * 5 + rng.uniform(0, 6.3)) + np.sin(v * 5 + rng.uniform(0, 6.3))
    return np.asarray(field * (1 + 2 * wobble * noise * fade) > bias)


def plots(corners: Corners, inset: int) -> Mask:
    """Whole square cells, shrunk by `inset` and with their outer corners rounded off."""
    mask = np.array(corners)[(XS >= TILE // 2) + 2 * (YS >= TILE // 2)] > 0
    for _ in range(inset):
        mask &= ~grow(~mask)
    return grow(grow(~grow(grow(~mask))))


def tufted(mask: Mask) -> Mask:
    """Let blades of grass bite into a region. The pattern repeats every tile."""
    across = np.array([0, 1, 2, 0, 0, 1, 0, 0, 2, 1, 0, 0, 1, 2, 0, 0])[XS % TILE]
    down = np.array([0, 0, 1, 2, 0, 0, 1, 0, 0, 1, 1, 2, 0, 0, 0, 1])[YS % TILE]
    bitten = mask.copy()
    for depth in (1, 2):
        bitten &= ~((across >= depth) & (shift(~mask, 0, -depth) | shift(~mask, 0, 1)))
        bitten &= ~((down >= depth) & (shift(~mask, depth, 0) | shift(~mask, -depth, 0)))
    return bitten


def scattered(base: str, marks: list[str], count: int, variant: int) -> Sprite:
    """A flat colour with a few small marks, at most one to a quadrant."""
    rng, art = Random(f"{base}{variant}"), blank(SPAN, SPAN, base)
    for qx, qy in rng.sample([(0, 0), (8, 0), (0, 8), (8, 8)], count):
        mark = parse(rng.choice(marks))
        x, y = (rng.randint(0, 8 - size) for size in mark.shape[::-1])
        blit(art, mark, MARGIN + qx + x, MARGIN + qy + y)
    return art
