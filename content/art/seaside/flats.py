"""The ground that the tide comes over: rippled sand, rock pools, the causeway and the islet."""

from random import Random

import numpy as np

from art.ground.autotile import MARGIN, SPAN, TILE, XS, YS, Corners, region, scattered
from art.pixels import Mask, Sprite, blank, blit, darken, grow, parse, shift

CHEQUER = (XS + YS) % 2 == 0


def stones(*middles: tuple[int, int], squash: float = 1.3) -> tuple[Mask, Sprite]:
    """Cracks between stones that repeat every tile, and the number of each pixel's stone."""
    far = [
        np.hypot((XS - x + 8) % TILE - 8, ((YS - y + 8) % TILE - 8) * squash) for x, y in middles
    ]
    which = np.argmin(far, axis=0).astype(np.uint8)
    return (which != np.roll(which, 1, 0)) | (which != np.roll(which, 1, 1)), which


def ribbed(tones: str, count: int, variant: int) -> Sprite:
    """Sand with the ribs that waves leave. `tones` are its trough, body and crest."""
    trough, body, crest = list(tones)
    shapes = (".ccc... ctttcc. t...ttc", "..ccc. ccttt. tt....", "cc...c ttccct ..ttt.")
    rng, art = Random(f"{tones}{variant}"), blank(SPAN, SPAN, body)
    for y in rng.sample((0, 5, 11), count):
        mark = parse(rng.choice(shapes).translate({ord("c"): crest, ord("t"): trough}))
        blit(art, mark, MARGIN + rng.randint(0, 9), MARGIN + y + rng.randint(0, 1))
    return art


def feathered(mask: Mask) -> Mask:
    return np.asarray(mask & (CHEQUER | ~grow(grow(~mask))))


def flat_low(corners: Corners, variant: int) -> Sprite:
    """Spread wide, so that the lowest tide still ends on sand."""
    mask = feathered(region(corners, variant, 0.06, 0.1, bridge=True))
    return np.asarray(ribbed("lmm", 2 + variant % 2, variant) * mask)


def flat_mid(corners: Corners, variant: int) -> Sprite:
    mask = region(corners, variant, 0.15, bridge=True)
    return np.asarray(ribbed("lmn", 1 + variant % 2, variant) * mask)


def flat_high(corners: Corners, variant: int) -> Sprite:
    mask = feathered(region(corners, variant, 0.1, 0.1, bridge=True))
    return np.asarray(ribbed("mnn", 1 + variant % 2, variant) * mask)


def rock_pool(corners: Corners, variant: int) -> Sprite:
    """Clear water, in a ring of boulders and weed."""
    rim, pool = (region(corners, variant, 0.16, bias, bridge=True) for bias in (0.2, 0.5))
    cracks, which = stones((2, 2), (10, 4), (4, 10), (12, 12), squash=1.1)
    rim &= ~(grow(cracks) & grow(grow(~rim))) & ~((which == 1) & ~grow(grow(pool)))
    pool &= ~((which == 2) & grow(grow(~pool)))
    art = np.frombuffer(b"I3IH", np.uint8)[which]
    art[shift(cracks | ~rim, 0, 1) | shift(cracks | ~rim, 0, 2)] += 1
    darken(art, shift(~rim, 0, -1) | shift(~rim, 0, -2))
    art[cracks] = ord("G")
    life = [".s. sxs .s.", "Y.Y RXR .q.", "4.4 .3. .3.", "FFF", ".EE. E..E"]
    art[pool] = scattered("D", life, 3, variant)[pool]
    art[pool & (shift(~pool, 0, 2) | shift(~pool, 0, 3) | shift(~pool, 1, 0))] = ord("C")
    art[pool & shift(~pool, 0, -1)] = ord("F")
    art[pool & shift(~pool, 0, 1)] = ord("A")
    art[~rim] = 0
    art[~rim & shift(rim, 1, 2)] = ord("k")
    art[~rim & grow(rim)] = ord("G")
    return art


def paved(mask: Mask, tones: str, weed: str, variant: int) -> Sprite:
    """Worn setts with weed between them. `tones` are the crack, two bodies and the light."""
    crack, dark, body, light = map(ord, tones)
    cracks, which = stones((3, 2), (11, 3), (7, 8), (15, 9), (2, 13), (10, 14))
    mask = mask & ~(cracks & grow(grow(~mask)))
    art = np.where(which % 3 == variant % 3, dark, body).astype(np.uint8)
    art[shift(cracks, 0, 1) & (art == body)] = light
    art[cracks] = crack
    art[cracks & (np.sin(XS * 0.4 + variant * 2) + np.sin(YS * 0.5 + variant) > 0.7)] = ord(weed)
    art[~mask] = 0
    art[~mask & (grow(mask) | shift(mask, 0, 2))] = crack
    return art


def causeway(corners: Corners, variant: int) -> Sprite:
    return paved(region(corners, variant, 0.05, 0.52, bridge=True), "HIJK", "3", variant)


def ledge(corners: Corners, variant: int) -> Sprite:
    """A shelf of rock, with weed hanging down its south face."""
    top = region(corners, variant, 0.1, 0.36, bridge=True)
    top &= shift(top, 0, -2) | (YS > TILE + 4)
    slabs = ["..JJJJ.. .JJJJJJI JJJJJII. .HHHHH..", ".JJJ. JJJJI .HHH.", "HH..... JJHHH.. ..JJJHH"]
    art = scattered("I", [*slabs, "V.V .U.", "JJ", "H", "..H .HJ .HJ HJ."], 2, variant)
    art[grow(~top)] = ord("J")
    art[~top] = 0
    for drop, key in enumerate("HHGG", 1):
        face = shift(top, 0, drop) & (art == 0)
        art[face] = ord(key)
        art[face & (drop > XS * 5 % 8)] = ord("2" if drop > 2 else "3")
    art[grow(art > 0) & (art == 0)] = ord("G")
    return art
