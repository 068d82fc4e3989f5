"""Portraits of the boatman and the traders. Shapes are painted; features come from grids."""

from art.easel import Easel
from art.grid import grid
from art.pixels import Mask, Sprite, shift

SIZE = 48
SKIN, DEEP_SKIN, LINEN = "buvv", "adee", "GJWW"


def head(easel: Easel, outline: str, ear_x: int, skin: str = SKIN) -> Mask:
    """Ears and a blank face, which shades the neck."""
    face = easel.area(outline)
    easel.tint(shift(face, 0, 3), "vued", "ttcc")
    easel.form(easel.both(easel.oval(ear_x, 27, 2, 3)), skin, 1)
    easel.shade(easel.both(easel.box(ear_x, 26, 1, 3)))
    return easel.form(face, skin)


def fringe(easel: Easel, area: str | Mask, tones: str) -> Mask:
    """Hair or a hat, with the shadow that it casts on the forehead."""
    easel.tint(shift(easel.area(area), 0, 2), "vue", "utd")
    return easel.form(area, tones)


def boatman(mood: str) -> Sprite:
    easel = Easel(SIZE, SIZE)
    easel.form("1,48! 2,38 14,35 34,35 46,38 47,48!", "pxyz", 4)
    easel.form(easel.both("7,31! 24,34! 24,46! 9,41!"), "pxyz")
    easel.line("6,43 6,47 / 41,43 41,47", "w")
    easel.form(easel.both("9,17 14,16 14,27 8,26"), LINEN)
    head(easel, "12,12! 36,12! 37,34 24,39 11,34", 10)
    beard = "11,26! 15,31 24,29 33,31 37,26! 39,35 35,42! 33,41! 30,45! 28,44! 24,47!"
    easel.form(beard + " 20,44! 18,45! 15,41! 13,42! 9,35", "HJKW", 3)
    easel.line("14,36 15,39 / 18,38 19,42 / 23,40 23,44 / 27,39 27,42", "W")
    easel.line("16,37 17,41 / 21,40 21,43 / 25,41 25,44 / 30,37 29,42 / 33,35 32,39", "J")
    easel.form(easel.oval(24, 3.5, 4, 2.6), "pqrs")
    crown = easel.form("11,14! 12,7 24,4 36,7 37,14!", "ABCD", 4)
    stitch = (easel.ys + abs(easel.xs % 4 - 2)) % 3 == 0
    easel.tint(crown & stitch, "CD", "BC")
    cuff = fringe(easel, "10,12! 24,9 38,12! 38,18! 24,15 10,18!", "ABCD")
    easel.tint(cuff & (easel.xs % 3 == 0), "CD", "BC")
    easel.tint(cuff & (easel.xs % 3 == 1) & (easel.xs < 26), "C", "D")
    easel.stamp(grid(f"portrait_boatman/{mood}"), 13, 19)
    return easel.art


def shopkeeper(mood: str) -> Sprite:
    easel = Easel(SIZE, SIZE)
    easel.form("1,48! 2,39 14,36 34,36 46,39 47,48!", "ACDE", 4)
    easel.form(easel.both("10,38! 14,37! 16,45! 24,45! 24,48! 11,48!"), "HKWW", 1)
    easel.form(easel.oval(24, 38, 7, 4), SKIN)
    easel.form("34,10! 38,2 44,2! 43,8", "pqrs")
    easel.form("36,11! 43,9 47,14! 41,16", "pqrs")
    scarf = easel.form("7,27 6,10 16,3 32,3 42,10 41,27 24,33", "pqrs", 3)
    dots = (easel.ys % 4 < 2) & ((easel.xs + easel.ys // 4 * 3) % 6 < 2) & (easel.ys % 8 < 6)
    easel.tint(scarf & dots & shift(scarf, 0, 1), "qrs", "JWW")
    head(easel, "12,13 36,13 37,23 40,32 32,39 24,40 16,39 8,32 11,23", 9)
    fringe(easel, easel.both("24,11! 24,13! 20,18 14,18 11,25! 9,21 11,13 17,11"), "bcdd")
    easel.line("13,16 16,13 21,13 / 27,13 31,13", "e", "cd")
    easel.line("14,17 18,16 21,14 / 26,14 29,16 33,17", "c", "d")
    easel.form(easel.both(easel.oval(8, 32, 1.2, 1.6)), "pxyz", 1)
    easel.stamp(grid(f"portrait_shopkeeper/{mood}"), 13, 21)
    return easel.art


def furniture_seller(mood: str) -> Sprite:
    easel = Easel(SIZE, SIZE)
    easel.form("7,48! 8,41 19,39 29,39 40,41 41,48!", LINEN)
    easel.form(easel.both("13,41! 18,39! 23,48! 13,48!"), "pqrr", 1)
    easel.form(easel.box(21, 33, 6, 7), SKIN)
    easel.form(easel.both("19,38! 24,41! 19,42!"), LINEN, 1)
    head(easel, "14,9 34,9 35,26 31,35 24,39 17,35 13,26", 13)
    easel.form(easel.both("17,41! 24,43! 24,44! 17,47!"), "ACDE", 1)
    easel.block(23, 43, 2, 2, "ACDD")
    hair = "13,24! 11,13 14,6 22,3 30,3 35,1! 35,5 38,11 35,24! 33,16 31,11! 24,13 18,11! 15,16"
    fringe(easel, hair, "abbc")
    easel.line("18,9 22,5 30,5 33,3 / 21,10 26,8 32,7 / 14,14 15,9", "c", "b")
    easel.line("20,7 23,5 27,5", "d")
    easel.line("17,6 18,10 / 23,11 29,10 34,8", "a")
    easel.tint(easel.box(0, 18, SIZE, 6), "bc", "IJ")
    easel.fill(easel.box(34, 18, 1, 6) & easel.keyed("I"), "H")
    easel.line("30,45 32,45", "y")
    easel.stamp(grid(f"portrait_furniture_seller/{mood}"), 13, 18)
    return easel.art


def grocer(mood: str) -> Sprite:
    easel, hair = Easel(SIZE, SIZE), "pqwx"
    easel.form("8,48! 9,41 19,39 29,39 39,41 40,48!", LINEN)
    easel.form(easel.both("15,40! 18,39! 19,45! 24,45! 24,48! 15,48!"), "1345", 1)
    easel.form("20,34! 28,34! 28,41 24,43 20,41", SKIN)
    easel.form("10,31 6,20 10,7 24,2 38,7 42,20 38,31 24,34", hair, 3)
    for x, y in ((7, 45), (7, 39), (8, 35), (10, 31)):
        for side in (x, SIZE - x):
            easel.form(easel.oval(side, y, 3.2, 2.6), hair, 1)
            easel.line(f"{side + 1},{y - 1} {side - 1},{y + 1}", "q")
    easel.form(easel.both(easel.box(4, 42, 6, 1)), "1477", 1)
    head(easel, "12,12 36,12 37,28 33,35 24,39 15,35 11,28", 11)
    bangs = easel.area(
        "11,25! 9,14 16,6 32,6 39,14 37,25! 34,16! 32,18! 28,14! 27,18! 23,13! 20,18! 18,15! 13,19"
    )
    fringe(easel, bangs, hair)
    easel.fill(easel.oval(23, 17, 13.5, 12) & (easel.ys < 15) & easel.keyed("pqx"), "w")
    easel.line("23,5 23,11 / 20,8 18,14 / 26,8 28,13 / 32,9 34,15 / 15,10 12,17", "q", "wx")
    easel.line("12,12 14,8 18,7 / 17,10 16,13 / 21,10 21,13 / 26,7 30,8", "x", "w")
    easel.line("15,8 17,7", "y")
    easel.stamp(grid(f"portrait_grocer/{mood}"), 13, 20)
    return easel.art


def smith(mood: str) -> Sprite:
    easel, hair = Easel(SIZE, SIZE), "#GGH"
    easel.form("1,48! 1,38 14,35 34,35 47,38 47,48!", "GJKW", 4)
    easel.form("16,30! 32,30! 33,41 24,46 15,41", DEEP_SKIN)
    easel.form(easel.both("10,36! 14,35! 14,46! 24,46! 24,48! 10,48!"), "abcd", 1)
    easel.fill(easel.both(easel.box(12, 44, 2, 2)), "y")
    easel.form(easel.oval(24, 4.5, 6, 3.6), hair)
    easel.line("21,3 24,2 27,3", "H")
    easel.form("10,27 8,12 17,6 31,6 40,12 38,27", hair)
    easel.line("21,6 26,6", "r")
    easel.line("13,10 18,8 21,8 / 26,8 31,8", "H")
    head(easel, "12,14! 36,14! 37,28 35,36 24,39 13,36 11,28", 10, DEEP_SKIN)
    easel.form(easel.both("11,14! 16,14! 13,20 11,25!"), hair)
    fringe(easel, easel.box(9, 13, 30, 3), "abcd")
    easel.rect(22, 14, 4, 1, "y")
    for x in (13, 25):
        easel.stamp(grid("portrait_smith/lens"), x, 10)
    easel.fill(easel.both(easel.box(9, 30, 1, 2)), "y")
    easel.stamp(grid(f"portrait_smith/{mood}"), 13, 21)
    return easel.art
