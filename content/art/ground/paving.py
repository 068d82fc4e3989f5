"""Cobbles, as a dual-grid terrain."""

from random import Random

import numpy as np

from art.ground.autotile import MARGIN, SPAN, TILE, Corners, region
from art.pixels import Sprite, blank, blit, grow, parse, recolour, shift

COURSES = ((1, 6, 11), (3, 9, 14), (1, 7, 12), (4, 9, 14))  # the joints in each row of stones
# A stone's highlight, body, two lower corners and top left corner.
LOOKS = ["KKJKK"] * 9 + ["WKJKK"] * 4 + ["KKJJJ"] * 3 + ["nnJnn", "KJIJJ"]


def stones(variant: int) -> Sprite:
    """Those that cross the tile's edge are plain, so that all variants join."""
    rng, tile = Random(variant), blank(TILE, TILE, "J")
    for row, joints in enumerate(COURSES):
        for left, right in zip(joints, (*joints[1:], joints[0] + TILE), strict=True):
            middle = "b" * (right - left - 4)
            stone = parse(f"ea{middle}b bb{middle}b db{middle}c")
            stone = recolour(stone, "abcde", rng.choice(LOOKS) if right <= TILE else LOOKS[0])
            for x in (left, left - TILE):
                blit(tile, stone, x, row * 4)
    return np.roll(np.tile(tile, (SPAN // TILE,) * 2), (MARGIN, MARGIN), (0, 1))


def cobble(corners: Corners, variant: int) -> Sprite:
    """Edged with a kerb, which is straight whatever the weights."""
    mask = region(tuple(float(corner > 0) for corner in corners), variant, 0, 0.42, bridge=True)
    art = stones(variant)
    ys, xs = np.indices(art.shape)
    kerb = grow(grow(grow(~mask)))
    art[grow(kerb)] = ord("I")
    art[kerb] = ord("J")
    art[kerb & ((xs % 8 == 3) | (ys % 8 == 3))] = ord("I")
    art[grow(~mask)] = ord("I")
    art[shift(~mask, 0, -1)] = ord("H")
    art[~mask] = 0
    art[~mask & grow(mask)] = ord("4")
    return art


def snowed_cobble(corners: Corners, variant: int) -> Sprite:
    """Snow in every joint and on all but a few stones."""
    art, rng = recolour(cobble(corners, variant), "4HIJKWn", "NLMMNNN"), Random(variant)
    within_kerb = ~grow(grow(grow(grow(art == 0))))
    worn = recolour(stones(variant), "J", "O")
    worn[worn != ord("O")] = ord("N")
    for row in rng.sample(range(len(COURSES)), variant % 3):
        left, right = COURSES[row][rng.randrange(2) :][:2]
        middle = "J" * (right - left - 3)
        stone = parse(f".{middle}J J{middle}J J{middle}.")
        blit(worn, stone, MARGIN + left, MARGIN + row * 4)
    return np.where(within_kerb, worn, art)
