"""Morning from the terrace at Silver Mist: the Old Post Road winds through mist to the sea."""

import numpy as np

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite
from art.plants.foliage import GREEN, canopy, conifer
from art.scenes.indoors import HEIGHT, WIDTH, pool
from art.scenes.outdoors import bands, cloud, copse, ripples

STONE = "GIJK"
BOUGH = [(20, 10, 19, 9), (44, 8, 12, 7), (12, 22, 11, 9), (30, 18, 10, 7)]


def distance(easel: Easel) -> None:
    bands(easel, (11, "F"), (24, "g"), (36, "v"))
    easel.fill(pool(easel, 112, 38, 22, 17), "g")
    easel.form(easel.oval(112, 36, 8, 8), "zWWW")
    for x, y, width in ((170, 18, 44), (70, 28, 26), (214, 31, 34)):
        cloud(easel, x, y, width, "vW")
    easel.rect(0, 43, WIDTH, HEIGHT, "E")
    ripples(easel, easel.ys > 43, 260, "E", "F")
    for y in range(43, 56, 2):
        half = 4 + y * 7 % 5 + (y - 43) // 2
        easel.rect(112 - half, y, half * 2, 1, "W")
    easel.fill("140,45! 145,41 151,41 157,45!", "D")
    peaks = easel.form("-2,36! 14,28! 34,39 48,35! 84,56! -2,60!", "JIIJ")
    peaks |= easel.form("242,37! 220,31! 200,44 186,41! 160,56! 242,60!", "JIIJ")
    dawn = easel.area("14,28! 34,39! 40,52! 22,41! 23,37!") | easel.area("48,35! 84,56! 58,48!")
    dawn |= easel.area("220,31! 198,44! 196,52! 213,42!") | easel.area("186,41! 160,56! 180,51!")
    easel.fill(peaks & dawn, "J")


def mist(easel: Easel, top: int) -> None:
    """Fog that thickens downward, to be hidden in turn by the next ridge."""
    depth = easel.ys - top - 2 * np.sin(easel.xs / 17 + top) + abs(easel.xs - 122) / 22 - 3
    chequer = (easel.xs + easel.ys) % 2 == 0
    easel.fill((depth > -2) & chequer & (easel.ys % 2 == 0), "K")
    easel.fill((depth > 0) & chequer | (depth > 2), "K")
    for x in (*range(top % 13, 80, 31), *range(240 - top % 17, 165, -31)):
        cloud(easel, x, top + 7 + x % 3, 26, "KW")


def valley(easel: Easel) -> None:
    mist(easel, 54)
    easel.form("-2,64! 50,55 100,60 140,54 190,56 242,65! 242,135! -2,135!", "8778")
    for x, y in ((62, 58), (70, 59), (162, 57), (172, 58), (96, 61)):
        copse(easel, x, y, 1.8, "556")
    for x, y in ((134, 56), (140, 58), (146, 55)):
        easel.rect(x, y, 4, 2, "W")
        easel.rect(x, y - 2, 4, 2, "s")
    easel.fill(easel.tube("128,58 112,61 138,65 136,72", 0.7, 1.6), "g")
    mist(easel, 65)
    easel.form("-2,74! 40,68 90,76 128,70 170,76 210,68 242,74! 242,135! -2,135!", "7667")
    for x, y in ((66, 73), (56, 71), (176, 74), (187, 72)):
        copse(easel, x, y, 2.6, "456")
    easel.form(easel.tube("132,73 108,76 96,81 112,88", 1.3, 2.6), "mnnn", 1)
    mist(easel, 81)
    easel.form("-2,96! 40,94 84,87 124,84 170,91 242,96! 242,135! -2,135!", "7556")
    ripples(easel, easel.ys > 88, 640, "5", "4")
    easel.form(easel.tube("110,88 146,92 140,101 108,110 110,126", 2, 7), "lmnn", 1)
    for x, y in ((84, 94), (72, 97), (166, 96), (179, 99), (116, 96)):
        copse(easel, x, y, 3.6, "235")
    for x, y in ((2, 72), (17, 80), (206, 80), (220, 70)):
        easel.stamp(conifer(20, 34, 4, x), x, y)


def terrace(easel: Easel) -> None:
    for x in range(5, WIDTH, 12):
        easel.form(easel.oval(x + 1, 118, 3, 4) | easel.box(x - 1, 108, 4, 16), STONE, 1)
    easel.block(-1, 106, WIDTH + 2, 4, "GIKW")
    easel.block(-1, 123, WIDTH + 2, 3, STONE)
    easel.rect(0, 127, WIDTH, 8, "J")
    easel.fill((easel.ys > 126) & ((easel.xs + easel.ys // 4 * 9) % 18 == 0), "I")
    easel.rect(0, 131, WIDTH, 1, "I")
    for x in (36, 192):
        easel.block(x, 104, 12, 22, STONE)
        easel.block(x - 2, 102, 16, 3, "GIKW")
        easel.stamp(grid("scenery/fern"), x - 2, 85)


def overlook() -> Sprite:
    easel = Easel(WIDTH, HEIGHT, "E")
    for layer in (distance, valley, terrace):
        layer(easel)
    easel.stamp(canopy(58, 33, BOUGH, GREEN, 4), -8, -7)
    for index, (x, y) in enumerate(((134, 22), (146, 29))):
        easel.stamp(frames("scenery/gull")[index], x, y)
    return easel.art
