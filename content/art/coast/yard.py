"""What people have put up out of doors: the stall, the well, racks, lines and fences."""

import numpy as np

from art.building.site import Site
from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite, outlined, parse, placed, recolour, shift

WEATHERED = "hjklJ"


def crate(goods: int | None = None) -> Sprite:
    """Full of one of the fruits, or else of fish."""
    if goods is None:
        return placed(15, 14, (grid("coast/crate"), 0, 2), (grid("coast/catch"), 2, 3))
    fruit = frames("coast/fruit")[goods]
    heap = [(fruit, x, y) for x, y in ((4, 1), (8, 1), (2, 4), (6, 4), (9, 4))]
    return placed(15, 14, (grid("coast/crate"), 0, 2), *heap)


def stall(winter: bool) -> Sprite:
    e = Site(54, 47, winter)
    for x in (4, 48):
        e.block(x, 14, 2, 31, "acde")
    e.block(4, 34, 46, 11, "acde")
    e.fill(e.box(5, 36, 44, 9) & (e.xs % 6 == 3), "c")
    for x, goods in ((5, 1), (19, 2), (34, None)):
        e.stamp(crate(goods), x, 24)
    e.stamp(grid("coast/fish"), 9, 17)
    awning = e.area("6,1! 48,1! 53,13! 53,17! 1,17! 1,13!")
    stripe = (e.xs - 26.5) / (0.8 + 0.2 * e.ys.clip(0, 13) / 13) + 29.5
    awning |= e.box(1, 17, 52, 2) & (abs(stripe % 6 - 3) < 2.2 - (e.ys - 17))
    e.form(awning, "pqrs", 1)
    e.tint(awning & (stripe // 6 % 2 == 1), "qrs", "KWW")
    e.shade(awning & (e.ys > 13))
    e.snow(awning & (e.ys < 14), 2)
    return e.art


def well(winter: bool) -> Sprite:
    e = Site(34, 44, winter)
    wall = e.form(e.oval(17, 36, 13, 7) | e.box(4, 28, 26, 8), "GHIJ", 5)
    course = e.ys + ((e.xs - 17) ** 2) // 40
    e.shade(wall & ((course % 4 == 2) | ((e.xs + course // 4 * 3) % 7 == 0)))
    e.form(e.oval(17, 28, 13, 6), "HJKW", 1)
    e.fill(e.oval(17, 28, 9, 3.6), "G")
    e.fill(e.oval(17, 29.5, 7, 2), "B")
    e.rect(13, 29, 3, 1, "D")
    for x in (5, 27):
        e.block(x, 12, 2, 17, "acde")
    e.block(8, 17, 18, 1, "acde")
    e.rect(16, 16, 3, 3, "n")
    e.stamp(outlined(parse("..n.. ..n.. fEDDd feedc JIIHH .edc.")), 14, 19)
    roof = e.form("5,1! 29,1! 33,13! 1,13!", "pqrs")
    e.shade(roof & ((e.ys % 4 == 0) | ((e.xs + e.ys // 4 * 3) % 6 == 0)))
    e.block(5, 1, 24, 1, "adef")
    e.snow(roof, 2)
    e.icicles(1, 32, 13)
    return e.art


def poles() -> Easel:
    e = Easel(48, 30)
    for x in (3, 43):
        e.block(x, 2, 2, 27, "acde")
    e.line("4,4 24,8 44,4", "b")
    return e


def nets() -> Sprite:
    e = poles()
    net = e.area("6,5! 24,9 42,5! 42,20 35,28 26,21 15,28 6,21")
    mesh = ((e.xs + e.ys) % 4 == 0) | ((e.xs - e.ys) % 4 == 0)
    e.fill(net & mesh, "3")
    e.fill(net & (~shift(net, 0, -1) | ~shift(net, 1, 0) | ~shift(net, -1, 0)), "2")
    for x, y in ((8, 20), (15, 23), (24, 21), (32, 23), (38, 19)):
        e.stamp(outlined(parse("zx xw")), x, y)
    return e.art


def fish_rack() -> Sprite:
    e = poles()
    for x, y in ((8, 6), (15, 7), (22, 8), (29, 7)):
        e.stamp(grid("coast/fish"), x, y)
    e.stamp(crate(), 25, 16)
    return e.art


def washing(gust: int) -> Sprite:
    e = poles()
    e.form(f"8,6! 20,8! {20 + gust},22! 14,{21 + gust} {8 + gust},22!", "HKWW")
    shirt = e.form(
        f"23,8! 35,7! 35,12! 32,12! {32 + gust},19! {26 + gust},19! 26,12! 23,12!", "ACDE"
    )
    e.fill(shirt & (e.ys % 3 == 1), "W")
    e.stamp(outlined(parse(".WW .sr .sr ssr")), 36, 5)
    for x, y in ((9, 5), (18, 6), (25, 7), (32, 6)):
        e.rect(x, y, 1, 3, "e")
    return e.art


def bench() -> Sprite:
    e = Easel(30, 19)
    for x in (3, 25):
        e.block(x, 2, 2, 16, "abcd")
    for y, tall in ((2, 2), (6, 2), (11, 4)):
        e.block(1, y, 28, tall, "adef")
    return e.art


def signpost() -> Sprite:
    e = Easel(22, 26)
    e.block(10, 1, 2, 24, "acde")
    e.form("1,6! 5,3! 18,3! 18,9! 5,9!", "aefg", 1)
    e.form("21,14! 17,11! 5,11! 5,17! 17,17!", "adef", 1)
    e.stamp(parse("cc.ccc.c.cc"), 5, 6)
    e.stamp(parse("b.bbb.bb.b"), 7, 14)
    return e.art


def fence_posts() -> list[Sprite]:
    """Stumps of them, which suit a fence that ran either way."""
    stumps = (np.delete(it, range(5, 9), 0) for it in frames("coast/old_post"))
    return [recolour(it, "GHIJK", WEATHERED) for it in stumps]


def old_fences() -> list[Sprite]:
    """A post with half of each rail, so that they meet. Some lower rails have come down."""
    found, rail = [], parse("JJKJJJIJ IIHIIIII GGGGGGGG")
    for post, (west, east) in zip(
        frames("coast/old_post"), ((1, 1), (1, 0), (0, 1), (1, 1)), strict=True
    ):
        e = Easel(16, 19)
        for x, whole in ((0, west), (8, east)):
            e.stamp(rail, x, 6)
            if whole:
                e.stamp(rail, x, 11)
            else:
                e.form(e.tube(f"8,12.5 {1.5 + x * 1.6},16.5", 1, 1), "GIJJ", 1)
        e.stamp(post, 4, 2)
        found.append(recolour(e.art, "GHIJK", WEATHERED))
    return found


def vegetable_bed(crop: Sprite) -> Sprite:
    e = Easel(50, 24)
    e.block(1, 8, 48, 15, "acde")
    e.rect(3, 9, 44, 10, "i")
    e.fill(e.box(3, 10, 44, 9) & (e.ys % 3 == 0) & ((e.xs + e.ys) % 7 > 1), "j")
    e.rect(2, 19, 46, 1, "f")
    for x in (10, 25, 40):
        e.stamp(crop, x - crop.shape[1] // 2, 20 - crop.shape[0])
    return e.art
