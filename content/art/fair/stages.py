"""The pictures that contests are played on. The game shows them at twice their size."""

from math import cos, sin, tau

import numpy as np

from art.fair.dressing import RED, lantern_string, piece
from art.pixels import Sprite, blank, blit, ellipse, outlined, polygon, rect

WIDTH, HEIGHT = 176, 88


def _bands(*bands: tuple[int, str]) -> Sprite:
    """Each from a row down, with a chequered upper edge."""
    art = blank(WIDTH, HEIGHT)
    for top, key in bands:
        art[top:] = ord(key)
        if top:
            art[top - 1, ::2] = art[top - 2, 1::4] = ord(key)
    return art


def _roofs(art: Sprite, foot: int, walls: str, roofs: str, window: str) -> None:
    for n, x in enumerate(range(-6, WIDTH, 21)):
        top = foot - 7 - n * 5 % 7
        rect(art, x + 2, top, 17, foot - top, walls[n % len(walls)])
        roof = polygon(art, (x, top), (x + 4, top - 5), (x + 16, top - 5), (x + 20, top))
        art[roof] = ord(roofs[n % len(roofs)])
        for across in (5, 13)[: 1 + n % 2]:
            rect(art, x + across, top + 3, 2, 3, window)


def sky() -> Sprite:
    art = _bands((0, "C"), (16, "D"), (46, "E"), (66, "F"))
    art[ellipse(art, 140, 75, 22, 5)] = ord("4")
    rect(art, 147, 60, 4, 11, "W")
    rect(art, 147, 64, 4, 2, "r")
    rect(art, 146, 58, 6, 2, "q")
    art[74:], art[74, ::3], art[77, 2::9] = ord("C"), ord("D"), ord("E")
    for x in range(WIDTH):
        shore = 79 + round(sin(x / 9) + x / 45)
        art[shore, x], art[shore + 1 :, x] = ord("W"), ord("n")
    art[86, 3::11] = ord("m")
    return art


def harbour() -> Sprite:
    art = _bands((0, "E"), (24, "D"), (36, "C"), (66, "B"))
    _roofs(art, 18, "WKg", "rBd", "A")
    rect(art, 0, 17, WIDTH, 6, "I")
    art[17], art[22], art[18:22, ::8] = ord("K"), ord("G"), ord("H")
    for n, x in enumerate(range(2, WIDTH, 5)):
        if n % 7 != 3:
            rect(art, x, 13 + n % 2, 3, 4 - n % 2, "rBzP4W"[n * 5 % 6])
            rect(art, x, 10 + n % 2, 3, 3, "u")
            rect(art, x, 10 + n % 2, 3, 1, "acJ"[n % 3])
    return art


def night() -> Sprite:
    art = _bands((0, "#"), (12, "A"), (56, "G"))
    for n in range(36):
        art[n * n * 7 % 53, n * 47 % WIDTH] = ord("MW"[n % 3 == 0])
    for radius, key in ((14, "B"), (11, "g")):
        art[ellipse(art, 156, 17, radius, radius)] = ord(key)
    for x, y, size in ((153, 14, 3.0), (160, 20, 2.0), (154, 22, 1.4)):
        art[ellipse(art, x, y, size, size)] = ord("f")
    _roofs(art, HEIGHT, "#", "a#", "y")
    return art


def judging() -> Sprite:
    art = night()
    blit(art, lantern_string((RED, "xyzW"), 1)[:22], 94, 24)
    rect(art, 0, 46, WIDTH, 42, "3")
    rect(art, 0, 46, WIDTH, 10, "W")
    art[55], art[56], art[57:, ::12], art[84, ::2] = ord("K"), ord("2"), ord("2"), ord("y")
    return art


def kitchen() -> Sprite:
    art = _bands((0, "A"), (22, "G"))
    for n in range(30):
        art[n * n * 5 % 28, n * 41 % WIDTH] = ord("O")
    for x in range(46, WIDTH, 24):
        blit(art, piece("lantern"), x, -1)
    rect(art, 0, 30, WIDTH, 58, "d")
    art[30], art[44::14] = ord("f"), ord("c")
    art[ellipse(art, 80, 57, 38, 22)] = ord("c")
    art[ellipse(art, 80, 55, 38, 22)] = ord("f")
    for n in range(26):
        art[round(55 + 18 * sin(n * 2.4)), round(80 + (24 + n % 9) * cos(n * 2.4))] = ord("W")
    for radius, key in ((25, "c"), (24, "V"), (22, "U")):
        art[ellipse(art, 148, 58, radius, radius * 0.9)] = ord(key)
    return art


def ring(front: bool) -> Sprite:
    """Half of a garland, so that a kite can pass between the two."""
    art = blank(13, 23)
    band = ellipse(art, 6.5, 11.5, 5, 10.5) & ~ellipse(art, 6.5, 11.5, 3, 8.5)
    art[band] = ord("3" if front else "2")
    for n in range(8):
        x, y = 5 + 4.2 * cos((n + 0.5) / 8 * tau), 10 + 9.6 * sin((n + 0.5) / 8 * tau)
        blit(art, piece("blossom"), round(x), round(y))
    art[:, slice(0, 6) if front else slice(6, None)] = 0
    return art


def big_lantern(lit: bool) -> Sprite:
    art, keys = blank(15, 19), "rxz" if lit else "pqr"
    for key, across, down in zip(keys, (7.5, 5.5, 2.5), (6, 5.5, 4.5), strict=True):
        art[ellipse(art, 7.5, 8, across, down)] = ord(key)
    for x, y, wide, tall in ((5, 1, 5, 2), (5, 13, 5, 2), (7, 15, 1, 4)):
        rect(art, x, y, wide, tall, "y")
    return outlined(art)


def wrapper(closed: int) -> Sprite:
    """From flat (0) to pinched shut (7)."""
    art, share = blank(44, 30), closed / 7
    art[ellipse(art, 22, 16, 21 - 2 * share, 13 - 3 * share)] = ord("K")
    art[ellipse(art, 21.5, 15, 20 - 2 * share, 12 - 3 * share)] = ord("W")
    filling = ellipse(art, 22, 15, 10, 6)
    art[filling] = ord("t")
    ys, xs = np.indices(art.shape)
    art[filling & ((xs * 3 + ys * 5) % 7 < 2)] = ord("4")
    edge = round(10 + 25 * share) if closed else 0
    art[filling & (xs < edge)] = ord("W")
    for x in range(8, edge, 4):
        top = 5 + abs(x - 22) ** 2 // 50
        for n in range(6):
            art[top + n + 1, x + n // 2] = ord("J" if n < 4 else "K")
    return outlined(art)
