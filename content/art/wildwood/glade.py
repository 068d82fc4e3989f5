"""The great prowler, and the glade behind the guild where it ends up."""

from random import Random

import numpy as np

from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, placed, recolour
from art.plants.foliage import GREEN, canopy
from art.wildwood import prowler

PALE, MANE = "#HIJ", "GJKW"
CROWN = [(40, 16, 20, 14), (20, 28, 17, 13), (60, 28, 17, 13), (14, 44, 12, 10), (66, 44, 12, 10)]
CROWN += [(31, 40, 15, 12), (50, 41, 15, 12)]


def great_prowler(dip: int, stride: int, gape: int) -> Sprite:
    """A prowler gone grey, with a mane and antlers of dead wood."""
    easel, y = Easel(60, 52), dip + 14
    for bough in (f"15,{y + 10} 12,{y} 14,{y - 11}", f"12,{y} 6,{y - 3} 4,{y - 9}"):
        easel.form(easel.tube(bough, 2, 1), "aklm", 1)
    for bough in (f"21,{y + 8} 24,{y - 2} 22,{y - 12}", f"24,{y - 1} 30,{y - 4} 32,{y - 10}"):
        easel.form(easel.tube(bough, 2, 1), "aklm", 1)
    body = recolour(prowler.alive(dip, stride, gape), "GHI", "HIJ")
    easel.stamp(body, 4, 14)
    mane = easel.oval(26, y + 16, 7, 11)
    for x, top in ((33, 6), (35, 13), (34, 21), (29, 30), (22, 31)):
        mane |= easel.area(f"24,{y + 11}! {x},{y + top}! 24,{y + 23}!")
    easel.form(mane & (easel.xs > 20), MANE, 1)
    easel.line(f"26,{y + 10} 29,{y + 14} / 25,{y + 17} 28,{y + 22}", "J")
    return easel.art


def asleep(breath: int) -> Sprite:
    easel = Easel(56, 40)
    easel.form(easel.oval(33, 28, 19, 10 + breath * 0.6) & (easel.ys < 38), PALE, 3)
    for x, top in ((29, 12), (36, 12), (43, 15)):
        easel.form(
            f"{x - 3},{top + 8 - breath}! {x + 2},{top - breath}! {x + 3},{top + 9}!", "#APQ", 1
        )
    easel.form(easel.tube("49,29 48,36 30,36", 3.4, 2), "#GHI", 1)
    for bough in ("12,26 9,16 11,6", "9,17 4,14 3,9", "18,25 21,15 19,5", "21,16 26,12 27,7"):
        easel.form(easel.tube(bough, 2, 1), "aklm", 1)
    easel.form(easel.oval(21, 29, 8, 9), MANE, 1)
    easel.form("1,33! 7,29 8,21! 13,26 20,28 19,37 2,37!", PALE)
    easel.line("8,31 10,32! 12,31", "#")
    easel.rect(1, 33, 2, 2, "#")
    return easel.art


def paw_prints() -> Sprite:
    """What a prowler leaves when it is driven off."""
    paw = recolour(grid("island_forest/mark.dead"), "J", "h")
    return placed(44, 14, *[(paw, 2 + step * 9, 1 + step % 2 * 6) for step in range(5)])


def dropped_cap() -> Sprite:
    easel = Easel(16, 9)
    easel.form(easel.oval(8, 6, 7, 2), "pqrs", 1)
    easel.form(easel.oval(8, 5, 4, 4) & (easel.ys < 7), "pqrs", 1)
    easel.line("10,3 13,0", "K")
    return easel.art


def bee_tree(beat: int) -> Sprite:
    easel, rng = Easel(82, 96), Random(3)
    trunk = easel.tube("41,88 40,70 41,48", 13, 10) | easel.area("18,94! 32,78 50,78 64,94!")
    easel.form(trunk, "abcd", 3)
    easel.line("32,62 31,76 27,90 / 51,62 51,78 55,90 / 41,86 40,93", "b")
    easel.form(easel.oval(41, 73, 7, 9), "aaa#", 1)
    for x, depth in ((37, 7), (41, 10), (45, 6)):
        easel.form(easel.tube(f"{x},68 {x},{67 + depth}", 2.4, 2), "wxyz", 1)
    easel.line(f"41,79 41,{81 + beat}", "y")
    easel.stamp(canopy(82, 58, CROWN, GREEN, 4), 0, 2)
    for _ in range(26):
        x, y = rng.randrange(8, 74), rng.randrange(8, 52)
        if easel.keyed("45678")[y, x]:
            easel.rect(x, y, 2, 1, rng.choice("zW"))
    for bee in range(4):
        turn = beat * np.pi / 2 + bee * 1.7
        x, y = 41 + round((14 + bee * 3) * np.cos(turn)), 70 + round(6 * np.sin(turn))
        easel.rect(x, y, 2, 1, "z")
        easel.rect(x + 1, y - 1, 1, 1, "W")
    return easel.art


def moonbells() -> Sprite:
    bell = grid("island_forest/bell")
    return placed(20, 15, (bell, 5, 0), (np.fliplr(bell), 11, 4), (bell, 0, 5))


def back_door() -> Sprite:
    easel = Easel(20, 30)
    easel.form(easel.oval(10, 10, 9, 9) | easel.box(1, 10, 18, 20), "GHIJ", 1)
    easel.form(easel.oval(10, 11, 6, 7) | easel.box(4, 11, 12, 19), "1234", 1)
    easel.line("8,6 8,28 / 12,6 12,28", "2")
    easel.line("4,13 11,13 / 4,24 11,24", "G")
    easel.rect(13, 18, 2, 2, "y")
    for x, y in ((0, 6), (2, 2), (6, 0), (14, 3)):
        easel.stamp(grid("wildwood/ivy"), x, y)
    return easel.art


def landmark() -> Sprite:
    easel = Easel(40, 32)
    easel.form(easel.oval(20, 24, 18, 6), "3678", 1)
    easel.form(easel.oval(29, 25, 6, 3), "BCDE", 1)
    easel.block(13, 14, 6, 12, "abcd")
    easel.rect(15, 20, 2, 3, "z")
    easel.stamp(canopy(26, 19, [(13, 7, 8, 6), (7, 12, 6, 5), (19, 12, 6, 5)], GREEN, 2), 3, 0)
    return easel.art
