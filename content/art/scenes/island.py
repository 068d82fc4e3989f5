"""The farm on Seagull Island as Wuning remembers it: high summer, edged with haze."""

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite, grow, shift
from art.plants.foliage import GREEN, YOUNG, canopy, tree
from art.scenes.indoors import HEIGHT, OAK, WIDTH, pool
from art.scenes.outdoors import bands, cloud, copse, ripples

LOBES = [(13, 15, 10, 6), (13, 7, 8, 6), (19, 13, 6, 6), (7, 13, 6, 6), (14, 17, 7, 5)]
GULLS = ((88, 14), (104, 24), (150, 12), (196, 34), (34, 46), (172, 26))


def land(easel: Easel) -> None:
    shore = easel.area("26,88 52,70 110,64 180,68 216,86 198,103 150,106 118,113 74,105 40,103")
    lagoon = grow(grow(grow(shore)))
    easel.fill(shift(lagoon, -7, 1) | shift(lagoon, 7, 1) | shift(lagoon, 0, 5), "E")
    easel.fill(grow(shift(shore, -2, 1) | shift(shore, 2, 1)), "W")
    easel.form(shore, "mnng")
    turf = easel.area("38,82 58,64 96,52 140,50 180,62 206,82 186,94 148,95 116,102 82,94 52,94")
    cliff = shift(turf, 0, 4)
    easel.form(cliff, "ijkk")
    easel.fill(cliff & ((easel.xs * 7 + easel.ys // 3 * 5) % 11 < 2), "j")
    easel.form(turf, "4567", 4)
    easel.tint(easel.area("60,68 98,52 140,52 160,64 110,72"), "6", "7")
    ripples(easel, turf, 420, "67", "56")
    easel.fill(easel.tube("119,66 116,76 128,86 122,103", 2, 4), "n")


def cabin(easel: Easel) -> None:
    easel.shade(easel.box(106, 66, 36, 3))
    easel.block(103, 50, 34, 16, OAK)
    easel.fill(easel.box(103, 50, 34, 16) & (easel.ys % 3 != 1), "e")
    easel.shade(easel.box(103, 50, 34, 4))
    roof = easel.form("105,37! 135,37! 141,51! 99,51!", "pqrs")
    easel.tint(roof & ((easel.ys % 4 == 0) | ((easel.xs + easel.ys // 4 * 3) % 6 == 0)), "r", "q")
    easel.block(128, 32, 4, 8, "GHIJ")
    easel.block(117, 56, 6, 10, "a234")
    easel.rect(121, 61, 1, 1, "z")
    for x in (107, 128):
        easel.block(x, 56, 5, 5, "gCDF")
    for x, y, radius in ((131, 28, 1.6), (134, 24, 2.2), (139, 21, 2.8)):
        easel.fill(easel.oval(x, y, radius + 0.5, radius), "W")


def fields(easel: Easel) -> None:
    easel.form("72,73! 110,73! 114,92! 62,89!", "kjjj")
    easel.form("134,73! 172,73! 184,88! 138,90!", "kjjj")
    cabbage, pumpkin, wheat = frames("scenery/crops")
    for row in range(3):
        for column in range(5):
            easel.stamp(pumpkin if row == 1 else cabbage, 73 + column * 8 - row * 3, 71 + row * 6)
        for column in range(8):
            easel.stamp(wheat, 134 + column * 5 + row * 2, 69 + row * 6)


def jetty(easel: Easel) -> None:
    easel.fill(easel.box(119, 112, 12, 9), "C")
    deck = easel.form("118,104! 127,104! 129,119! 116,119!", OAK, 1)
    easel.tint(deck & (easel.ys % 3 != 0), "d", "e")
    easel.form("133,113! 155,112! 151,119 136,119", "pqrs")
    easel.form(easel.oval(144, 113.5, 9, 1.5), "Wcbb")


def island() -> Sprite:
    easel = Easel(WIDTH, HEIGHT, "D")
    bands(easel, (8, "E"), (36, "F"))
    easel.fill(pool(easel, 56, 20, 14, 14), "F")
    easel.form(easel.oval(56, 20, 9, 9), "zWWW")
    for x, y, width in ((20, 38, 44), (206, 22, 46), (176, 50, 50), (72, 50, 26)):
        cloud(easel, x, y, width, "KW")
    easel.rect(0, 56, WIDTH, HEIGHT, "C")
    bands(easel, (64, "D"))
    ripples(easel, easel.ys > 55, 300, "CD", "DE")
    ripples(easel, easel.ys > 55, 70, "CDE", "FWW")
    land(easel)
    for x, y, tones in ((72, 36, GREEN), (144, 33, YOUNG), (163, 40, GREEN)):
        easel.shade(easel.oval(x + 16, y + 31, 11, 2.5))
        easel.stamp(tree(canopy(26, 23, LOBES, tones, x), grid("trees/trunk_thin"), 7), x, y)
    for x, y in ((55, 77), (192, 79), (66, 68)):
        copse(easel, x, y, 3.5, "235")
    for piece in (cabin, fields, jetty):
        piece(easel)
    gulls = frames("scenery/gull")
    for index, (x, y) in enumerate(GULLS):
        easel.stamp(gulls[index % 2], x, y)
    easel.tint(~pool(easel, 120, 67, 146, 82), "CDEF", "EEFW")
    easel.fill(~pool(easel, 120, 67, 158, 89), "W")
    return easel.art
