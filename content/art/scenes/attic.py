"""Alf's room under the roof: the window is open and the wind has found his papers."""

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite
from art.scenes.indoors import DARK_OAK, HEIGHT, OAK, WIDTH, books, floor, pool, rainy_view

FLOOR_Y = 90
PAPERS = ((126, 55), (146, 46), (160, 62), (142, 76), (156, 93), (128, 98), (173, 38))


def gable(easel: Easel) -> None:
    easel.fill(easel.xs % 11 == 0, "i")
    easel.fill((easel.ys + easel.xs // 11 * 19) % 53 == 0, "i")
    easel.block(-1, FLOOR_Y - 4, WIDTH + 2, 4, DARK_OAK)
    roof = easel.both("0,0! 92,0! 0,66!")
    easel.shade(easel.both("0,0! 102,0! 0,74!"))
    easel.fill(roof, "h")
    easel.fill(roof & ((easel.ys + (120 - abs(easel.xs - 120)) * 66 // 92) % 9 == 0), "a")
    easel.form(easel.both("0,62! 86,0! 96,0! 0,69!"), DARK_OAK)
    easel.form(easel.both("0,24! 34,0! 42,0! 0,30!"), "abbc")
    easel.block(78, 5, 84, 4, DARK_OAK)


def window(easel: Easel) -> None:
    easel.block(99, 17, 42, 44, OAK)
    rainy_view(easel, 102, 20, 36, 39)
    easel.form("86,14! 100,19! 100,59! 86,64!", OAK, 1)
    easel.fill("89,19! 98,22! 98,37! 89,37!", "C")
    easel.fill("89,40! 98,40! 98,56! 89,59!", "C")
    easel.line("91,30 95,24 / 91,52 96,45 / 93,53 96,49", "E")
    easel.block(97, 60, 46, 2, OAK)
    easel.form("132,15! 144,15! 148,27 160,33 169,31! 166,40 158,42 155,49! 141,42 134,30", "GIJK")
    easel.line("137,16 139,30 153,44 / 141,16 145,30 161,38", "I")
    easel.block(95, 13, 52, 1, DARK_OAK)
    easel.line("108,63 108,65 / 118,63 118,64 / 104,60 112,60 / 120,60 125,60", "E")


def desk(easel: Easel) -> None:
    easel.shade(easel.box(90, 74, 64, 24))
    for x in (90, 146):
        easel.block(x, 76, 3, 20, DARK_OAK)
    easel.block(90, 75, 59, 6, DARK_OAK)
    easel.rect(117, 77, 4, 1, "y")
    easel.form("92,67! 147,67! 152,74! 87,74!", "adee", 1)
    easel.form("110,68! 123,68! 125,73! 108,73!", "HJWW", 1)
    easel.line("112,69 120,69 / 111,71 118,71", "I")
    easel.block(135, 67, 4, 4, "#AAB")
    easel.line("137,66 141,59 / 139,65 142,60", "W")
    easel.stamp(grid("scenery/lamp")[:13], 92, 59)


def bed(easel: Easel) -> None:
    easel.shade(easel.box(8, 94, 68, 12))
    easel.block(5, 66, 5, 38, OAK)
    easel.block(11, 85, 58, 13, "GJKW")
    easel.form("11,76 28,76 30,87 11,87", "GJKW")
    quilt = easel.form("27,81! 48,79 69,82! 69,100! 48,102 27,100!", "ABCD")
    check = (easel.xs // 7 + easel.ys // 6) % 2 == 0
    easel.tint(quilt & check, "BCD", "DEF")
    easel.shade(quilt & (easel.ys > 90))
    easel.block(26, 81, 5, 19, "GJKW")
    easel.block(68, 78, 5, 26, OAK)
    for x, y in ((7.5, 64), (70.5, 76)):
        easel.form(easel.oval(x, y, 3, 3), OAK)


def closet(easel: Easel) -> None:
    easel.shade(easel.box(194, 58, 38, 43))
    easel.block(190, 56, 36, 42, DARK_OAK)
    for x in (193, 210):
        easel.block(x, 60, 13, 33, "accd")
    easel.rect(204, 76, 1, 3, "y")
    easel.rect(211, 76, 1, 3, "y")
    easel.block(188, 54, 40, 2, OAK)
    books(easel, 191, 53, 4)


def attic() -> Sprite:
    easel = Easel(WIDTH, HEIGHT, "j")
    gable(easel)
    floor(easel, FLOOR_Y)
    easel.tint(pool(easel, 100, 66, 52, 44), "ijbc", "jkcd")
    easel.tint(pool(easel, 96, 64, 22, 20), "jk", "kl")
    easel.tint(~pool(easel, 112, 66, 104, 58), "ijbcd", "hiabc")
    for inset, key in enumerate("1232m232"):
        easel.fill(easel.oval(120, 118, 48 - inset * 3.5, 13 - inset * 1.2), key)
    easel.block(58, 46, 16, 12, OAK)
    easel.rect(60, 48, 12, 8, "E")
    easel.fill("60,56! 60,53 66,50 72,54 72,56!", "4")
    for piece in (window, desk, bed, closet):
        piece(easel)
    sheets = frames("scenery/paper")
    for index, (x, y) in enumerate(PAPERS):
        easel.stamp(sheets[2 if y > FLOOR_Y else index % 2], x, y)
    return easel.art
