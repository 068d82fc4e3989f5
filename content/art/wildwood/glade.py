"""The great prowler, and the glade behind the guild where it ends up."""

from itertools import product
from math import cos, sin
from random import Random

import numpy as np

from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, blit, parse, placed, recolour, shift
from art.plants.bare import bare_tree
from art.plants.foliage import GREEN, canopy
from art.seasons import LEAF
from art.sheets.fall import GOLD
from art.wildwood import prowler

PALE = "#HIJ"
TINES = (
    (((3, 0), (8, 9), (6, 21)), 1.9),
    (((7, 8), (12, 11), (14, 17)), 1.4),
    (((7, 12), (4, 14), (3.5, 16)), 1.2),
)
"""Of one antler: a path across and up, and its girth."""
STONES = (
    ("2,31! 3,9 6,2! 13,3 16,12 18,31!", "8,9 8,22 / 8,9! 11,12! 8,15! 11,20!"),
    ("1,31! 2,16 4,8! 12,6! 17,11 18,31!", "9,12! 12,16! 9,20! 6,16! 9,12! / 9,20 9,23"),
    ("3,31! 2,12 5,5! 9,7! 14,2! 17,16 17,31!", "9,11 9,23 / 6,12! 9,16! 12,12!"),
)
"""The outline of each, and its rune."""
CROWN = [(41, 44, 30, 14), (41, 17, 18, 13), (61, 26, 15, 12), (21, 26, 15, 12), (41, 31, 16, 12)]
CROWN += [(67, 43, 11, 11), (14, 43, 11, 11), (54, 49, 14, 11), (29, 48, 14, 11)]


def antlers(easel: Easel, x: int, y: int) -> None:
    """Of dead wood, from a brow at this point."""
    for side, tones in ((1, "ajkl"), (-1, "aklm")):
        wood = np.zeros(easel.art.shape, np.bool_)
        for tine, girth in TINES:
            path = " ".join(f"{x + side * across},{y - up}" for across, up in tine)
            wood |= easel.tube(path, girth, 0.8)
        easel.form(wood, tones, 1)


def mane(easel: Easel, x: int, y: int, radius: int) -> None:
    """Two rings of locks, swept back from the face."""
    for reach, tones, twist in ((radius, "GIJK", 0.0), (radius - 4, "IKWW", 0.3)):
        locks = easel.oval(x, y, reach * 0.62, reach * 0.7)
        for turn in np.arange(-2.0, 2.5, 0.56) + twist:
            corners = ((turn - 0.5, reach * 0.55), (turn, reach + 1), (turn + 0.5, reach * 0.55))
            spots = (f"{x + far * cos(it) * 0.9},{y + far * sin(it)}!" for it, far in corners)
            locks |= easel.area(" ".join(spots))
        easel.form(locks, tones, 1)


def great_prowler(dip: int, stride: int, gape: int) -> Sprite:
    """A prowler gone grey, with a mane and antlers."""
    easel = Easel(60, 52)
    easel.stamp(recolour(prowler.alive(dip, stride, gape), "GHI", "HIJ"), 4, 14)
    for x, top in ((31, 15), (37, 18), (43, 21)):
        spine(easel, x, top + dip)
    mane(easel, 22, 31 + dip, 13)
    antlers(easel, 17, 27 + dip)
    easel.stamp(recolour(prowler.head(dip, gape), "GHI", "HIJ"), 4, 14)
    return easel.art


def spine(easel: Easel, x: int, top: int) -> None:
    easel.form(f"{x - 3},{top + 7}! {x + 3},{top}! {x + 3},{top + 8}!", "#APQ", 1)


def asleep(breath: int) -> Sprite:
    """Curled up, with its chin on its paws."""
    easel, rise = Easel(68, 50), -breath
    for x, top in ((36, 16), (43, 14), (50, 16), (56, 20)):
        spine(easel, x, top + rise)
    back = easel.form(f"20,46! 20,{27 + rise} 40,{19 + rise} 58,{23 + rise} 64,36 61,46!", PALE, 3)
    easel.tint(back & (easel.ys > 40), "IJ", "HI")
    easel.line(f"38,{24 + rise} 40,28 39,33 / 44,{23 + rise} 46,27 / 50,{24 + rise} 51,27", "H")
    haunch = easel.oval(52, 37, 9, 8) | easel.tube("50,43 42,43", 2.6, 2.4)
    easel.form(haunch, "GHIJ", 3)
    tail = easel.form(
        easel.tube("63,36 65,45 55,46 44,46", 2, 3) | easel.area("45,43! 35,46! 45,49!"), PALE, 1
    )
    easel.tint(tail & (easel.xs + easel.ys % 2 * 2 < 46), "HIJ", "JKW")
    mane(easel, 23, 33, 17)
    for path in ("20,43 5,44", "29,45 15,46.5"):
        easel.form(easel.tube(path, 2.8, 2.2), PALE, 1)
    easel.line("3,45 4,45 / 3,43 4,43 / 13,47 14,47 / 13,45 14,45", "W")
    antlers(easel, 17, 28)
    for ear in ("8,32! 5,23! 14,28!", "20,28! 28,23! 26,33!"):
        easel.form(ear, "#HPJ", 1)
    easel.form("17,26 26,29 28,37! 22,39 19,43 11,43 10,39 6,37! 8,29", PALE, 2)
    easel.fill("15,33 18,35 20,42 10,42 12,35", "K")
    easel.line("9,34 10,35! 12,35 / 19,35 21,35! 23,34 / 12,41 14,41! 15,40! 16,41! 18,41", "#")
    easel.stamp(parse("#H## .##."), 13, 38)
    easel.line("15,29 15,31 / 18,29 18,31", "H")
    easel.rect(11, 42, 1, 2, "W")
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


def bole() -> Sprite:
    """Forked above and rooted below, with a comb in its hollow."""
    easel = Easel(82, 54)
    wood = easel.tube("41,42 40,28 41,20", 14, 11.5)
    for limb in ("34,20 27,10 20,2", "41,16 42,1", "48,20 55,10 62,3"):
        wood |= easel.tube(limb, 6, 2.2)
    wood &= easel.ys < 48
    for root in (
        "33,34 27,46 14,49",
        "49,34 55,46 68,48",
        "36,40 33,48 27,51",
        "46,40 48,48 53,51",
    ):
        wood |= easel.tube(root, 5.5, 1.5)
    easel.form(wood, "abcd", 6)
    easel.fill(wood & shift(~wood, 4, 0) & easel.keyed("c"), "d")
    easel.fill(wood & shift(~wood, 1, 1) & (easel.xs < 44), "e")
    flare = 1 + (easel.ys - 30).clip(0) ** 2 / 330 + (14 - easel.ys).clip(0) / 16
    grain = (easel.xs - 41) / flare + np.sin(easel.ys / 4 + easel.xs // 5) * 0.7
    easel.tint(wood & (grain % 4.5 < 1) & ((easel.ys + grain // 4.5 * 5) % 13 < 10), "bcd", "abc")
    easel.line("41,42 40,47 / 30,43 25,48 / 52,43 57,48", "a", "bcde")
    easel.form(easel.oval(41, 27, 10, 12), "bcde", 2)
    easel.fill(easel.oval(41, 27, 8, 10), "a")
    comb = easel.oval(38, 24, 3.5, 5.5) | easel.oval(43, 26, 4, 7.5)
    easel.fill(comb, "y")
    cells = (easel.ys % 3 > 0) & ((easel.xs + easel.ys // 3 * 2) % 4 > 1)
    easel.fill(comb & cells, "w")
    easel.tint(comb & (easel.xs + easel.ys < 65), "yw", "zx")
    easel.stamp(parse("zyyyx .zy.x .y... .x..."), 41, 36)
    for x, y in ((22, 45), (55, 43), (29, 34)):
        easel.stamp(parse("..775. .75544 5443.3"), x, y)
    return easel.art


def bee_tree(season: str) -> list[Sprite]:
    """The bees circle it, but for the winter, when they stay in."""
    easel, rng = Easel(82, 106), Random(3)
    if season == "winter":
        for x, y, seed in ((20, 7, 4), (-1, 10, 1), (39, 11, 2)):
            easel.stamp(bare_tree(44, 48, grid("trees/trunk_small")[6:10], seed), x, y)
        easel.stamp(recolour(bole(), "3457", "MNOO"), 0, 52)
        return [easel.art]
    easel.stamp(bole(), 0, 52)
    crown = canopy(82, 64, CROWN, GREEN, 4)
    easel.shade(shift(placed(82, 106, (crown, 0, 0)) > 0, 0, 4))
    easel.stamp(recolour(crown, LEAF, GOLD) if season == "fall" else crown, 0, 0)
    for _ in range(40):
        x, y = rng.randrange(8, 74), rng.randrange(8, 56)
        if easel.keyed("45678")[y, x]:
            easel.stamp(parse(".W. Wzy .y."), x - 1, y - 1)
    shown = [easel.art.copy() for _ in range(8)]
    for beat, bee in product(range(8), range(4)):
        turn = beat * np.pi / 4 * (-1) ** bee + bee * 1.7
        x, y = 39 + round((17 + bee * 3) * cos(turn)), 72 + bee * 3 + round(5 * sin(turn))
        blit(shown[beat], parse(".WW. zaza yaya"), x, y)
    return shown


def moonbells() -> Sprite:
    """Three bells, on stems too fine for an outline."""
    easel = Easel(22, 20)
    easel.line("11,18 11,4 9,1 7,3 / 12,18 14,8 17,6 18,8 / 10,18 8,11 5,9 3,11", "3")
    easel.stamp(parse("7.......7 47.5..574 .4454544. ..33333.."), 7, 16)
    for x, y in ((4, 2), (15, 7), (0, 10)):
        easel.stamp(grid("island_forest/bell"), x, y)
    return easel.art


def standing_stone(build: int) -> Sprite:
    easel = Easel(20, 32)
    shape, rune = STONES[build]
    stone = easel.form(shape, "GHIJ", 4)
    easel.tint(stone & shift(~stone, 3, 2), "IJ", "JK")
    easel.shade(stone & ((easel.xs * 5 + easel.ys * 3 + build) % 23 == 0))
    easel.fill(shift(easel.trace(rune), 1, 1), "G")
    easel.line(rune, "F")
    moss = stone & (easel.ys > 25 + 2.5 * np.sin(easel.xs * 0.7 + build * 2))
    easel.tint(moss, "HIJK", "3457")
    return easel.art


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
