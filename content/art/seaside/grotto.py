"""What stands, hangs and shines in the sea caves."""

import numpy as np

from art.easel import Easel
from art.pixels import Sprite, grow, shift

BLUE, VIOLET, CLEAR = "ACDEF", "APQRY", "GMNOW"
Shard = tuple[int, int, int, int]
"""The x of its foot, the x and y of its tip, and its half width."""


def _shards(e: Easel, foot: int, shards: tuple[Shard, ...], tones: str) -> None:
    outline, shadow, body, light, glint = list(tones)
    for x, tip, top, half in shards:
        neck = top + half + 1
        whole = e.area(
            f"{x - half},{foot}! {tip - half},{neck}! {tip},{top}! {tip + half},{neck}! "
            f"{x + half},{foot}!"
        )
        across = e.xs + 0.5 - (tip + (x - tip) * (e.ys - neck).clip(0) / (foot - neck))
        e.fill(grow(whole), outline)
        e.fill(whole, body)
        e.fill(whole & (across > half / 3), shadow)
        e.fill(whole & (across < -half / 3), light)
        e.fill(whole & (e.ys <= neck) & (across < 0.5), glint)


def crystals(tones: str) -> Sprite:
    e = Easel(22, 24)
    _shards(e, 20, ((11, 12, 1, 3), (7, 4, 8, 2), (14, 18, 10, 2)), tones)
    e.form("1,22 5,17 10,20 17,17 21,22 11,24", "#GHI", 2)
    return e.art


def great_crystal() -> Sprite:
    e = Easel(52, 60)
    _shards(e, 52, ((20, 11, 16, 5), (32, 41, 20, 5)), VIOLET)
    _shards(e, 54, ((26, 27, 1, 7), (16, 6, 36, 3), (36, 46, 38, 3)), BLUE)
    _shards(e, 56, ((22, 18, 38, 3), (31, 34, 42, 3)), VIOLET)
    e.form("5,57 10,50 24,56 42,50 47,57 26,61", "#GHI", 2)
    return e.art


def crystal_rock() -> Sprite:
    e = Easel(20, 21)
    _shards(e, 14, ((9, 8, 1, 2), (12, 16, 4, 2)), VIOLET)
    stone = e.form("1,19! 2,10 9,8 17,11 19,19! 10,20", "GHIJ", 3)
    e.tint(stone & ~shift(stone, 0, 3), "HI", "IJ")
    _shards(e, 17, ((7, 5, 9, 2), (12, 13, 12, 1)), CLEAR)
    return e.art


def _dripstone(e: Easel, outline: str) -> None:
    stone = e.form(outline, "GIJK", 3)
    e.tint(stone & ((e.ys + e.xs // 4) % 6 == 0), "KJI", "JIH")


def stalagmite(seed: int) -> Sprite:
    e = Easel(20, 28)
    _dripstone(
        e, ("3,26! 6,16 8,1! 11,14 15,26! 9,27", "5,26! 9,18 12,5! 14,16 18,26! 11,27")[seed]
    )
    _dripstone(e, ("11,27! 15,15! 19,27!", "1,27! 4,14! 9,27!")[seed])
    return e.art


def column() -> Sprite:
    """A stalagmite that has grown in tiers."""
    e = Easel(26, 50)
    _dripstone(e, "9,24! 11,10 13,1! 15,12 17,24!")
    _dripstone(e, "6,38! 8,22! 13,19 18,23! 20,38!")
    _dripstone(e, "3,48! 6,34! 13,31 20,35! 24,48! 13,50")
    _dripstone(e, "0,49! 4,37! 9,49!")
    return e.art


def stalactites(seed: int) -> Sprite:
    e = Easel(34, 26)
    for x, long in (((6, 14), (23, 17), (14, 24), (29, 9)), ((26, 22), (9, 18), (17, 12)))[seed]:
        _dripstone(e, f"{x - 4},1! {x},0 {x + 4},1! {x + 1},{long // 2 + 2} {x},{long}!")
    for depth in (7, 4, 2):
        e.shade(e.ys + e.xs % 2 < depth)
    return e.art


def arch() -> Sprite:
    e = Easel(32, 34)
    ring = e.form("1,34! 3,22! 1,15! 8,4! 15,1! 25,4! 30,13! 28,21! 31,34!", "#IJK", 3)
    e.tint(ring & (np.arctan2(e.ys - 22, e.xs - 16) * 9 % 5 < 0.8), "IJK", "GHH")
    way = e.area("8,34! 7,15 12,8 20,8 25,15 24,34!")
    e.fill(grow(way), "A")
    e.fill(way, "#")
    e.fill(way & (e.ys + (e.xs + e.ys) % 2 * 3 > 31), "G")
    return e.art


def drip(phase: int) -> list[Sprite]:
    """A drop falls, and its ring spreads."""
    found = []
    for step in range(12):
        age, e = (step + phase) % 12, Easel(18, 40)
        if age < 3:
            e.rect(9, (2, 12, 26)[age], 1, 2 + age, "F")
        elif age < 7:
            ring = e.oval(9.5, 35.5, age * 2 - 4, age - 2)
            e.fill(ring & grow(~ring) & ((age < 6) | (e.xs % 2 == 0)), "F" if age < 5 else "E")
        found.append(e.art)
    return found


def glow() -> list[Sprite]:
    """Specks of living light in a pool."""
    found = []
    for step in range(8):
        e = Easel(24, 14)
        for n, (x, y) in enumerate(((3, 6), (9, 2), (13, 9), (19, 4), (7, 11), (21, 11))):
            age = (step + n * 3) % 8
            if age == 2:
                e.fill(grow(e.box(x, y, 1, 1)), "E")
            if age < 5:
                e.rect(x, y, 1, 1, "EFWFE"[age])
        found.append(e.art)
    return found


def shaft() -> list[Sprite]:
    """Daylight from a hole in the roof, with dust adrift in it. It is drawn faintly."""
    found = []
    for step in range(8):
        e = Easel(80, 124)
        along = (e.xs - e.ys / 3 - 14) / (7 + e.ys / 12)
        beam = (abs(along) < 1) & (e.ys < 112) | e.oval(51.5, 112, 17, 8)
        beam &= (e.ys > 24) | ((e.xs + e.ys) % 2 == 0) & ((e.ys > 10) | (e.ys % 2 == 0))
        e.fill(beam, "f")
        e.fill(beam & ((abs(along + 0.4) < 0.25) | (abs(along - 0.45) < 0.12)), "W")
        e.fill(e.oval(51.5, 112, 14, 6), "W")
        for n in range(9):
            y = 24 + n * 9 + step
            e.rect(6 + n * 7 % 17 + y // 3, y, 1, 1, "\0" if (step + n) % 8 > 1 else "f")
        found.append(e.art)
    return found


def daylight() -> Sprite:
    """Light on the sand, just inside the way out."""
    e = Easel(48, 40)
    near = np.hypot((e.xs - 23.5) / 20, (e.ys - 40) / 36)
    within = abs(e.xs - 23.5) < 15 + (24 - e.ys).clip(0) // 3
    e.fill(within & (near < 0.7 + (e.xs + e.ys) % 2 * 0.25), "J")
    e.fill(within & (near < 0.4 + (e.xs + e.ys) % 2 * 0.15), "K")
    return e.art
