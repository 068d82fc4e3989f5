"""The cabin on a fall evening, with the table laid for two."""

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite
from art.rooms.parts import IRON, PALE_OAK, flames, pile, small
from art.scenes.indoors import DARK_OAK, HEIGHT, OAK, WIDTH, books, floor, pool


def logs(easel: Easel) -> None:
    for y in range(96):
        easel.rect(0, y, WIDTH, 1, "cdddddccccba"[y % 12])
    course = easel.ys // 12
    easel.fill((easel.ys % 12 == 2 + course % 3) & ((easel.xs + course * 31) % 53 < 14), "e")
    easel.fill((easel.ys % 12 == 7) & ((easel.xs + course * 47) % 71 < 9), "b")
    floor(easel, 96)
    easel.block(-1, -1, WIDTH + 2, 6, DARK_OAK)


def window(easel: Easel) -> None:
    """The moon is full, and the lighthouse has one small light in it."""
    easel.block(96, 14, 48, 42, PALE_OAK)
    easel.block(100, 18, 40, 34, "aAAA")
    easel.rect(100, 36, 40, 7, "B")
    easel.form(easel.oval(109, 26, 4.5, 4.5), "LggW", 1)
    easel.fill(
        easel.box(104, 44, 10, 8) & (easel.ys % 2 == 0) & ((easel.xs + easel.ys) % 5 > 0), "M"
    )
    easel.fill("122,52! 126,46 140,44! 140,52!", "#")
    easel.fill("129,46! 130,29! 132,25! 134,29! 135,46!", "#")
    easel.rect(131, 29, 2, 2, "z")
    easel.rect(119, 18, 2, 34, "e")
    easel.rect(100, 34, 40, 1, "e")
    easel.block(93, 55, 54, 2, PALE_OAK)
    drapes = easel.form(easel.both("88,12! 103,12! 101,28 94,40! 97,56! 88,56!"), "1345")
    easel.tint(drapes & (easel.xs % 4 == 0), "4", "3")
    easel.block(85, 10, 70, 2, DARK_OAK)


def stove(easel: Easel) -> None:
    easel.block(213, 5, 7, 62, IRON)
    for x in (203, 227):
        easel.block(x, 98, 3, 6, IRON)
    easel.block(201, 70, 31, 28, IRON)
    easel.block(199, 67, 35, 3, IRON)
    easel.block(207, 77, 19, 15, "#aaa")
    flames(easel, 211, 92, 4, 0, 10)
    easel.stamp(small("kettle"), 201, 59)


def supper(easel: Easel, poured: bool) -> None:
    easel.shade(easel.oval(122, 121, 44, 6))
    for x in (90, 145):
        easel.block(x, 96, 5, 24, OAK)
    easel.block(84, 92, 72, 5, OAK)
    easel.form("92,74! 148,74! 157,92! 83,92!", "aeff", 1)
    easel.line("90,80 150,80 / 87,86 153,86", "e")
    for x in (105, 135):
        easel.shade(easel.oval(x + 1, 89, 8, 2))
        easel.form(easel.oval(x, 81, 9, 9) & (easel.ys > 80), "AJKW")
        easel.fill(easel.oval(x, 81, 9, 9) & (easel.ys == 85), "C")
        easel.form(easel.oval(x, 81, 9, 2.6), "AWWW", 1)
        easel.fill(easel.oval(x, 81, 7, 1.7), "x" if poured else "J")
        for dx in (-3, 2) if poured else ():
            easel.line(f"{x + dx},77 {x + dx - 2},73 {x + dx + 2},69 {x + dx},65", "K")
    easel.stamp(grid("scenery/lamp"), 116, 63)


def cabin_two_bowls(poured: bool = True) -> Sprite:
    easel = Easel(WIDTH, HEIGHT)
    logs(easel)
    easel.tint(pool(easel, 120, 70, 44, 34), "bcde", "cdef")
    for ring, key in enumerate("12324g434"):
        easel.fill(easel.oval(120, 121, 62 - ring * 3, 13 - ring), key)
    easel.shade(~pool(easel, 120, 70, 112, 78))
    window(easel)
    books(easel, 10, 30, 11)
    easel.block(7, 31, 52, 2, OAK)
    easel.stamp(small("hat"), 66, 18)
    for index in range(3):
        easel.stamp(frames("island_buildings/onions")[index % 2], 168 + index * 9, 6 + index % 2)
    easel.stamp(small("broom"), 4, 80)
    pile(easel, 18, 106, 4, 1)
    easel.stamp(grid("coast/logs"), 178, 90)
    stove(easel)
    supper(easel, poured)
    return easel.art
