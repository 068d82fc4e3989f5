"""What moves in the kite game, the boat race and the riddles."""

from math import cos, sin, tau

import numpy as np

from art.easel import Easel
from art.fair.dressing import RED, piece
from art.fair.parts import person
from art.pixels import Sprite, outlined, parse, shift
from art.scenes.outdoors import cloud

CREWS = {
    RED: "passer_5 passer_1 passer_4 alf",
    "xyzr": "passer_6 passer_2 passer_3 passer_5",
    "345z": "passer_4 passer_3 passer_6 passer_2",
}
"""By the colours of their boat. The player's is first."""


def swallow() -> Sprite:
    easel = Easel(36, 32)
    tail = easel.form(easel.both("14,19! 18,22! 9,31! 10,24"), "#ABC", 1)
    easel.fill(tail & (easel.ys // 2 % 3 == 0), "W")
    wings = easel.form(easel.both("18,9! 9,6 1,7! 2,13 8,18 18,18!"), "pqrs", 1)
    easel.tint(wings & (abs(easel.xs - 17.5) > 13), "qrs", "ABC")
    easel.fill(easel.both(easel.oval(9.5, 12, 3, 3)), "W")
    easel.fill(easel.both(easel.oval(9.5, 12, 1.5, 1.5)), "y")
    body = easel.form(easel.oval(18, 15, 4.5, 8), "#KWW", 1)
    easel.fill(body & (easel.ys > 15) & (easel.ys % 2 == 0), "r")
    easel.form(easel.oval(18, 7, 5, 4.5), "#ABC", 1)
    easel.stamp(parse("...yy... ...xx... ........ .WW..WW. .W#..#W. ..RWWR.."), 14, 3)
    return easel.art


def drifting_cloud(width: int) -> Sprite:
    easel = Easel(60, 22)
    cloud(easel, 30, 18, width, "NW")
    return easel.art


def ring(front: bool) -> Sprite:
    """Half of a garland, so that a kite can pass between the two."""
    easel = Easel(28, 50)
    band = easel.oval(14, 25, 10, 22) & ~easel.oval(14, 25, 7, 18.5)
    easel.form(band, "1457" if front else "1345", 1)
    easel.shade(band & ((easel.xs + easel.ys) % 4 == 0))
    for n in range(10):
        x, y = 11.5 + 8.5 * cos((n + 0.5) / 10 * tau), 22.5 + 20 * sin((n + 0.5) / 10 * tau)
        easel.stamp(
            outlined(piece("blossom") if n % 2 else parse(".z. zWy .y.")), round(x), round(y)
        )
    easel.art[:, slice(0, 14) if front else slice(14, None)] = 0
    return easel.art


def arrow() -> Sprite:
    easel = Easel(20, 18)
    easel.form("1,9! 9,1! 9,6! 19,6! 19,12! 9,12! 9,17!", "#JKW", 1)
    easel.tint(easel.ys < 10, "K", "W")
    return easel.art


def drum() -> Sprite:
    easel = Easel(30, 28)
    barrel = easel.form(easel.oval(15, 15, 13.5, 11.5) | easel.oval(15, 22, 10, 4.5), "#qrs", 5)
    curve = easel.ys + (easel.xs - 14.5) ** 2 // 40
    easel.fill(barrel & np.isin(curve, (15, 24)) & (easel.xs % 3 == 0), "z")
    easel.form(easel.oval(15, 7.5, 11.5, 5.5), "cngW", 2)
    easel.fill(easel.oval(15, 7.5, 4, 2), "r")
    return easel.art


def big_lantern(lit: bool) -> Sprite:
    easel = Easel(32, 40)
    globe = easel.form(easel.oval(16, 17, 14, 12), "pwrs" if lit else "#pqr", 4)
    for across, down, key in ((11, 10, "x"), (8, 8, "y"), (4.5, 5.5, "z")) if lit else ():
        easel.fill(easel.oval(16, 17, across, down), key)
    for across in (4, 10):
        rib = easel.oval(16, 17, across, 12.5)
        easel.shade(globe & rib & ~(shift(rib, 1, 0) & shift(rib, -1, 0)))
    easel.rect(15, 0, 2, 4, "c")
    for y in (4, 28):
        easel.block(11, y, 10, 2, "cxyz")
    easel.block(14, 33, 4, 6, "pqrs")
    easel.block(15, 31, 2, 2, "cyyz")
    return easel.art


def _dragon(easel: Easel, paper: str) -> None:
    """The hull, from the curl of its tail to its jaws."""
    tones, trim = "#" + paper[:3], paper[3]
    for x, y in ((126, 9), (123, 14), (124, 20), (7, 12), (4, 18)):
        easel.form(f"{x + 6},{y - 2}! {x - 3},{y - 2}! {x + 6},{y + 5}!", "aefg", 1)
    easel.form(easel.tube("133,8 129,3 125,2", 1.4, 0.8), "aKWW", 1)
    body = easel.area("14,27! 70,29 126,27! 122,36! 22,36!")
    body |= easel.tube("22,31 9,28 9,18 13,11", 4.5, 1.5) | easel.tube(
        "120,31 134,30 130,18 135,12", 4.5, 4.5
    )
    easel.form(body, tones, 2)
    scales = parse("1...1 .111.") > 0
    for x in range(22, 120, 6):
        easel.stamp(scales * np.uint8(ord(trim)), x, 31 + x // 6 % 2)
    easel.fill(body & shift(~body, 0, 2) & (easel.ys > 25) & (abs(easel.xs - 70) < 56), "g")
    easel.fill(body & shift(~body, -2, 0) & (easel.xs > 128) & (easel.ys % 3 > 0), "g")
    easel.form("134,14! 147,18! 145,20 134,19!", tones, 1)
    easel.fill("138,13! 147,13! 145,17! 138,16!", "p")
    easel.form("130,7 137,5 141,9! 147,7! 149,13! 136,14 130,16", tones, 1)
    easel.stamp(parse("W.W.W.W"), 141, 14)
    easel.stamp(parse("#### WW#. WW#."), 135, 7)
    easel.rect(146, 9, 1, 1, "#")


def dragon_boat(paper: str, stroke: int) -> Sprite:
    easel, seats = Easel(152, 42), range(26, 96, 19)
    for x, name in zip(seats, CREWS[paper].split(), strict=True):
        easel.stamp(person(name, "right")[:22], x + stroke * 2, 8 + stroke)
    easel.stamp(piece("drum"), 108, 20)
    _dragon(easel, paper)
    wave = 35 + (easel.xs + stroke * 4) // 4 % 2
    easel.fill(easel.box(16, 0, 114, 41) & (easel.ys > wave) & (easel.ys < 39 + wave % 2), "A")
    easel.fill(easel.box(12, 0, 120, 41) & (easel.ys == wave), "F")
    easel.line(
        f"{stroke * 2},34 9,35 / {3 - stroke * 2},38 14,37 / 128,37 134,36 137,{33 + stroke}", "F"
    )
    for x in seats:
        hand, tip = x + 11 + stroke * 2, x + (19 if stroke else 3)
        shaft = easel.tube(f"{hand},25 {tip},37", 0.7, 0.7)
        easel.form(shaft | easel.tube(f"{(hand + 2 * tip) / 3},33 {tip},37", 1.4, 2), "aefg", 1)
        easel.stamp(parse("vu ut"), hand - 1, 25)
        easel.stamp(parse("W.....W .W...W. FWWFWWF .EFFFE."), tip - 3, 37)
    return easel.art
