"""What each person's story leaves behind."""

from art.coast.boats import BOB, ferry
from art.easel import Easel
from art.grid import frames
from art.lighthouse.furniture import BRASS
from art.pixels import Sprite, blit, outlined, parse
from art.plants.foliage import leaves
from art.rooms.parts import BINDINGS, OAK, PALE_OAK, small, table

THAT_WAY = """
zzz.z.z..z..zzz..z...z..z..z.z
.z..z.z.z.z..z...z...z.z.z.z.z
.z..zzz.zzz..z...z.z.z.zzz..z.
.z..z.z.z.z..z...z.z.z.z.z..z.
.z..z.z.z.z..z....z.z..z.z..z.
"""


def book_shelf() -> Sprite:
    """Eleven books, and room for one more."""
    e = Easel(20, 32)
    e.block(1, 7, 18, 20, OAK)
    for row, y in enumerate((9, 18)):
        e.rect(2, y, 16, 8, "a")
        for place in range(6 - row):
            dark, body, _ = list(BINDINGS[(place + row * 3) % 6])
            x, gap = 3 + place * 2 + (place > 2), 1 + (place + row) % 2
            e.rect(x, y + gap, 2, 8 - gap, body)
            e.rect(x + 1, y + gap, 1, 8 - gap, dark)
    return e.art


def twelfth_book() -> Sprite:
    e = Easel(20, 32)
    e.stamp(parse("QQP YYQ QQP QzP QzP QQP YYQ QQP"), 15, 18)
    e.stamp(parse("r r r"), 16, 26)
    return e.art


def named_ferry() -> list[Sprite]:
    board = Easel(34, 9)
    board.block(1, 1, 32, 7, "aqqq")
    board.stamp(parse(THAT_WAY), 2, 2)
    boats = ferry()
    for boat, dip in zip(boats, BOB, strict=True):
        blit(boat, board.art, 27, 55 + dip)
    return boats


def long_table() -> Sprite:
    """Three tables of different makes, under one cloth."""
    e = Easel(68, 34)
    for x in range(6, 60, 15):
        e.stamp(small("stool"), x, 2)
    for x in (1, 23, 45):
        table(e, x, 9, 22, 10, 4)
    cloth = e.form(e.box(4, 9, 60, 12), "AKWW", 1)
    e.tint(cloth & ((e.ys == 19) | (e.xs % 6 == 0) & (e.ys > 17)), "KW", "CD")
    e.stamp(small("stew"), 27, 6)
    for x in (6, 16, 43, 53):
        e.stamp(small("bowl"), x, 10 + x % 2)
    for x in (5, 32, 61):
        e.block(x, 30, 2, 3, OAK)
    e.block(3, 26, 62, 3, PALE_OAK)
    return e.art


def window_boxes(winter: bool = False) -> Sprite:
    e = Easel(56, 22)
    for x in (2, 36):
        if not winter:
            leaves(e, e.oval(x + 9, 10, 7, 4), x)
        for dx, y in () if winter else ((4, 10), (9, 7), (14, 10)):
            e.form(e.oval(x + dx, y, 1.6, 1.6), "prrs", 1)
        e.block(x, 14, 18, 5, "ACDE")
        e.rect(x + 1, 16, 16, 1, "W")
    return e.art


def chimes(beat: int) -> Sprite:
    e, bird = Easel(24, 26), outlined(parse("...EE. D.EE#y DDDWW. .CCJ.."))
    e.block(1, 1, 22, 1, "#GHI")
    for index, (x, drop) in enumerate(((4, 8), (11, 15), (18, 6))):
        sway = (0, 1, 1, 0, -1, -1)[(beat + index * 2) % 6]
        e.line(f"{x},3 {x + sway},{drop + 1}", "G")
        e.stamp(bird, x + sway - 3, drop)
    return e.art


def bench() -> Sprite:
    """Mr Mu's best oak, with one leg of Alf's and both of Pip's footprints."""
    e = Easel(34, 26)
    e.form("2,14! 2,5 10,5 17,0 24,5 32,5 32,14!", OAK)
    for x in (6, 11, 21, 26):
        e.rect(x, 8, 2, 5, "a")
    e.form(e.oval(17, 7, 1.5, 1.5), BRASS, 1)
    e.block(3, 20, 3, 5, "abcd")
    e.form(e.tube("28,20 30,24", 1.3, 1.3), "afgg", 1)
    e.block(2, 19, 30, 2, "abcd")
    e.block(4, 14, 26, 5, PALE_OAK)
    for x in (20, 24):
        e.stamp(parse("cc cc .. cc"), x, 14)
    for x in (1, 31):
        e.block(x, 11, 2, 8, OAK)
    return e.art


def flower_pot(winter: bool = False) -> Sprite:
    """Moonbells, from just inside the forest's gate."""
    e = Easel(18, 26)
    leaves(e, e.oval(9, 13, 5, 3), 4)
    for x, y in () if winter else ((4, 8), (9, 4), (14, 8), (9, 10)):
        e.form(f"{x},{y - 3}! {x + 2.6},{y + 2}! {x - 2.6},{y + 2}!", "AEFW", 1)
    e.form("3,17! 15,17! 13,25! 5,25!", "AKWW")
    e.block(2, 16, 14, 1, "ABCD")
    e.line("6,21 8,20 10,22 12,20", "C")
    return e.art


def hide() -> Sprite:
    """Pip believes that it cannot be seen. A gull stands on it."""
    e = Easel(36, 40)
    tent = e.form("1,38! 5,17 18,12 31,17 35,38!", "aSTU", 4)
    e.shade(tent & ((e.xs + e.ys // 5 * 2) % 4 == 0))
    e.block(25, 29, 5, 5, "aqrs")
    leaves(e, e.oval(7, 34, 4, 3) | e.oval(27, 19, 5, 2), 6)
    e.block(9, 23, 17, 4, "c###")
    for x in (14, 20):
        e.form(e.oval(x, 25, 1.6, 1.6), "GDEF", 1)
    e.block(13, 31, 8, 4, "iKWW")
    e.line("14,32 19,32", "H")
    e.stamp(frames("coast/gull")[0], 9, 3)
    e.rect(15, 12, 2, 1, "#")
    return e.art


def sunset_sign() -> Sprite:
    e = Easel(20, 26)
    for x in (2, 16):
        e.block(x, 4, 2, 21, OAK)
    e.block(2, 2, 16, 18, PALE_OAK)
    for y, key in ((4, "P"), (7, "X"), (10, "s"), (12, "y")):
        e.rect(4, y, 12, 3, key)
    e.form(e.oval(10, 13, 3.4, 3.4) & (e.ys < 14), "wzzW", 1)
    e.rect(4, 14, 12, 4, "B")
    e.line("7,14 12,14 / 8,16 11,16", "y")
    return e.art


def plaque() -> Sprite:
    """It says minus seven."""
    e = Easel(16, 11)
    e.block(1, 1, 14, 9, BRASS)
    e.stamp(parse("....bbbb .......b bbb...b. .....b.. .....b.."), 4, 3)
    return e.art
