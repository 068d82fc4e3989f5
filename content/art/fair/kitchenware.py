"""What stands on the contests' tables, and a dumpling at each stage of its folding."""

from math import cos, pi, sin
from random import Random

import numpy as np

from art.easel import Easel
from art.pixels import Mask, Sprite, grow, parse, shift

DOUGH, FOLDS = "kKWW", 7


def board() -> Sprite:
    """With flour swept round it by hand."""
    easel = Easel(152, 88)
    top = easel.box(7, 1, 138, 80) | easel.box(1, 7, 150, 68)
    top |= easel.both(easel.oval(7, 7, 6, 6) | easel.oval(7, 75, 6, 6))
    easel.form(top | shift(top, 0, 5), "acdd", 2)
    easel.fill(top, "e")
    wave = easel.ys + 2 * np.sin(easel.xs / 21 + easel.ys / 9) + np.sin(easel.xs / 8)
    easel.fill(top & (wave % 7 < 1) & ((easel.xs + wave // 7 * 29) % 60 < 44), "d")
    easel.fill(top & ~(shift(top, 1, 1) & shift(top, 0, -1)), "f")
    swept = easel.tube("24,56 40,14 100,18", 9, 6) | easel.tube("44,66 120,72 128,30", 5, 9)
    chequer = (easel.xs + easel.ys) % 2 == 0
    easel.tint(swept | grow(grow(swept)) & chequer, "de", "lm")
    easel.tint(~grow(grow(grow(~swept))) & (wave % 5 < 3), "lm", "nn")
    easel.fill(grow(swept) & (np.random.default_rng(1).random(top.shape) < 0.05), "W")
    for x, y in ((16, 62), (128, 16), (132, 64), (22, 14)):
        easel.stamp(parse("..WW..W .WWWW.. WWWKKK. W..K..."), x, y)
    return easel.art


def steamer() -> Sprite:
    easel = Easel(102, 94)
    rim = easel.oval(51, 41, 49, 39)
    wall = easel.form(np.any([shift(rim, 0, n) for n in range(13)], axis=0), "adef", 14)
    for drop in (4, 9):
        easel.shade(wall & shift(rim, 0, drop + 1) & ~shift(rim, 0, drop))
    easel.fill(wall & shift(rim, 0, 8) & ~shift(rim, 0, 5) & (easel.xs % 14 < 2), "b")
    easel.form(rim, "cffg", 1)
    inside, floor = easel.oval(51, 41, 44, 34.5), easel.oval(51, 47, 43, 33)
    easel.form(inside, "cddc", 1)
    easel.fill(inside & floor, "f")
    easel.fill(inside & floor & (easel.xs % 7 == 5), "e")
    easel.fill(inside & floor & (easel.xs % 7 == 6), "c")
    easel.shade(inside & floor & ~shift(floor, 4, 3))
    leaf = easel.oval(51, 47, 33, 24)
    for n in range(15):
        leaf |= easel.oval(51 + 31 * cos(n * 0.42), 47 + 22 * sin(n * 0.42), 6, 5)
    easel.form(leaf & inside, "4578", 2)
    veins = (
        f"{x},47 {x + 8},{47 + side * 10} {x + 18},{47 + side * 19}"
        for x in (22, 38, 54)
        for side in (-1, 1)
    )
    easel.line("/".join(("16,47 50,46 82,47", *veins)), "8")
    return easel.art


def _filling(easel: Easel, heap: Mask) -> None:
    """Minced, with chives."""
    rng = Random(2)
    easel.form(heap, "cttu", 3)
    inner = heap & ~grow(grow(~heap))
    spots = list(zip(easel.xs[inner].tolist(), easel.ys[inner].tolist(), strict=True))
    for x, y in rng.sample(spots, len(spots) // 11):
        easel.stamp(
            parse(rng.choice((".uu uud", "vu. .dd", "uv. uud", "54 .3", ".u ud"))), x - 1, y - 1
        )


def bowl() -> Sprite:
    easel = Easel(66, 50)
    easel.block(23, 42, 20, 5, "GJKK")
    body = easel.form(easel.oval(32, 20, 29, 25) & (easel.ys > 19), "GJKW", 8)
    curve = easel.ys - 14 * np.sqrt((1 - ((easel.xs - 32) / 30) ** 2).clip(0))
    easel.tint(body & (abs(curve - 24.5 - np.sin(easel.xs / 1.6) * 1.5) < 0.9), "JKW", "ABC")
    easel.form(easel.oval(32, 20, 29, 14), "GKWW", 1)
    easel.fill(easel.oval(32, 20, 26, 11.5), "J")
    _filling(easel, easel.oval(32, 22, 23, 8.5) | easel.oval(30, 17, 15, 9))
    for end in ("58,2", "63,6"):
        easel.form(easel.tube(f"39,19 {end}", 0.7, 1.2), "pqrs", 1)
    return easel.art


def wrappers() -> Sprite:
    easel = Easel(38, 26)
    for x, y in ((19, 16), (17, 13), (20, 10)):
        easel.form(easel.oval(x, y, 15.5, 8), DOUGH, 2)
    return easel.art


def rolling_pin() -> Sprite:
    easel = Easel(76, 48)
    easel.form(easel.tube("5,12 70,42", 2.2, 2.2), "acde", 1)
    pin = easel.form(easel.tube("18,18 57,36", 5.5, 5.5), "aefg", 4)
    easel.fill(pin & easel.trace("19,16 38,25 / 43,27 52,31"), "W")
    return easel.art


def plate() -> Sprite:
    easel = Easel(42, 14)
    easel.fill(easel.oval(22, 9, 19, 5), "J")
    easel.form(easel.oval(21, 6, 19, 5), "ABCD", 1)
    easel.form(easel.oval(21, 6, 14, 3), "ONNM", 1)
    return easel.art


def cup() -> Sprite:
    easel = Easel(26, 29)
    easel.form(easel.both(easel.tube("7,5 1,4 2,13 9,14", 1, 1)), "cxyz", 1)
    easel.block(7, 24, 12, 4, "abcd")
    gold = easel.oval(13, 4, 7.5, 13) & (easel.ys > 2) | easel.box(12, 15, 2, 8)
    easel.form(gold | easel.box(9, 22, 8, 2), "cxyz", 3)
    easel.block(5, 2, 16, 1, "cyzz")
    easel.line("9,6 9,10 10,12", "W")
    return easel.art


def _pleats(easel: Easel, x: int, y: int, half: int, count: int, tall: int) -> None:
    """The first `count` of a crest that arches over this point."""
    for n in reversed(range(count)):
        turn = pi * (0.86 - 0.72 * n / (FOLDS - 1))
        left, top = x + half * cos(turn), y - tall * sin(turn)
        lean = -cos(turn)
        path = f"{left},{top} {left + 1 + lean * 2},{top + tall * 0.3}"
        path += f" {left + lean * half / 4},{top + tall * 0.55}"
        lobe = easel.tube(path, half / 7.5, half / 16)
        easel.fill(grow(lobe) & (easel.art == 0), "k")
        easel.fill(shift(lobe, 1, 0) & ~lobe & easel.keyed("KW"), "J")
        easel.fill(lobe, "W")


def wrapper(closed: int) -> Sprite:
    """From flat (0) to pinched shut (`FOLDS`)."""
    easel, share = Easel(88, 60), closed / FOLDS
    edge = 14 + 64 * share if closed else 0
    shut = easel.xs + (easel.ys - 30) ** 2 / 40 < edge + 8 * (closed == FOLDS)
    plump = easel.area("7,38! 18,17 44,11 70,17 81,38! 66,49 44,52 22,49")
    if closed < FOLDS:
        flat = easel.oval(44 + 12 * share, 31, 40 - 14 * share, 25 - 4 * share)
        easel.form(flat, DOUGH, 3)
        easel.shade(easel.oval(47, 33, 20, 11))
        _filling(easel, easel.oval(45, 31, 19, 10) | easel.oval(43, 27, 11, 8))
    if closed:
        skin = easel.form(plump & shut if closed < FOLDS else plump, DOUGH, 2)
        easel.fill(skin & ~shift(plump, -4, -7), "K")
        easel.fill(skin & ~shift(plump, -1, -2), "J")
        _pleats(easel, 44, 36, 33, closed, 23)
    return easel.art


def dumpling(mark: int) -> Sprite:
    """Burst, lopsided or perfect."""
    easel = Easel(36, 24)
    shapes = (
        "2,17! 9,9 20,11 33,14! 28,21 9,22",
        "3,17! 7,6 17,6 31,16! 26,22 10,22",
        "2,16! 8,6 18,4 28,6 34,16! 27,22 9,22",
    )
    skin = easel.form(shapes[mark], DOUGH, 2)
    easel.fill(skin & ~shift(skin, -2, -3), "K")
    if mark:
        _pleats(easel, 15 + mark * 3 // 2, 16, 10 + 2 * mark, 4 if mark == 1 else FOLDS, 11)
    else:
        _filling(easel, easel.oval(16, 12, 7, 4) | easel.oval(29, 20, 3, 2))
        easel.form("6,13! 9,5! 13,9! 15,16! 22,13! 25,7! 27,15! 16,19", DOUGH, 1)
        easel.stamp(parse("54...4 .3.54. ....3."), 15, 9)
    return easel.art
