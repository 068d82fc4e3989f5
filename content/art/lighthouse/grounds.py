"""What each mended floor puts into the world outside."""

from random import Random

from art.coast.boats import afloat
from art.easel import Easel
from art.grid import frames, grid
from art.lighthouse.furniture import BRASS, buoy
from art.pixels import Sprite
from art.plants.foliage import leaves
from art.rooms.parts import OAK, PALE_OAK

SPIRES = ("XRRY", "PQQY", "wyyz", "qrss")


def garden(seed: int, winter: bool = False) -> Sprite:
    """Hollyhocks in a bed edged with white stones."""
    e, rng = Easel(20, 28), Random(seed)
    for index, x in enumerate((5 + seed % 2, 13 + seed // 2)):
        top = rng.randint(4, 10)
        e.rect(x, top + 4 * winter, 1, 16, "c" if winter else "2")
        for y in () if winter else range(top, 17, 3):
            size = 1.3 + (y - top) * 0.1
            e.form(e.oval(x + y % 2, y, size, size), SPIRES[(seed + index) % 4], 1)
    leaves(e, e.oval(10, 20, 8, 4), seed, None if winter else seed % 3)
    if winter:
        e.tint(e.ys > 0, "457", "3NO")
    for middle in (4.5, 10, 15.5):
        e.form(e.oval(middle, 25, 2.6, 1.6), "HJKW", 1)
    return e.art


def lit_buoy() -> list[Sprite]:
    return afloat([buoy("pqrs")[:26]])


def bell() -> Sprite:
    e = Easel(24, 38)
    for x in (3, 19):
        e.block(x, 8, 2, 29, OAK)
    e.block(3, 10, 18, 2, OAK)
    e.form("0,9! 12,1! 24,9!", "pqrs")
    e.form("10,13 14,13 16,17 16,21 18,24! 6,24! 8,21 8,17", BRASS)
    e.line("10,16 9,21", "W")
    e.block(11, 25, 2, 1, "pwww")
    e.line("12,27 12,30 13,33", "n")
    return e.art


def picnic_table() -> Sprite:
    """End on, with a bench to either side."""
    e = Easel(40, 32)
    for x in (1, 33):
        e.block(x + 2, 26, 2, 4, OAK)
        e.block(x, 11, 6, 15, PALE_OAK)
        e.rect(x, 24, 6, 2, "c")
    e.block(5, 27, 30, 1, OAK)
    for leg in ("14,22 11,30", "26,22 29,30"):
        e.form(e.tube(leg, 1.2, 1.2), OAK, 1)
    cloth = e.form(e.box(11, 3, 18, 20), "pKWW", 1)
    e.tint(cloth & ((e.xs // 3 + e.ys // 3) % 2 == 0), "KW", "rs")
    e.shade(cloth & (e.ys > 19))
    e.stamp(grid("scenery/teapot"), 13, 1)
    e.stamp(grid("scenery/cup"), 12, 12)
    e.stamp(grid("scenery/cup"), 21, 13)
    return e.art


def spare_bed() -> Sprite:
    """Made up in Wuning's colour, with a book left on it."""
    e = Easel(18, 36)
    e.form("1,10! 1,3 9,0 17,3 17,10!", OAK)
    e.block(2, 8, 14, 8, "GKWW")
    e.form(e.oval(9, 10, 5, 2.4), "IKWW", 1)
    e.block(1, 16, 16, 14, "GPQQ")
    e.tint(e.box(1, 16, 16, 14) & ((e.xs + e.ys) % 5 == 0) & (e.ys % 3 == 0), "Q", "Y")
    e.block(1, 15, 16, 2, "GKWW")
    e.block(9, 21, 5, 4, "1345")
    e.block(1, 30, 16, 3, OAK)
    for x in (1, 15):
        e.block(x, 29, 2, 6, OAK)
    return e.art


def mailbox() -> Sprite:
    e = Easel(20, 26)
    e.block(8, 14, 3, 11, OAK)
    e.form("3,15! 3,7 9,4 16,7 16,15!", "ABCD", 3)
    e.rect(6, 9, 7, 2, "#")
    e.rect(6, 11, 7, 1, "E")
    e.rect(9, 13, 1, 1, "z")
    e.block(2, 16, 15, 1, PALE_OAK)
    return e.art


def mailbox_flag() -> Sprite:
    """With a letter in the slot, as a flag alone is small."""
    e = Easel(20, 26)
    e.block(17, 1, 1, 12, "#JJK")
    e.block(12, 1, 6, 3, "prss")
    e.block(6, 9, 7, 4, "iKWW")
    e.rect(9, 11, 1, 1, "r")
    return e.art


def order_board() -> Sprite:
    e = Easel(26, 34)
    for x in (3, 21):
        e.block(x, 8, 2, 25, OAK)
    e.block(2, 8, 22, 17, OAK)
    e.rect(4, 10, 18, 13, "b")
    for x, y, tall, paper in ((5, 12, 8, "W"), (11, 11, 6, "g"), (16, 14, 8, "F")):
        e.rect(x, y, 5, tall, paper)
        e.fill(e.box(x + 1, y + 2, 3, tall - 3) & ((e.ys - y) % 2 == 0), "I")
        e.rect(x + 2, y, 1, 1, "r")
    roof = e.form("1,8! 4,3! 22,3! 25,8!", "ABCD", 1)
    e.shade(roof & (e.xs % 4 == 0))
    e.stamp(frames("coast/shells")[0], 9, 19)
    return e.art
