"""Portraits of Alf and the trader. Hats are ellipses and a weave; faces are grids."""

import numpy as np

from art.grid import grid, grids
from art.pixels import Sprite, blank, blit, darken, ellipse, outlined, placed, shift


def straw_hat() -> Sprite:
    art = blank(46, 46)
    ys, xs = np.indices(art.shape)
    brim = ellipse(art, 23, 17, 23, 8.5)
    crown = ellipse(art, 23, 8, 12.5, 8) & ~ellipse(art, 23, 19, 19, 8)
    art[brim] = ord("f")
    art[brim & ~ellipse(art, 25, 18.5, 23, 8)] = ord("g")
    art[ellipse(art, 23, 19, 21, 6)] = ord("d")
    art[ellipse(art, 23, 20, 18, 5.5)] = ord("c")
    art[crown] = ord("f")
    art[crown & ellipse(art, 18, 4, 7, 5)] = ord("g")
    weave = (ys % 2 == 0) & ((xs + ys) % 4 < 2) & (ys < 23)
    darken(art, weave & (crown | brim & (abs(xs - 23) > 13)))
    band = crown & shift(ellipse(art, 23, 19, 19, 8), 0, -3)
    art[band] = ord("r")
    art[band & (xs > 13) & (xs < 20) & ~shift(band, 0, 1)] = ord("s")
    darken(art, crown & ~ellipse(art, 19, 7, 12, 10))
    return outlined(art)


def alf(mood: str) -> Sprite:
    face = grid("portrait_alf/face")
    for part, x, y in (("brows", 7, 8), ("eyes", 7, 10), ("mouth", 11, 16)):
        for patch in grids("portrait_alf").get(f"{part}_{mood}", []):
            blit(face, patch, x, y)
    if mood == "tired":
        blit(face, grid("portrait_alf/sweat"), 25, 4)
    shoulders = grid("portrait_alf/shoulders")
    return placed(48, 48, (straw_hat(), 0, 0), (shoulders, 6, 37), (face, 8, 15))


def felt_hat() -> Sprite:
    art = blank(46, 46)
    brim, crown = ellipse(art, 23, 17, 21, 5.5), ellipse(art, 22, 11, 12, 9)
    cut = ellipse(art, 23, 20, 20, 6.5)
    art[brim | crown] = ord("P")
    art[brim & ~shift(brim, 2, 2) | crown & ~shift(crown, 4, 3)] = ord("Q")
    art[ellipse(art, 23, 20, 18, 4)] = ord("A")
    band = crown & ~cut & shift(cut, 0, -3)
    art[band] = ord("y")
    art[band & shift(cut, 0, -1)] = ord("x")
    darken(art, band & ~ellipse(art, 18, 11, 12, 12))
    return outlined(art)


def trader(mood: str) -> Sprite:
    pack, feather, shoulders, face = (
        grid(f"portrait_trader/{part}") for part in ("pack", "feather", "shoulders", "face")
    )
    if mood == "happy":
        blit(face, grid("portrait_trader/brows_raised"), 5, 2)
        blit(face, grid("portrait_trader/laugh"), 11, 16)
    layers = (pack, 1, 29), (felt_hat(), 0, 0), (feather, 31, 0), (shoulders, 5, 37), (face, 8, 17)
    art = placed(48, 48, *layers)
    if mood == "happy":
        for x, y in ((2, 5), (42, 22)):
            blit(art, grid("portrait_trader/glee"), x, y)
    return art
