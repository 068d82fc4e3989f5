"""Portraits, 48x48. Hats are ellipses and a weave; faces are grids."""

import numpy as np

from art.grid import grid
from art.pixels import Sprite, blank, darken, ellipse, outlined, placed, shift
from art.sheet import Entry, still


def hat() -> Sprite:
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


def sprites() -> dict[str, Entry]:
    shoulders, face = grid("portrait_alf/shoulders"), grid("portrait_alf/face")
    alf = placed(48, 48, (hat(), 0, 0), (shoulders, 6, 37), (face, 8, 15))
    return {"portrait.alf.neutral": still(alf)}
