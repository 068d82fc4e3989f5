"""Ground as dual-grid autotiles: a 16 px tile is chosen by its four corners and a variant."""

from functools import cache
from random import Random

import numpy as np

from art.grid import grid
from art.pixels import Mask, Sprite, blank, blit, darken, grow, parse, rect, shift

TILE, MARGIN = 16, 8
SPAN = TILE + 2 * MARGIN  # tiles are painted oversize, so edge effects survive the crop
Corners = tuple[float, ...]  # NW, NE, SW, SE: 0 if absent, else the weight of the cell
YS, XS = np.indices((SPAN, SPAN)) - MARGIN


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


def grass(corners: Corners, variant: int) -> Sprite:
    marks = ["5.5 .5.", "..5.. 5.5.5 .5.5.", "7.. 57. .5.", ".7.7 .5.5", "5..5 .55."]
    return scattered("6", marks, 1 + variant % 3, variant)


def lush(corners: Corners, variant: int) -> Sprite:
    marks = ["6.6 464", "..6.. 6.4.6 .4.4.", "4.4 .4.", "6.. 46. .4."]
    return scattered("5", marks, 2 + variant % 2, variant) * tufted(
        region(corners, variant, 0.2, bridge=True)
    )


def path(corners: Corners, variant: int) -> Sprite:
    mask = tufted(region(corners, variant, 0.1, 0.42, bridge=True))
    art = scattered(
        "m", ["nn ll", "ll", ".nnn nnn.", "l.. ..l", "nn", ".nn. nnml .ll."], 3, variant
    )
    art[shift(~mask, 0, 2) | grow(~mask)] = ord("l")
    art[shift(~mask, 0, 1)] = ord("k")
    art[~mask] = 0
    art[~mask & shift(mask, 0, -1)] = ord("4")
    art[~mask & shift(mask, 0, 1)] = ord("7")
    return art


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
    art[shift(~mask, 0, 2) | grow(~mask)] = ord("m")
    art[shift(~mask, 0, 1)] = ord("l")
    art[~mask] = 0
    art[~mask & shift(mask, 0, -1)] = ord("4")
    art[~mask & shift(mask, 0, 1)] = ord("7")
    return art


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
    hole = region(corners, variant, 0.08, 0.42)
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
