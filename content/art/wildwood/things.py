"""What stands in the forest's rooms."""

from functools import cache
from math import cos, pi, sin
from random import Random

from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, outlined, recolour
from art.plants.foliage import GREEN, canopy

STONE, WOOD = "GHIJ", "abcd"
THICKET = [(14, 10, 9, 8), (26, 13, 9, 8), (9, 21, 8, 7), (29, 22, 8, 7), (19, 22, 9, 7)]


@cache
def dead_tree() -> Sprite:
    easel = Easel(44, 56)
    wood = easel.tube("22,52 20,38 24,26 21,12", 5, 1.6) | easel.area("11,55! 21,44 33,55!")
    for bough in ("21,34 11,28 6,16", "23,28 33,23 38,10", "21,14 15,8 14,2", "22,16 28,9 27,3"):
        wood |= easel.tube(bough, 2.2, 0.8)
    easel.form(wood | easel.tube("10,25 5,27 2,24", 1.2, 0.7), "ahij")
    easel.fill(easel.oval(21, 41, 2, 3.5), "#")
    easel.line("18,46 17,52 / 24,47 26,53 / 22,30 21,35", "h")
    return easel.art


def toadstools() -> Sprite:
    easel = Easel(24, 18)
    for x, y, size in ((9, 6, 7), (18, 11, 4)):
        easel.block(x - 1, y, 3, 17 - y, "GJKW")
        easel.form(easel.oval(x, y + 1, size, size * 0.8) & (easel.ys <= y + 1), "APQR", 1)
        easel.rect(x - 2, y - 1, 2, 1, "W")
    return easel.art


def gate() -> Sprite:
    """The way home, with the guild's banner and a warm road beyond it."""
    easel = Easel(56, 54)
    easel.form(easel.oval(28, 26, 22, 22) | easel.box(6, 26, 44, 27), STONE, 3)
    joints = (easel.ys % 6 == 0) | ((easel.xs + easel.ys // 6 * 5) % 10 == 0)
    easel.tint(joints, "HIJ", "GHI")
    opening = easel.form(easel.oval(28, 29, 13, 15) | easel.box(15, 29, 26, 25), "GBBB")
    for top, key in ((20, "P"), (25, "X"), (29, "s"), (32, "y"), (35, "z")):
        easel.fill(opening & (easel.ys >= top), key)
    easel.fill(opening & easel.area("12,35 22,35 30,39 44,34 44,54! 12,54!"), "4")
    easel.fill(opening & (easel.ys > 43), "5")
    easel.fill(opening & easel.tube("30,39 25,44 29,54", 1, 7), "n")
    for x in (15, 37):
        easel.block(x, 36, 4, 17, WOOD)
    easel.form("23,2! 33,2! 33,12! 28,16! 23,12!", "pqrs", 1)
    easel.rect(27, 6, 2, 5, "z")
    for x, y in ((7, 16), (5, 21), (9, 12), (6, 27), (45, 38), (46, 44), (43, 47)):
        easel.stamp(grid("wildwood/ivy"), x, y)
    return easel.art


def bed() -> Sprite:
    easel = Easel(30, 40)
    easel.form("2,14! 2,3 15,0 28,3 28,14!", WOOD)
    easel.block(3, 11, 24, 23, "GJKW")
    easel.form(easel.oval(15, 13, 8, 3), "HJKW", 1)
    quilt = easel.form("2,20! 14,17 28,21! 28,35! 2,35!", "pqrs")
    easel.tint(quilt & ((easel.xs // 5 + easel.ys // 5) % 2 == 0), "qr", "JK")
    easel.block(2, 34, 26, 5, WOOD)
    return easel.art


def crate() -> Sprite:
    easel = Easel(19, 21)
    easel.block(1, 1, 17, 6, "adef")
    easel.block(1, 7, 17, 13, "acde")
    easel.rect(3, 9, 13, 9, "c")
    easel.line("3,9 15,17 / 3,17 15,9 / 3,10 14,17", "e")
    easel.line("6,1 6,5 / 12,1 12,5", "d")
    return easel.art


def runestone() -> Sprite:
    easel = Easel(18, 32)
    easel.form("2,31! 3,8 7,1 13,3 16,31!", "#GHI", 3)
    easel.line("8,8 8,24 / 8,9! 11,12! 8,16! 11,21! / 5,19 8,16", "E")
    return easel.art


def brambles() -> Sprite:
    """Blocks a way out."""
    easel, rng = Easel(40, 36), Random(5)
    easel.stamp(recolour(canopy(38, 30, THICKET, GREEN, 3), "34578", "23345"), 1, 4)
    for x, y in ((3, 30), (12, 33), (22, 31), (6, 20), (19, 19), (12, 25)):
        arc = f"{x},{y} {x + rng.randint(2, 9)},{y - rng.randint(13, 18)} {x + 15},{y - 3}"
        easel.form(easel.tube(arc, 1.3, 0.8), "aijk", 1)
    for _ in range(12):
        easel.rect(rng.randint(6, 33), rng.randint(10, 30), 1, 2, rng.choice("rJ"))
    return easel.art


def ripple(eighth: int) -> Sprite:
    """One wave of a sound, so many eighths of a turn clockwise from north."""
    easel, dx, dy = Easel(27, 27), sin(eighth * pi / 4), -cos(eighth * pi / 4)
    crescent = easel.oval(13.5 - dx * 9, 13.5 - dy * 9, 12, 12)
    easel.fill(crescent & ~easel.oval(13.5 - dx * 15, 13.5 - dy * 15, 14.8, 14.8), "W")
    return outlined(easel.art)


def cover() -> Sprite:
    """Ferns to crouch behind."""
    easel = Easel(30, 16)
    for x, y in ((2, 6), (27, 6), (7, 2), (22, 2), (12, 4), (18, 3), (4, 11), (25, 11)):
        easel.form(easel.tube(f"15,14 {(x + 15) / 2},{y + 2} {x},{y}", 2.4, 1), "1345", 1)
    return easel.art
