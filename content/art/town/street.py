"""What stands about in the streets and on the quay."""

import numpy as np

from art.building import materials as m
from art.building.materials import masonry
from art.building.roofs import roof
from art.building.site import Site
from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, outlined, parse, recolour, shift
from art.plants.foliage import leaves


def fountain(frame: int) -> Sprite:
    easel = Easel(80, 66)
    side = easel.oval(40, 47, 38, 18) | easel.box(2, 39, 76, 8)
    easel.form(side, m.GREY)
    masonry(easel, side, "HIJJ", 1)
    easel.shade(side & (easel.xs > 58))
    rim = easel.form(easel.oval(40, 39, 38, 18), "GJKW", 1)
    angle = np.arctan2((easel.ys - 39) * 2, easel.xs - 40)
    easel.fill(rim & (angle * 16 / np.pi % 2 < 0.13), "J")
    pool = easel.form(easel.oval(40, 39, 32, 13.5), "HIII")
    water = pool & easel.oval(40, 43, 33, 14)
    easel.fill(water, "C")
    easel.fill(water & easel.oval(41, 45, 32, 13), "D")
    reach = np.hypot(easel.xs - 39.5, (easel.ys - 42) * 2.4)
    easel.fill(water & ((reach - frame * 2.5) % 10 < 1.3) & (easel.xs % 7 > 1), "E")
    for x, y in ((19, 45), (55, 48), (62, 41)):
        easel.rect(x, y, 2, 1, "z")
    easel.form(easel.oval(40, 42, 8, 3.5) | easel.box(37, 26, 6, 16), m.PALE)
    easel.form(easel.oval(40, 23, 14, 8) & (easel.ys > 21), m.PALE, 4)
    easel.form(easel.oval(40, 21, 15, 5), "GJKW", 1)
    easel.fill(easel.oval(40, 21, 12, 3), "D")
    easel.form(easel.oval(40, 12, 4, 3) | easel.box(38, 12, 4, 10), m.PALE, 1)
    jets = easel.both(easel.trace("39,9 38,0 32,2 30,21/26,23 22,26 21,42/33,26 31,31 31,46"))
    jets |= np.roll(jets, 1, 1) & (easel.ys > 8)
    easel.fill(jets, "E")
    easel.fill(jets & ((easel.ys - frame * 2) % 8 < 4), "W")
    for x, y in ((21, 43), (58, 43), (31, 47), (48, 47)):
        easel.fill(easel.oval(x + 1, y, 2 + (frame + x) % 2 * 1.5, 1.4), "F")
    return easel.art


def lamp() -> Sprite:
    easel = Easel(12, 38)
    easel.block(5, 10, 2, 22, m.IRON)
    easel.block(4, 28, 4, 7, m.IRON)
    easel.block(3, 35, 6, 2, m.IRON)
    easel.rect(2, 14, 8, 1, "#")
    easel.stamp(grid("town/lantern"), 1, 0)
    return easel.art


def bench() -> Sprite:
    easel = Easel(30, 20)
    for x in (3, 25):
        easel.block(x, 2, 2, 17, m.IRON)
    for y, tall, tones in ((1, 3, m.PINE), (5, 3, m.PINE), (11, 4, "bdfg")):
        easel.block(1, y, 28, tall, tones)
    return easel.art


def planter(bloom: int | None) -> Sprite:
    easel = Easel(18, 21)
    easel.form("3,11! 15,11! 13,20! 5,20!", "bqrs")
    easel.block(2, 11, 14, 2, "brsu")
    easel.form(easel.oval(9, 7, 6, 4), "1223")
    leaves(easel, easel.oval(9, 6, 6, 4), bloom or 0, bloom)
    return easel.art


def notice_board(winter: bool) -> Sprite:
    easel = Site(34, 34, winter)
    for x in (3, 28):
        easel.block(x, 6, 3, 27, m.OAK)
    easel.block(4, 9, 26, 17, "bcde")
    for x, y, tones in ((7, 13, "cKWW"), (15, 15, "cfgg"), (22, 12, "cKWW")):
        easel.block(x, y, 6, 8, tones)
        easel.line(f"{x + 1},{y + 3} {x + 4},{y + 3}/{x + 1},{y + 5} {x + 3},{y + 5}", "I")
        easel.rect(x + 2, y, 1, 1, "r")
    roof(easel, 0, 34, 0, 8, m.TILES, 3)
    return outlined(easel.art)


def washing(frame: int) -> Sprite:
    easel = Easel(64, 32)
    for x in (3, 59):
        easel.block(x, 2, 2, 29, m.PINE)
    easel.line("5,4 32,9 58,4", "b")
    cloths = ((9, 6, 14, 15, "HKWW"), (27, 8, 8, 10, "pqrs"), (39, 7, 9, 13, "ACDE"))
    for index, (x, y, wide, long, tones) in enumerate((*cloths, (52, 6, 3, 7, "bxyz"))):
        sway, right = (0, 1, 2, 1)[(frame + index) % 4], x + wide
        hem = f"{right + sway},{y + long}! {x + sway},{y + long}!"
        easel.form(f"{x},{y}! {right},{y}! {hem}", tones)
        for peg in (x, right - 1):
            easel.rect(peg, y - 2, 1, 3, "f")
    return easel.art


def cart(load: str) -> Sprite:
    """A handcart of "flowers" or of hay."""
    easel = Easel(40, 32)
    easel.form(easel.tube("28,19 38,16", 1, 1), m.PINE, 1)
    easel.block(27, 22, 2, 8, m.OAK)
    heap = easel.form(easel.oval(17, 11, 14, 8), "cefg", 3)
    if load == "flowers":
        for index in range(3):
            leaves(easel, easel.oval(8 + index * 9, 9 - index % 2 * 2, 6, 6), index, index * 2 % 5)
    else:
        for index in range(34):
            x, y = 3 + index * 11 % 27, 3 + index * 5 % 11
            if heap[y + 1, x]:
                easel.line(f"{x},{y} {x + (x - 16) // 5},{y + 3}", "gde"[index % 3])
        easel.line("10,4 8,1/18,3 19,0/25,5 28,2", "e")
    for y in (14, 19):
        easel.block(2, y, 30, 4, m.PINE)
    wheel = easel.oval(14, 24, 7, 7)
    easel.line("8,24 19,24/14,18 14,29/10,20 18,28/10,28 18,20", "b")
    easel.form(wheel & ~easel.oval(14, 24, 5.4, 5.4), "acde", 0)
    easel.block(13, 23, 2, 2, m.IRON)
    return easel.art


def nets() -> Sprite:
    easel = Easel(46, 32)
    net = easel.area("4,4! 42,4! 41,24 30,20 18,28 5,22")
    easel.fill(net & (((easel.xs + easel.ys) % 4 == 0) | ((easel.xs - easel.ys) % 4 == 0)), "n")
    for x in (2, 42):
        easel.block(x, 1, 2, 30, m.OAK)
    easel.block(1, 3, 44, 2, m.PINE)
    for x, y in ((8, 9), (26, 12)):
        easel.stamp(grid("town/fish"), x, y)
    for x, y in ((8, 23), (19, 26), (30, 22), (38, 22)):
        easel.form(easel.oval(x, y, 2, 2), "prsu", 1)
    return easel.art


def sloop(frame: int) -> Sprite:
    easel = Easel(60, 56)
    easel.fill(easel.oval(30, 51, 27, 4), "B")
    easel.form(easel.oval(29, 41, 25, 5), "abcf", 1)
    easel.block(27, 2, 2, 41, m.OAK)
    sail = easel.form("26,5! 12,20 6,34! 26,34!", "HKWW", 3)
    easel.tint(sail & (abs(easel.ys - 25) < 3), "KW", "qr")
    easel.form("31,9! 44,22 51,35! 31,33!", "HKWW", 2)
    easel.fill(f"29,1! 38,{2 + frame * 2}! 29,6!", "r")
    hull = easel.form("3,41! 28,47 58,38! 50,52 28,53 8,52", "ABCg", 2)
    easel.tint(hull & (easel.ys == 49), "BC", "KW")
    easel.fill((easel.ys == 53) & ((easel.xs + frame * 3) % 7 > 2) & (abs(easel.xs - 29) < 22), "F")
    return easel.art


def mosaic() -> Sprite:
    """Rings of brick and a compass rose, for the fountain to stand on."""
    easel = Easel(132, 84)
    across, down = easel.xs - 65.5, (easel.ys - 41.5) * 1.58
    reach, turn = np.hypot(across, down), np.arctan2(down, across) / np.pi + 1
    easel.fill(reach < 65, "I")
    easel.fill(reach < 63.5, "t")
    easel.fill((reach < 63.5) & ((turn * 24).astype(int) % 3 == 0), "u")
    easel.fill((reach < 63.5) & (turn * 24 % 1 < 0.16), "k")
    easel.fill(reach < 57, "k")
    easel.fill(reach < 55.5, "n")
    ray = turn * 8 % 1 - 0.5
    easel.fill(reach < 55 - abs(ray) * 34, "J")
    easel.fill((reach < 55 - abs(ray) * 34) & (ray > 0), "I")
    return easel.art


def bunting(frame: int) -> Sprite:
    """Long enough to hang between lamps six tiles apart."""
    easel = Easel(96, 20)
    sag = np.round(10 - 10 * ((easel.xs - 47.5) / 48) ** 2).astype(int)
    for index, x in enumerate(range(6, 88, 8)):
        flag = parse("aaaab aaaab .aab. .aab. " + ("..b..", "...b.")[(index + frame) % 2])
        easel.stamp(recolour(flag, "ab", ("rq", "yx", "CB", "43")[index % 4]), x, sag[0, x + 2] + 1)
    easel.fill(easel.ys == sag, "b")
    return easel.art


def parasol() -> Sprite:
    easel = Easel(44, 44)
    for x in (2, 35):
        easel.block(x + 1, 37, 5, 5, m.OAK)
        easel.block(x, 35, 7, 3, m.PINE)
    easel.block(20, 35, 4, 8, m.OAK)
    easel.form(easel.oval(22, 32, 11, 5), "bdfg", 1)
    easel.block(21, 12, 2, 20, m.OAK)
    easel.block(14, 29, 3, 3, "BEWW")
    easel.block(26, 30, 4, 2, "bxyz")
    top = easel.form("22,1! 35,6 43,16! 22,21 1,16! 9,6", "pKWW")
    easel.tint(top & ((easel.xs - 22) * 2 // (easel.ys + 3) % 2 == 0), "KW", "qr")
    easel.shade(top & ~shift(top, 0, -2))
    return easel.art
