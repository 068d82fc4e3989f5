"""The coop, the barn, the greenhouse, and what is added to the cabin."""

from collections.abc import Callable
from random import Random

import numpy as np

from art.building import materials as m
from art.building.fittings import RED, painted
from art.building.roofs import roof, shingles, slopes
from art.building.site import Site
from art.coast import houses
from art.easel import Easel
from art.farmstead.yard import straw
from art.grid import grid
from art.pixels import Mask, Sprite, grow, outlined, parse, polygon, shift
from art.plants.foliage import leaves

RIPE = ((9, 47), (11, 54), (18, 53), (26, 46), (25, 55), (60, 47), (67, 54), (76, 48), (78, 55))
"""Where tomatoes show through the greenhouse's glass."""


def part(name: str) -> Sprite:
    return grid(f"island_buildings/{name}")


def footing(e: Site, left: int, width: int, y: int) -> None:
    course = Site(width + 10, houses.HEIGHT, e.winter)
    houses.footing(course)
    e.stamp(course.art[65:69, 5:], left, y)


def upright_boards(e: Site, area: Mask, tones: str) -> None:
    rng, (joint, body, light) = Random(1), list(tones)
    e.fill(area, body)
    e.fill(area & (e.xs % 4 == 3), joint)
    for x in range(0, e.art.shape[1], 4):
        for y in range(0, e.art.shape[0], 17):
            e.fill(area & e.box(x, y + rng.randrange(12), 1, rng.randint(3, 7)), light)


def bargeboard(e: Site, face: Mask, tones: str) -> None:
    """Trim along the top of a gable, from its underside up, and the shadow that it casts."""
    e.shade(face & shift(~face, 0, 3))
    for lift, key in enumerate(tones):
        e.fill(shift(face & shift(~face, 0, 1), 0, -lift), key)


def coop(winter: bool) -> Sprite:
    e = Site(72, 64, winter)
    upright_boards(e, e.box(6, 33, 60, 24), "fgW")
    for x in (5, 64):
        e.stamp(np.tile(parse("edc"), (24, 1)), x, 33)
    footing(e, 5, 62, 57)
    roof(e, 1, 71, 13, 35, m.SLATE, 5)
    face = polygon(e.art, (27, 20), (28, 20), (43, 36), (12, 36))
    top = polygon(e.art, (27, 9), (28, 9), (46, 28), (46, 36), (9, 36), (9, 28))
    e.shade(shift(top, 3, 0) & ~top)
    slopes(e, top, 28, m.SLATE)
    upright_boards(e, face | e.box(13, 36, 30, 5), "fgW")
    bargeboard(e, face, "bdef")
    e.stamp(part("egg_sign"), 25, 27)
    e.stamp(np.delete(painted("door", RED), [12, 14, 22, 23, 24], axis=0), 19, 41)
    e.stamp(grid("fittings/casement"), 40, 41)
    e.form("54,56! 54,47 57.5,44 61,47 61,56!", "caaa", 0)
    e.stamp(parse("..y.f.. fyfyfef"), 54, 54)
    e.form("54,56! 61,56! 63,63! 56,63!", "beff", 1)
    e.line("55,58 60,58 / 56,61 61,61", "c")
    e.ivy(e.oval(10, 55, 4, 5), 3, 1)
    e.stamp(part("weathercock"), 23, 2)
    return outlined(e.art)


def barn_door(e: Site, x: int, y: int, width: int, height: int) -> None:
    e.block(x, y, width, height, "pKWW")
    inner = e.box(x + 2, y + 2, width - 4, height - 4)
    upright_boards(e, inner, "pqq")
    right, foot = x + width - 3, y + height - 3
    braces = e.trace(f"{x + 1},{y + 2} {right},{foot} / {right},{y + 2} {x + 1},{foot}")
    e.fill(inner & shift(braces, 1, 1), "p")
    e.fill(inner & (braces | shift(braces, 1, 0)), "W")


def barn(winter: bool) -> Sprite:
    e = Site(88, 92, winter)
    face = e.both(polygon(e.art, (44, 28), (43, 28), (18, 38), (5, 60), (5, 84), (44, 84)))
    top = e.both(polygon(e.art, (44, 7), (43, 7), (15, 18), (0, 41), (0, 61), (44, 61)))
    upper = top & (abs(e.xs - 43.5) < 28)
    shingles(e, top, m.FLINT)
    e.shade(top & (e.xs > 43))
    e.shade(top & ~upper & (e.xs > 43))
    for x, key in ((15, "K"), (16, "H"), (43, "K"), (44, "J"), (45, "G"), (71, "I"), (72, "G")):
        e.fill(top & (e.xs == x), key)
    e.fill(top & ~shift(top, 0, 1), "J")
    e.snow(upper | (top & (e.ys < 44 + e.xs % 5)))
    if winter:
        e.tint(top & (e.xs > 44), "NO", "MN")
    upright_boards(e, face, "qrs")
    e.fill(face & (e.ys == 58), "W")
    e.fill(face & (e.ys == 59), "J")
    e.shade(face & (e.ys == 60))
    for x in (5, 80):
        e.stamp(np.tile(parse("WWJ"), (25, 1)), x, 60)
    eaves = e.both(polygon(e.art, (44, 28), (43, 28), (18, 38), (3, 62), (0, 65), (44, 65)))
    e.shade(face & shift(~eaves, 0, 4) & (e.ys < 64))
    e.fill(grow(shift(eaves, 0, -3)) & ~eaves, "G")
    e.fill(shift(eaves, 0, -3) & ~eaves | shift(grow(eaves), 0, -1) & ~eaves, "W")
    e.fill(grow(eaves) & ~eaves & (e.ys < 65), "J")
    footing(e, 5, 78, 85)
    e.block(36, 39, 16, 16, "pKWW")
    e.rect(38, 41, 12, 12, "a")
    straw(e, e.area("38,55! 38,49 43,46 50,50 50,55!"), 4)
    e.stamp(parse("y.zy..y.f ..y...f.. ..f......"), 40, 55)
    e.block(43, 34, 2, 3, m.OAK)
    for x in (30, 44):
        barn_door(e, x, 65, 14, 23)
    e.block(27, 62, 34, 1, "GIII")
    e.stamp(parse("y..y x..x"), 42, 75)
    e.block(31, 89, 26, 1, "GJKK")
    for x in (13, 65):
        e.stamp(grid("fittings/casement"), x, 66)
    e.icicles(8, 27, 60)
    e.icicles(60, 80, 60)
    e.block(39, 8, 10, 8, "GJKW")
    for y in (10, 12, 14):
        e.rect(41, y, 6, 1, "H")
    e.snow(e.form("36,8! 44,1! 52,8!", "pqrs", 3))
    return outlined(e.art)


def glazed(e: Site, area: Mask, plants: Mask, seed: int) -> None:
    """Glass, with leaves behind it and the sky across it."""
    behind = Easel(*e.art.shape[::-1])
    behind.fill(area, "D")
    behind.fill(area & (e.ys < 36), "E")
    leaves(behind, plants, seed)
    for x, y in RIPE:
        behind.stamp(parse("sr rq"), x, y)
    behind.tint(e.ys < 40, "23457", "34457")
    gleam = (e.xs + e.ys) % 31
    behind.tint((gleam < 4) | (gleam == 6), "CDE2345", "EEF4577")
    e.art[area] = behind.art[area]


def greenhouse(winter: bool) -> Sprite:
    e = Site(88, 72, winter)
    wall, top = e.box(5, 38, 78, 23), polygon(e.art, (14, 11), (73, 11), (85, 38), (2, 38))
    plants = e.box(6, 51, 76, 10)
    for x, y in ((10, 50), (27, 48), (61, 49), (77, 51), (18, 37), (69, 36)):
        plants |= e.oval(x, y, 5, 6)
    glazed(e, wall | top, plants, 6)
    e.shade(top & (e.xs > 70 + (e.ys - 11) // 4))
    for x in (5, 14, 23, 32, 55, 64, 73, 82):
        e.line(f"{44 + (x - 44) * 0.74},11 {x},38", "W")
        e.rect(x, 38, 1, 23, "W")
    e.fill(top & (e.ys == 24), "K")
    e.fill(top & ~(shift(top, 2, 0) & shift(top, -2, 0)), "W")
    e.block(14, 9, 60, 2, "GJWW")
    e.snow(top | e.box(14, 8, 60, 3), 13)
    e.shade(wall & (e.ys < 43))
    e.block(2, 38, 84, 2, "HJWW")
    e.icicles(2, 85, 40)
    m.masonry(e, e.box(5, 61, 78, 8), "pqrs", 2, 4)
    e.block(4, 60, 80, 1, "HWWW")
    porch = polygon(e.art, (43, 25), (44, 25), (57, 39), (57, 68), (30, 68), (30, 39))
    cap = polygon(e.art, (43, 16), (44, 16), (60, 33), (60, 40), (27, 40), (27, 33))
    e.shade(shift(cap | porch, 3, 0))
    slopes(e, cap, 44, "HDEF")
    glazed(e, porch, e.oval(44, 62, 11, 8), 2)
    e.fill(porch & ~(shift(porch, 2, 0) & shift(porch, -2, 0)), "W")
    bargeboard(e, porch, "IKWW")
    e.line("44,41 44,28 / 43,41 43,28 / 42,41 37,35 / 45,41 50,35", "W")
    e.block(31, 42, 26, 1, "IWWW")
    e.block(36, 46, 16, 22, "1345")
    for x in (38, 45):
        for y in (48, 55):
            e.stamp(
                parse(
                    "FFEED FEEDD EEDDE EDDEE DDEED DEEDD"
                    if y < 50
                    else "EDDED DD5DD D574D 54453 44343"
                ),
                x,
                y,
            )
    e.rect(38, 63, 12, 3, "3")
    e.rect(49, 61, 2, 1, "z")
    e.block(34, 68, 20, 2, "GIJK")
    for x in (13, 73):
        e.stamp(parse("zy yx WK WK"), x, 5)
    return outlined(e.art)


def dormer(e: Site) -> None:
    e.shade(e.box(16, 35, 15, 9))
    face = polygon(e.art, (20, 29), (21, 29), (28, 36), (28, 44), (13, 44), (13, 36))
    top = polygon(e.art, (20, 22), (21, 22), (31, 32), (31, 37), (10, 37), (10, 32))
    e.shade(shift(top, 2, 0) & ~top)
    e.fill(grow(face), "b")
    slopes(e, top, 21, m.TILES)
    upright_boards(e, face, "eff")
    bargeboard(e, face, "beg")
    e.stamp(grid("fittings/casement"), 16, 34)
    e.block(13, 44, 16, 1, "beff")


def hatch(e: Site) -> None:
    e.form("60,76! 76,76! 79,87! 57,87!", "GIJK", 1)
    doors = e.area("62,77! 74,77! 77,85! 59,85!")
    e.form(doors, "1345", 1)
    e.line("65,78 63,84 / 71,78 73,84", "3")
    e.rect(68, 77, 1, 8, "1")
    e.stamp(parse("z...z x...x"), 66, 81)
    for x, y in ((61, 79), (60, 83), (73, 79), (74, 83)):
        e.rect(x, y, 2, 1, "G")
    e.snow(e.box(61, 75, 15, 3))


def added(addition: Callable[[Site], None], winter: bool) -> Sprite:
    """Only those pixels of the cabin that an addition changes."""
    cabin = houses.cabin(winter)[0]
    e = Site(cabin.shape[1], cabin.shape[0], winter)
    e.stamp(cabin, 0, 0)
    addition(e)
    return np.asarray(e.art * (e.art != cabin))
