"""Houses: a stone ground floor, a jettied half-timbered storey, and a roof with gables."""

import numpy as np

from art.building import materials as m
from art.building.fittings import BLUE, GREEN, RED, painted, smoking, window_box
from art.building.materials import masonry
from art.building.roofs import awning, roof, shingles, slopes
from art.building.site import Site
from art.grid import grid
from art.pixels import Sprite, outlined, shift

HEIGHT, RIDGE, EAVE, JETTY = 108, 24, 55, 78


def shell(tiles: int, roofing: str, stone: str, plaster: str, winter: bool) -> Site:
    width = tiles * 16 + 6
    easel = Site(width, HEIGHT, winter)
    masonry(easel, easel.box(4, JETTY, width - 8, HEIGHT - JETTY), stone, tiles)
    easel.shade((easel.ys >= HEIGHT - 4) | (easel.ys < JETTY + 3) | (easel.xs > width - 8))
    easel.rect(2, EAVE, width - 4, JETTY - EAVE, plaster[1])
    for bay in range(tiles):
        x = 3 + bay * 16
        easel.rect(x, EAVE, 2, JETTY - EAVE, plaster[0])
        if bay % 2 == 0:
            ends = (x + 1, x + 14) if bay < tiles / 2 else (x + 14, x + 1)
            easel.fill(easel.tube(f"{ends[0]},{JETTY - 3} {ends[1]},{EAVE + 3}", 1.1, 1.1), "c")
    for x in range(2, width, 16):
        easel.rect(x, EAVE, 2, JETTY - EAVE, "c")
        easel.rect(x + 1, EAVE, 1, JETTY - EAVE, "b")
        easel.rect(x, JETTY, 3, 2, "b")
    for dy, key in enumerate("dcb"):
        easel.rect(2, JETTY - 3 + dy, width - 4, 1, key)
    roof(easel, 0, width, RIDGE, EAVE, roofing, 6)
    for bay in range(1, tiles, 2):
        easel.stamp(grid("fittings/casement"), 6 + bay * 16, EAVE + 6)
        window_box(easel, 2 + bay * 16, EAVE + 15)
    return easel


def gable(easel: Site, x: int, half: int, roofing: str, plaster: str = "W") -> None:
    away = np.abs(easel.xs - x + 0.5)
    above = EAVE + 2 - easel.ys
    face = (above > 0) & (above < half - away)
    top = (above > 0) & (above < half + 11 - away) & (away < half + 2)
    easel.shade(shift(top, 3, 0) & ~top & (easel.ys < EAVE))
    slopes(easel, top, x, roofing)
    easel.fill(face, plaster)
    easel.fill(face & ((away < 1) | (abs(away - 9) < 1) | (above < 3)), "c")
    easel.shade(face & ~shift(face, 0, 3))
    for lift, key in enumerate("bdf"):
        easel.fill(shift(face & ~shift(face, 0, 1), 0, -lift), key)
    easel.stamp(grid("fittings/attic"), x - 5, EAVE - 11)


def street_front(easel: Site, paint: str, *windows: int) -> None:
    """A door in the middle, and shuttered windows at these distances from it."""
    middle = easel.art.shape[1] // 2
    easel.stamp(painted("door", paint), middle - 9, HEIGHT - 26)
    for x in windows:
        easel.stamp(painted("window", paint), middle + x - 9, JETTY + 7)
        easel.rect(middle + x - 8, JETTY + 19, 16, 1, "K")


def finished(easel: Site, chimney: int) -> list[Sprite]:
    easel.shade(easel.box(chimney + 6, RIDGE, 8, 11))
    easel.stamp(grid("fittings/chimney"), chimney, RIDGE - 8)
    return smoking(outlined(easel.art), chimney + 7, RIDGE - 8)


def wuning(winter: bool) -> list[Sprite]:
    easel = shell(7, m.PLUM, "HIJK", "KW", winter)
    for x in (27, 91):
        gable(easel, x, 17, m.PLUM)
    street_front(easel, BLUE, -32, 32)
    roof(easel, 44, 74, JETTY - 4, JETTY + 5, m.PLUM, 4)
    easel.ivy(easel.tube("8,106 6,90 8,78 26,79", 4, 2), 1, 2)
    easel.ivy(easel.tube("110,106 112,90 110,76 113,62", 5, 2), 2, 2)
    for x in (18, 82):
        window_box(easel, x, JETTY + 18)
    return finished(easel, 62)


def guild(winter: bool) -> list[Sprite]:
    easel = shell(9, m.TILES, "GHIJ", "KW", winter)
    gable(easel, 75, 30, m.TILES)
    for x in (24, 126):
        gable(easel, x, 14, m.TILES)
    street_front(easel, RED, -52, 52)
    arch = easel.oval(75, 88, 15, 12) | easel.box(60, 88, 30, 20)
    easel.form(arch, m.PALE, 1)
    easel.fill(arch & (easel.ys % 5 == 0), "I")
    doors = easel.form(easel.oval(75, 89, 10, 9) | easel.box(65, 89, 20, 16), "acdc", 1)
    easel.fill(doors & (easel.xs % 3 == 0), "c")
    easel.fill(doors & np.isin(easel.ys, (88, 99)), "G")
    easel.fill(doors & (easel.xs == 75), "a")
    for x in (72, 77):
        easel.rect(x, 93, 2, 3, "y")
    easel.stamp(grid("town/shield"), 69, 60)
    for x in (43, 97):
        flag = f"{x},72! {x + 10},72! {x + 10},100! {x + 5},95! {x},100!"
        easel.form(flag, "ABCD", 2)
        easel.rect(x - 2, 71, 14, 1, "y")
        easel.form(f"{x + 5},78! {x + 8},84! {x + 5},90! {x + 2},84!", "Bxyz", 1)
    return finished(easel, 100)


def cottage(roofing: str, stone: str, plaster: str, paint: str, seed: int, winter: bool) -> Site:
    easel = shell(5, roofing, stone, plaster, winter)
    gable(easel, 43, 16 + seed % 3 * 5, roofing, plaster[1])
    street_front(easel, paint, -24, 24)
    x = 7 if seed % 2 else 79
    easel.ivy(easel.tube(f"{x},106 {x - 1},{96 - seed % 3 * 9}", 3.5, 2), seed, seed % 5)
    return easel


def weaver(winter: bool) -> list[Sprite]:
    return finished(cottage(m.COPPER, "klmn", "KW", RED, 0, winter), 12)


def lodging(winter: bool) -> list[Sprite]:
    return finished(cottage(m.SLATE, "HIJK", "uv", GREEN, 4, winter), 64)


def net_loft(winter: bool) -> list[Sprite]:
    return finished(cottage(m.CEDAR, "GHIJ", "KW", BLUE, 3, winter), 10)


def shopfront(roofing: str, plaster: str, paint: str, emblem: str, winter: bool) -> list[Sprite]:
    easel = cottage(roofing, "klmn", plaster, paint, 2, winter)
    easel.block(9, 86, 22, 14, "bbaa")
    for x, y in ((9, 88), (19, 88), (10, 94), (20, 94)):
        easel.stamp(grid(emblem), x, y)
    easel.block(8, 100, 24, 2, m.PINE)
    awning(easel, 6, 79, 28, 7, paint[1:])
    easel.block(36, 63, 14, 9, m.OAK)
    easel.stamp(grid(emblem), 37, 65)
    return finished(easel, 66)


def clock_tower(winter: bool) -> Sprite:
    easel = Site(54, 124, winter)
    masonry(easel, easel.box(4, 36, 46, 88), "HIJK", 3)
    easel.shade((easel.xs > 43) | (easel.ys > 119))
    for y in (78, 112):
        easel.block(3, y, 48, 3, m.PALE)
    spire = easel.area("27,4! 36,24 54,40! 0,40! 18,24")
    easel.shade(shift(spire, 0, 4))
    shingles(easel, spire, m.SLATE)
    easel.snow(spire, 5)
    easel.icicles(2, 52, 40)
    easel.rect(26, 0, 2, 6, "y")
    easel.form(easel.oval(27, 60, 13, 13), "bxyz", 1)
    easel.form(easel.oval(27, 60, 10, 10), "wWWK", 1)
    for dx, dy in ((0, -8), (7, -1), (0, 7), (-8, -1)):
        easel.rect(26 + dx + (dx > 0), 60 + dy, 2, 2, "H")
    easel.line("27,54 27,60/27,60 31,63", "#")
    easel.form(easel.oval(27, 92, 7, 6) | easel.box(20, 92, 14, 13), "KaaG", 1)
    easel.form("27,88 31,91 31,97 33,100! 21,100! 23,97 23,91", "bxyz", 2)
    easel.ivy(easel.tube("10,122 6,106 10,88", 6, 2), 4)
    return outlined(easel.art)
