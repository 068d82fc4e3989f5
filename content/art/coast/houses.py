"""Houses: loops lay the walls and roofs, and grids supply doors and windows."""

from random import Random

import numpy as np

from art.building import materials as m
from art.building.fittings import painted, smoking, window_box
from art.building.roofs import shingles, slopes
from art.building.site import Site
from art.grid import grid
from art.pixels import Mask, Sprite, outlined, parse, polygon, shift

HEIGHT, EAVE, SKY = 72, 37, 14


def part(name: str) -> Sprite:
    return grid(f"fittings/{name}")


def footing(e: Site) -> None:
    width = e.art.shape[1]
    stones = np.tile(parse("HKJJJIHJJJJIH HJJIIIHJIIIIH HIIIIHGIIIHHG GHHHHGGHHHHGG"), (1, 10))
    e.stamp(stones[:, : width - 10], 5, 65)


def logs(width: int, winter: bool) -> Site:
    rng, e = Random(2), Site(width, HEIGHT, winter)
    for y in range(EAVE - 2, 64, 5):
        for dy, key in enumerate("feedc"):
            e.rect(7, y + dy, width - 14, 1, key)
        for x in range(8, width - 16, 13):
            e.rect(x + rng.randrange(8), y + rng.randint(1, 2), rng.randint(2, 5), 1, "d")
        for x in (4, width - 10):
            e.stamp(parse(".cccc. cfggec cgeedc cfeddc .bccb."), x, y)
    footing(e)
    return e


def boards(width: int, tones: str, trim: str, winter: bool) -> Site:
    rng, e = Random(width), Site(width, HEIGHT, winter)
    for y in range(EAVE, 65, 4):
        e.rect(6, y, width - 12, 3, tones[1])
        e.rect(6, y + 3, width - 12, 1, tones[0])
        for x in range(8, width - 20, 15):
            e.rect(x + rng.randrange(8), y, rng.randint(3, 7), 1, tones[2])
    for x in (5, width - 8):
        e.rect(x, EAVE, 3, 28, trim[0])
        e.rect(x + 2, EAVE, 1, 28, trim[1])
    footing(e)
    return e


def limewash(width: int, winter: bool) -> Site:
    rng, e = Random(4), Site(width, HEIGHT, winter)
    e.rect(5, EAVE, width - 10, 28, "W")
    e.rect(5, 62, width - 10, 3, "K")
    for _ in range(26):
        e.stamp(parse("KKKK. .KKKK"), rng.randrange(6, width - 11), rng.randrange(EAVE, 62))
    for y in range(EAVE, 64, 4):
        stone = parse("KKKKJ KJJJI JJJJI IIIII")[:, y % 8 // 4 :]
        e.stamp(stone, 5, y)
        e.stamp(stone, width - 5 - stone.shape[1], y)
    footing(e)
    return e


def tiled(e: Site, tones: str, inset: int = 7) -> None:
    width = e.art.shape[1]
    roof = polygon(e.art, (inset, 7), (width - 1 - inset, 7), (width - 1, EAVE), (0, EAVE))
    e.shade(shift(roof, 0, 4))
    shingles(e, roof, tones)
    for reach, key in ((3, tones[0]), (2, "e")):
        e.fill(roof & (shift(~roof, reach, 0) | shift(~roof, -reach, 0)), key)
    for y, key in ((6, "f"), (7, "e"), (8, "c"), (EAVE, "d"), (EAVE + 1, "b")):
        x = inset if y < EAVE else 0
        e.rect(x, y, width - 2 * x, 1, key)
    e.snow(roof | e.box(inset, 5, width - 2 * inset, 2), 6)
    e.icicles(1, width - 2, EAVE + 1)


def thatched(e: Site) -> None:
    """Courses of straw, with an eyebrow over the door and a pegged ridge."""
    rng, end = Random(3), e.art.shape[1]
    roof = e.area(f"12,5 {end - 12},5 {end - 5},16 {end + 2},42 {end - 12},41 12,41 -2,42 5,16")
    roof &= ~e.oval(end / 2, 44, 14, 7)
    e.shade(shift(roof, 0, 3))
    straw = np.array([rng.randrange(3) for _ in range(end)])[e.xs]
    course = (e.ys + straw + (7 * np.exp(-(((e.xs - end / 2) / 14) ** 2))).astype(int)) % 9
    light = 4.3 - 1.5 * e.xs / end - e.ys / 60 - (course < 2) * 1.2 + (course > 6) * 0.6
    light -= (straw == 0) * (course < 6) * 0.6 + shift(~roof, 0, -2) + shift(~roof, -3, 0)
    e.art[roof] = np.frombuffer(b"cdefg", np.uint8)[np.clip(light, 0, 4).astype(int)][roof]
    ridge = roof & (e.ys < 12 + abs(e.xs % 8 - 4) // 2)
    e.shade(shift(ridge, 0, 1) & roof)
    e.fill(ridge, "f")
    e.fill(ridge & (e.ys > 6) & (((e.xs + e.ys) % 6 == 0) | ((e.xs - e.ys) % 6 == 0)), "d")
    e.snow(roof, 7)


def gable(e: Site, tones: str, wall: str, light: str) -> None:
    mid = e.art.shape[1] // 2
    face = polygon(e.art, (mid - 1, 22), (mid, 22), (mid + 18, 40), (mid - 19, 40))
    top = e.both(polygon(e.art, (mid, 12), (mid + 21, 33), (mid + 21, 40), (mid, 40)))
    e.shade(shift(top, 3, 0) & ~top)
    slopes(e, top, mid, tones)
    e.fill(face, wall[1])
    e.fill(face & (e.xs % 4 == 1), wall[0])
    e.shade(face & shift(~face, 0, 3))
    for lift, key in enumerate("begg"):
        e.fill(shift(face & shift(~face, 0, 1), 0, -lift), key)
    e.rect(mid - 18, 40, 36, 1, "c")
    e.stamp(part(light), mid - 5, 29)


def front(e: Site, paint: str, windows: tuple[int, ...] = (12, 58)) -> None:
    for x in windows:
        e.stamp(painted("window", paint), x, 43)
        window_box(e, x, 54)
    e.stamp(painted("door", paint), e.art.shape[1] // 2 - 9, 44)


def finished(e: Site, x: int) -> list[Sprite]:
    """Frames of the house, with a chimney at `x`."""
    e.shade(e.box(x + 6, 9, 8, 10))
    e.stamp(part("chimney"), x, 0)
    return smoking(np.pad(outlined(e.art), ((SKY, 0), (0, 0))), x + 7, SKY)


def cabin(winter: bool) -> list[Sprite]:
    e = logs(88, winter)
    tiled(e, m.TILES)
    gable(e, m.TILES, "ef", "attic")
    front(e, "1234")
    return finished(e, 63)


def thatched_cottage(winter: bool) -> list[Sprite]:
    e = limewash(88, winter)
    thatched(e)
    front(e, "GPPQ")
    return finished(e, 16)


def blue_cottage(winter: bool) -> list[Sprite]:
    e = boards(88, "JKW", "CB", winter)
    tiled(e, m.SLATE, 14)
    gable(e, m.SLATE, "KW", "porthole")
    front(e, "pqrs")
    return finished(e, 58)


def red_cottage(winter: bool) -> list[Sprite]:
    e = boards(88, "qrs", "WJ", winter)
    tiled(e, m.FLINT, 3)
    for x in (17, 57):
        e.shade(e.box(x + 2, 19, 16, 14))
        e.block(x, 19, 14, 12, "pqrs")
        e.stamp(part("attic"), x + 2, 21)
        e.form(f"{x - 3},22! {x + 7},13! {x + 17},22! {x + 7},18!", "GJWW", 1)
    front(e, "ABCD", (12,))
    e.stamp(part("ring"), 61, 46)
    return finished(e, 38)


def store(winter: bool) -> list[Sprite]:
    e = boards(120, "345", "WJ", winter)
    tiled(e, m.CLAY, 9)
    gable(e, m.CLAY, "KW", "attic")
    front(e, "bdef", (10, 30, 72, 92))
    e.stamp(part("sign"), 48, 33)
    return finished(e, 90)


def strakes(e: Site, area: Mask, tones: str) -> None:
    """Planks that follow the curve of an upturned hull."""
    for drop in range(0, 44, 5):
        band = area & shift(area, 0, drop)
        for dy, key in ((0, tones[0]), (1, tones[3]), (2, tones[2]), (4, tones[1])):
            e.fill(band & shift(band, 0, dy), key)
    e.shade(area & ~shift(area, -7, 0))


def net_loft(winter: bool) -> Sprite:
    """A shed roofed with an old boat."""
    e = boards(72, "jkl", "dc", winter)
    roof = e.area("0,40! 3,20 18,13 50,13 66,20 72,40!")
    e.shade(shift(roof, 0, 4))
    e.form(e.area("10,17! 20,10 50,10 60,17!"), "acde")
    strakes(e, roof, "ABCD")
    e.snow(roof | e.area("10,17! 20,9 50,9 60,17!"), 11)
    e.block(1, 37, 70, 3, "AJWW")
    e.icicles(1, 70, 40)
    e.block(13, 47, 22, 21, "acde")
    e.fill(e.box(14, 48, 20, 20) & (e.xs % 4 == 1), "c")
    e.line("14,66 33,49 / 14,49 33,66", "f")
    e.stamp(part("porthole"), 45, 46)
    return outlined(e.art)


def lighthouse(winter: bool) -> Sprite:
    e = Site(48, 104, winter)
    tower = e.area("14,32! 34,32! 41,98! 24,104 7,98!")
    across = (e.xs - 23.5) / (10 + (e.ys - 32) * 0.105)
    band = (e.ys - 3 * np.sqrt(np.clip(1 - across**2, 0, 1)) - 30) // 13
    tone = np.digitize(across, (-0.85, -0.2, 0.35, 0.75))
    for mask, keys in ((band % 2 == 0, b"KWWKJ"), (band % 2 == 1, b"rsrqp"), (band > 4, b"IJIHG")):
        e.art[tower & mask] = np.frombuffer(keys, np.uint8)[tone][tower & mask]
    e.shade(tower & (e.ys % 4 == 0) & ((e.xs + e.ys) % 8 < 3) & (across > -0.4))
    e.shade(tower & (e.ys < 39))
    e.form("19,100! 19,85 24,82 29,85 29,100!", "1234")
    e.rect(26, 93, 1, 2, "z")
    e.stamp(part("porthole"), 19, 59)
    e.block(16, 15, 16, 14, "#yzW")
    e.fill(e.oval(24, 21, 3, 4), "W")
    for x in (19, 28):
        e.rect(x, 15, 1, 14, "H")
    e.snow(e.form("12,15! 17,7 24,4! 31,7 36,15!", "pqrs", 5), 1)
    e.block(23, 1, 2, 3, "pxyz")
    e.block(9, 31, 30, 3, "#GHI")
    e.fill(e.box(9, 25, 31, 6) & ((e.xs % 5 == 4) | (e.ys == 25)), "G")
    e.icicles(8, 39, 34)
    return outlined(e.art)
