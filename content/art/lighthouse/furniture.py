"""What stands in the lighthouse's rooms. Most pieces are drawn either broken or mended."""

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite, recolour
from art.rooms.parts import DARK_OAK, OAK, PALE_OAK, PAPER, masonry, small, spines, table

BRASS = "pxyz"


def shelves(mended: bool) -> Sprite:
    e, jars = Easel(30, 46), frames("rooms/jar")
    e.block(1, 4, 28, 41, OAK)
    e.block(0, 1, 30, 3, PALE_OAK)
    e.rect(3, 6, 24, 37, "a")
    if not mended:
        for path in ("4,15 26,24", "4,38 26,29"):
            e.form(e.tube(path, 1.2, 1.2), PALE_OAK, 1)
        e.stamp(small("cobweb"), 3, 6)
        e.stamp(jars[2], 18, 36)
        return e.art
    for row, y in enumerate((15, 25, 34, 43)):
        e.rect(3, y, 24, 2, "e")
        for column in range(3 if row in (0, 2) else 0):
            e.stamp(jars[(row + column) % 3], 4 + column * 8, y - 7)
    e.stamp(small("loaf"), 4, 18)
    e.stamp(small("bowl"), 17, 19)
    e.stamp(frames("scenery/crops")[1], 4, 37)
    e.stamp(small("loaf"), 14, 36)
    return e.art


def cask() -> Sprite:
    return recolour(grid("coast/barrel"), "BCDEF", "cdeef")


def slumped_sack() -> Sprite:
    e = Easel(22, 11)
    e.form("1,9! 3,3 9,1 14,5 20,8 18,10!", "hklm")
    e.fill(e.oval(8, 6, 2.5, 1.5), "a")
    return e.art


def dinghy(mended: bool) -> Sprite:
    """Keel down on trestles, with her bow to the wall."""
    e = Easel(30, 54)
    for y in (20, 42):
        e.block(1, y, 28, 2, OAK)
        for x in (2, 26):
            e.block(x, y + 3, 2, 7, OAK)
    shape = "15,1! 25,13 27,34 23,46! 7,46! 3,34 5,13"
    e.form("7,44! 23,44! 22,51! 8,51!", "ABCD", 1)
    e.form(shape, "AKWW", 1)
    inside = e.form("15,5! 22,14 24,34 21,43! 9,43! 6,34 8,14", "Bcdd", 2)
    e.fill(inside & (e.ys % 4 == 0), "c")
    e.fill(inside & (e.xs == 15), "b")
    for y in (18, 31) if mended else (18,):
        e.form(inside & e.box(0, y, 30, 4), "beff", 1)
    if not mended:
        e.fill("10,28! 15,30! 19,26! 20,35! 16,39! 14,35! 9,37!", "#")
    return e.art


def rope(mended: bool) -> Sprite:
    e = Easel(24, 16)
    if mended:
        for y in (10, 8, 6):
            e.form(e.oval(12, y, 9, 4.5), "bmnn", 1)
        e.shade(e.keyed("n") & ((e.xs + e.ys) % 3 == 0))
        e.form(e.oval(12, 6, 3.5, 1.3), "kbbb", 1)
        return e.art
    for path in ("2,12 8,2 18,4 14,13 5,7", "21,13 19,3 9,6 12,13", "4,5 13,9 22,8"):
        e.form(e.tube(path, 1, 1), "bmnn", 1)
    return e.art


def buoy(paint: str, lamp: str = "#yzW") -> Sprite:
    e = Easel(20, 28)
    e.form(e.oval(10, 22, 8.5, 4.5), paint, 3)
    e.tint(e.ys == 23, paint[1:], "JWW")
    e.form(e.oval(10, 20, 6, 2), paint[1] + paint[3] * 3, 1)
    e.line("8,9 5,20 / 11,9 14,20 / 7,14 12,14 / 7,14 13,19", "#")
    e.line("9,9 6,19", "I")
    e.block(8, 4, 4, 4, lamp)
    e.form("6,4! 10,1! 14,4!", paint, 1)
    return e.art


def oars(mended: bool) -> Sprite:
    e = Easel(30, 24)
    for grip, neck, tip in (("2,21", "20,8", "26,4"), ("28,21", "10,8", "4,4"))[: 1 + mended]:
        e.form(e.tube(f"{grip} {neck}", 0.9, 0.9) | e.tube(f"{neck} {tip}", 1.4, 2.6), PALE_OAK, 1)
    e.tint(e.ys < 6, "def", "qrs")
    return e.art


def bed(mended: bool) -> Sprite:
    e = Easel(26, 46)
    e.form("2,12! 2,4 13,0 24,4 24,12!", OAK)
    e.block(2, 11, 22, 29, DARK_OAK)
    if mended:
        e.block(3, 10, 20, 10, "GKWW")
        e.form(e.oval(13, 12, 7, 3), "IKWW", 1)
        e.block(2, 20, 22, 19, "pqrs")
        e.tint(e.box(2, 20, 22, 19) & ((e.xs // 4 + e.ys // 4) % 2 == 0), "qrs", "efg")
        e.block(2, 18, 22, 2, "GKWW")
    else:
        e.rect(4, 12, 18, 26, "a")
        for path in ("4,14 22,14", "4,20 22,20", "4,26 13,31", "4,35 22,35"):
            e.form(e.tube(path, 1.1, 1.1), PALE_OAK, 1)
    e.block(1, 38, 24, 4, OAK)
    for x in (1, 22)[: 1 + mended]:
        e.block(x, 36, 3, 9, OAK)
    return e.art


def armchair(mended: bool) -> Sprite:
    e = Easel(26, 30)
    for x in (4, 19):
        e.block(x, 25, 3, 4, DARK_OAK)
    e.form("4,18! 3,3 13,0 23,3 22,18!", "1345", 3)
    e.block(5, 16, 16, 9, "1345")
    e.rect(6, 21, 14, 1, "2")
    for x in (1, 20):
        e.form(e.oval(x + 2.5, 15, 2.6, 3) | e.box(x + 1, 15, 4, 10), "1345", 1)
    if mended:
        e.form("9,9! 17,8! 17,16! 9,16!", BRASS, 1)
    else:
        e.form(e.oval(10, 8, 3, 2.4) | e.oval(14, 10, 2.4, 2) | e.oval(15, 18, 3, 2), "HKWW", 1)
    return e.art


def hearth(mended: bool) -> Sprite:
    e = Easel(30, 46)
    masonry(e, 7, 0, 16, 22)
    masonry(e, 2, 22, 26, 23)
    e.block(0, 20, 30, 2, PALE_OAK)
    e.form("8,45! 8,31 15,27 22,31 22,45!", "G#aa")
    if mended:
        for key, size in (("w", 5.5), ("x", 4.2), ("z", 2.4)):
            e.fill(e.tube(f"15,42 16,{42 - size * 1.7}", size, 0.6) & (e.ys < 44), key)
        e.stamp(small("kettle"), 2, 12)
        e.stamp(grid("scenery/cup"), 20, 14)
    else:
        e.stamp(grid("coast/nest"), 8, 38)
    return e.art


def bookcase(mended: bool) -> Sprite:
    e = Easel(24, 28)
    e.block(1, 1, 22, 26, OAK)
    for y in (4, 15):
        e.rect(3, y, 18, 10, "a")
        spines(e, 3, 21 if mended else 7, y + 10, y)
    return e.art


def bundle_table() -> Sprite:
    """A parcel half tied, and the list of what else should go in it."""
    e = Easel(26, 28)
    table(e, 1, 10, 24, 9, 4)
    e.form(e.oval(8, 12, 5.5, 5), "ABCD")
    e.tint(e.keyed("BCD") & (e.xs % 3 == 0) & (e.ys % 3 == 0), "BCD", "EWW")
    e.form("8,8! 3,3! 7,3! 8,6! 10,3! 13,4!", "ACDE", 1)
    e.block(16, 11, 6, 12, PAPER)
    e.line("18,13 20,13 / 18,16 20,16 / 18,19 20,19", "H")
    e.fill(e.box(16, 13, 1, 4) & (e.ys % 3 == 1), "r")
    return e.art
