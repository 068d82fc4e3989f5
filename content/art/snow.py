"""Snow laid on a finished sprite."""

import numpy as np

from art.pixels import Mask, Sprite, grow, shift

HEADROOM = 2
"""How many rows taller a sprite grows."""


def ledges(solid: Mask) -> Mask:
    """The tops that are open to the sky, and neither too steep nor too narrow to hold snow."""
    top = solid & (np.cumsum(solid, axis=0) == 1)
    near = top | shift(top, 0, 1) | shift(top, 0, -1)
    level = top & shift(near, 1, 0) & shift(near, -1, 0)
    return np.asarray(top & (level | shift(level, 1, 0) | shift(level, -1, 0)))


def capped(sprite: Sprite) -> Sprite:
    """The snow is heaped on top, so that a thin thing keeps its own colours."""
    art = np.pad(sprite, ((HEADROOM, 0), (0, 0)))
    solid = art > 0
    top, inside = ledges(solid), ~grow(~solid)
    snow = top | shift(top, 0, -1)
    for depth in (1, 2):
        thick = shift(inside, 0, -2 * depth) & shift(inside, 0, -depth) & inside
        snow |= shift(top, 0, depth) & thick & (np.indices(art.shape)[1] % 7 < 12 - 4 * depth)
    art[grow(snow) & ~solid] = ord("L")
    art[snow] = ord("N")
    art[snow & ~shift(snow, 1, 1)] = ord("O")
    art[snow & ~shift(snow, 0, -1)] = ord("M")
    return art
