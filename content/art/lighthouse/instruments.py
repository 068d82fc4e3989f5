"""What the watch room and the lantern work with."""

import numpy as np

from art.easel import Easel
from art.grid import grid
from art.lighthouse.furniture import BRASS
from art.pixels import Sprite
from art.rooms.parts import IRON, OAK, PAPER, small, table


def chart_table(mended: bool) -> Sprite:
    e = Easel(30, 40)
    table(e, 1, 5, 28, 24)
    e.block(4, 8, 22, 17, "iEFF" if mended else PAPER)
    for x, y, size in ((8, 11, 4), (20, 19, 3), (6, 21, 2)):
        e.form(e.oval(x, y, size, size * 0.7) & e.box(4, 8, 22, 17), "n566", 1)
    if mended:
        e.fill(e.trace("11,13 14,18 17,19") & (e.xs % 2 == 0), "r")
        e.block(20, 18, 1, 1, "prrr")
        e.stamp(small("compass"), 18, 7)
        e.stamp(grid("scenery/cup"), 21, 23)
    else:
        e.fill("16,8! 27,7! 27,16! 22,12!", "d")
        e.fill(e.oval(14, 19, 3, 2) | e.oval(17, 13, 2, 1.5), "j")
    return e.art


def telescope(mended: bool) -> Sprite:
    e = Easel(30, 40)
    for foot in ("6,37", "24,37", "15,34"):
        e.form(e.tube(f"15,17 {foot}", 1, 1), OAK, 1)
    eye, middle, far = ("3,20", "12,15", "25,7") if mended else ("4,7", "12,13", "24,23")
    e.form(e.tube(f"{eye} {middle}", 1.3, 1.8), BRASS, 1)
    e.form(e.tube(f"{middle} {far}", 2.6, 3.6), BRASS, 1)
    e.form(e.tube(f"{far} {far}", 2, 2), "wDEF", 1)
    if not mended:
        e.stamp(np.fliplr(small("cobweb")), 16, 24)
    return e.art


def dial(size: int, hand: str) -> Sprite:
    e, middle = Easel(2 * size + 2, 2 * size + 2), size + 1
    e.form(e.oval(middle, middle, size, size), BRASS, 1)
    e.form(e.oval(middle, middle, size - 2.6, size - 2.6), "wKWW", 1)
    e.line(f"{middle},{middle} {hand}", "#")
    return e.art


def great_lamp(mended: bool, lit: bool = True) -> Sprite:
    """The lens in its cage; or the cage alone, with a reading lamp in it."""
    e = Easel(44, 66)
    e.form("9,50! 35,50! 39,62! 22,66 5,62!", "1234", 4)
    e.line("9,59 22,62 35,59", "y" if mended else "2")
    e.form(e.oval(22, 50, 16, 4), BRASS, 1)
    cage = e.area("15,6! 29,6! 39,16 41,30 37,44 32,49! 12,49! 7,44 3,30 5,16")
    if mended:
        e.form(cage, "wCDE", 6)
        prism = (e.ys + abs(e.xs - 22) ** 2 // 90) % 4
        e.tint(cage & (prism == 0), "CDE", "BCD")
        e.tint(cage & (prism == 1), "CDE", "DFW")
        e.tint(e.oval(22, 28, 15, 19) & lit, "BCDEF", "xyzgW")
        rings = "wzxgyzW" if lit else "wFCEDEF"
        for size, key in zip((11, 10, 8.5, 7.5, 6, 5, 3.5), rings, strict=True):
            e.fill(e.oval(22, 28, size, size), key)
        for rib in (
            "19,7 14,13 12,19",
            "25,7 30,13 32,19",
            "12,37 13,43 16,48",
            "32,37 31,43 28,48",
        ):
            e.line(rib, "w")
        e.line("5,18 22,15 39,18 / 5,38 22,42 39,38", "d")
        e.line("22,20 22,35 / 14,28 29,28 / 8,21 7,25 7,29", "W")
    else:
        e.form("5,30! 11,38! 9,41! 14,48! 11,48! 6,42", "BEFF", 1)
        e.stamp(grid("scenery/lamp"), 18, 35)
    for path in ("15,6 5,16 3,30 7,44 12,49", "29,6 39,16 41,30 37,44 32,49"):
        e.form(e.tube(path, 0.9, 0.9), BRASS, 1)
    if not mended:
        e.line("19,7 13,18 12,32 15,47 / 25,7 31,18 32,32 29,47 / 5,20 22,23 39,20", "w")
    e.form("12,7! 17,2 27,2 32,7!", BRASS, 1)
    return e.art


def oil_can(paint: str) -> Sprite:
    e = Easel(16, 16)
    e.form(e.tube("9,10 14,3", 1, 0.7), IRON, 1)
    e.form("2,15! 2,7! 5,3! 7,3! 10,7! 10,15!", paint)
    e.rect(3, 9, 5, 3, "K")
    return e.art
