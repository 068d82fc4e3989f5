"""Turf, paths, sand, soil and planks."""

from random import Random

import numpy as np

from art.grid import frames, grid
from art.ground.autotile import (
    MARGIN,
    SPAN,
    TILE,
    XS,
    YS,
    Corners,
    plots,
    region,
    scattered,
    tufted,
)
from art.pixels import Mask, Sprite, blank, blit, darken, grow, rect, shift


def grass(corners: Corners, variant: int) -> Sprite:
    marks = ["5.5 .5.", "..5.. 5.5.5 .5.5.", "7.. 57. .5.", ".7.7 .5.5", "5..5 .55."]
    return scattered("6", marks, 1 + variant % 3, variant)


def lush(corners: Corners, variant: int) -> Sprite:
    marks = ["6.6 464", "..6.. 6.4.6 .4.4.", "4.4 .4.", "6.. 46. .4."]
    return scattered("5", marks, 2 + variant % 2, variant) * tufted(
        region(corners, variant, 0.2, bridge=True)
    )


def rough(corners: Corners, variant: int) -> Sprite:
    """Long grass, which stands above the turf: tips along its north edge, stalks on its south.

    The keys 3 to 7 stand for its roots, blades, ground, shade and tips.
    """
    mask, rng = region(corners, variant, 0.08, 0.6, bridge=True), Random(variant)
    art, tufts = blank(SPAN, SPAN, "5"), frames("ground/long_grass")
    for x, y in rng.sample([(0, 0), (8, 2), (1, 8), (9, 9)], 3 + variant % 2):
        blit(art, rng.choice(tufts), MARGIN + x + rng.randrange(2), MARGIN + y + rng.randrange(2))
    art[grow(art == ord("3")) & (art == ord("5"))] = ord("6")
    blades = np.array([0, 3, 1, 0, 2, 0, 1, 3, 0, 2, 0, 0, 3, 1, 0, 2])[XS % TILE]
    tips = np.any([shift(mask, 0, -n) & (blades >= n) for n in (1, 2, 3)], axis=0) & ~mask
    stalks = np.any([shift(~mask, 0, -n) & (blades + 2 >= n) for n in range(1, 6)], axis=0)
    art[stalks] = np.where(blades > 1, ord("3"), ord("6"))[stalks]
    art[~mask] = 0
    art[grow(mask) & ~mask] = ord("6")
    art[tips & (blades > 1)] = ord("4")
    art[shift(mask, 0, 1) & ~mask] = ord("3")
    sides = (shift(mask, 2, -1) | shift(mask, -2, -1)) & (art == 0) & (YS % 4 == 1)
    art[sides & grow(art > 0)] = ord("6")
    return art


def worn(art: Sprite, mask: Mask, rim: str, shadow: str) -> Sprite:
    """Bare ground, a little lower than the turf round it."""
    art[shift(~mask, 0, 2) | grow(~mask)] = ord(rim)
    art[shift(~mask, 0, 1)] = ord(shadow)
    art[~mask] = 0
    art[~mask & shift(mask, 0, -1)] = ord("4")
    art[~mask & shift(mask, 0, 1)] = ord("7")
    return art


def path(corners: Corners, variant: int) -> Sprite:
    mask = tufted(region(corners, variant, 0.1, 0.42, bridge=True))
    art = scattered(
        "m", ["nn ll", "ll", ".nnn nnn.", "l.. ..l", "nn", ".nn. nnml .ll."], 3, variant
    )
    return worn(art, mask, "l", "k")


def soil(corners: Corners, variant: int) -> Sprite:
    """A bed sunk into the turf: its north and west walls are in shade, the others lit."""
    mask, art = plots(corners, 0), furrows(variant)
    art[shift(~mask, 0, -1) | shift(~mask, -1, 0)] = ord("l")
    art[shift(~mask, 0, 2) | shift(~mask, 1, 0)] = ord("j")
    art[shift(~mask, 0, 1)] = ord("i")
    art[~mask] = 0
    art[~mask & grow(mask)] = ord("4")
    art[~mask & shift(mask, 0, 1)] = ord("7")
    art[mask & ~tufted(mask) & grow(~mask) & ((XS + YS) % 4 == 0)] = ord("4")
    return art


def furrows(variant: int) -> Sprite:
    art = blank(SPAN, SPAN)
    blit(art, np.tile(np.roll(grid("ground/furrow"), (8, variant * 5), (0, 1)), (3, 3)), -8, -8)
    return art


def wet(corners: Corners, variant: int) -> Sprite:
    mask, art = plots(corners, 1), furrows(variant)
    darken(art, mask)
    darken(art, ~grow(~mask))
    return art * mask


def sand(corners: Corners, variant: int) -> Sprite:
    """Spread wide, so that no grass shows between it and the water drawn over it."""
    mask = tufted(region(corners, variant, 0.06, 0.24, bridge=True))
    marks = ["gg", ".mmm. m...m", "m", "g.. ..m", ".ggg. g...g", "mm.. ..mm"]
    art = scattered("n", marks, 1 + variant % 2, variant)
    return worn(art, mask, "m", "l")


def planks(corners: Corners, variant: int) -> Sprite:
    """A deck on piles. It overhangs its cells, which hides the shore that water draws there."""
    cells = np.array(corners)[(XS >= TILE // 2) + 2 * (YS >= TILE // 2)] > 0
    deck = cells.copy()
    for _ in range(3):
        deck |= shift(deck, 1, 0) | shift(deck, -1, 0)
    deck |= shift(deck, 0, -3)
    rng, art = Random(variant), blank(SPAN, SPAN)
    boards = np.frombuffer(b"feecfeecfeecfeec", np.uint8)[YS % TILE]
    for y in range(0, TILE, 4):
        rect(boards, MARGIN + rng.randint(0, 9), MARGIN + y, rng.randint(3, 7), 1, "e")
    for y in rng.sample(range(2, TILE, 4), 2):
        rect(boards, MARGIN + rng.randint(0, 9), MARGIN + y, rng.randint(2, 6), 1, "d")
    rect(boards, MARGIN + rng.randint(2, 13), MARGIN + variant % 4 * 4, 1, 3, "c")
    for drop, key in ((5, "B"), (4, "A"), (3, "a"), (2, "c"), (1, "d")):
        art[shift(deck, 0, drop)] = ord(key)
    art[grow(deck) & (art == 0)] = ord("a")
    art[deck] = boards[deck]
    art[deck & (shift(~deck, 3, 0) | shift(~deck, -3, 0)) & (YS % 4 == 1)] = ord("d")
    darken(art, deck & shift(~deck, -1, 0))
    nw, ne, sw, se = map(bool, corners)
    pile = grid("ground/pile")
    if (nw or ne) and not (sw or se):
        blit(art, pile, MARGIN + (5 if nw and ne else 8 if nw else 2), MARGIN + 3)
    elif nw == sw != ne == se:
        blit(art, pile[:9], MARGIN + (9 if nw else 1), MARGIN + 3)
    return art
