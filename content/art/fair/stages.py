"""The pictures that contests are played on."""

from random import Random

import numpy as np

from art.easel import Easel
from art.fair import kitchenware
from art.fair.dressing import PAPERS, RED, banner, piece
from art.fair.parts import (
    HEIGHT,
    WIDTH,
    boards,
    drape,
    full_moon,
    lanterns,
    lit_house,
    night_sky,
    person,
    prop,
    stand,
)
from art.grid import frames
from art.pixels import Sprite, grow, parse, recolour, shift
from art.plants.foliage import GREEN, canopy
from art.scenes.outdoors import bands, cloud, copse, ripples
from art.seasons import LEAF
from art.sheet import draw

CROWD = "clockkeeper grocer smith wuning baker clerk boatman shopkeeper pip furniture_seller"
MOON_PAPERS = (PAPERS[4], RED, PAPERS[3])


def _far_lighthouse(easel: Easel, x: int, foot: int) -> None:
    skyline = f"{x - 34},{foot - 4} {x},{foot - 7} {x + 30},{foot}"
    turf = easel.area(f"{x - 62},{foot + 8}! {skyline} {x + 40},{foot + 8}!")
    easel.fill(shift(turf, -2, 4) | shift(turf, 2, 4), "F")
    easel.form(turf | shift(turf, -3, 2), "mmnn", 2)
    easel.form(turf & (easel.ys < foot + 5 + np.sin(easel.xs / 5) * 1.5), "4567", 3)
    for dx, size in ((-44, 3), (12, 3), (22, 5), (30, 4), (38, 3)):
        easel.form(easel.oval(x + dx, foot + 9, size + 1, size) & (easel.ys < foot + 11), "HHIJ", 2)
    for dx, dy in ((-34, 1), (-24, -2), (16, -1)):
        copse(easel, x + dx, foot + dy, 3, "345")
    top = foot - 29
    shaft = easel.form(f"{x - 3},{top}! {x + 4},{top}! {x + 6},{foot}! {x - 5},{foot}!", "HJWW", 3)
    easel.tint(shaft & ((easel.ys - top) % 12 < 6), "JW", "qr")
    easel.block(x - 2, top - 6, 5, 5, "HyzW")
    easel.block(x - 5, top - 1, 11, 1, "HGGG")
    easel.form(f"{x - 4},{top - 6}! {x + 0.5},{top - 11}! {x + 5},{top - 6}!", "qqrs", 1)
    easel.rect(x - 1, foot - 4, 2, 4, "2")
    easel.rect(x, top + 8, 1, 2, "A")


def beach() -> Sprite:
    easel = Easel(WIDTH, HEIGHT, "C")
    bands(easel, (20, "D"), (66, "E"), (108, "F"))
    for x, y, width in ((30, 124, 76), (112, 127, 50), (200, 125, 64), (330, 123, 70)):
        cloud(easel, x, y, width, "NW")
    easel.fill(easel.ys >= 128, "C")
    bands(easel, (143, "D"))
    ripples(easel, easel.ys > 128, 900, "CD", "DE")
    _far_lighthouse(easel, 292, 124)
    for x, y in ((150, 124), (188, 121)):
        easel.stamp(parse("...W... ..WW.W. ..WWcW. .WWKcWW WWKKcKK ...c... qrrrrrq .qqqqq."), x, y)
    shore = 155 + 2.5 * np.sin(easel.xs / 23) + np.sin(easel.xs / 7) + easel.xs / 90
    for below, key in ((-4, "E"), (0, "W"), (2, "l"), (3, "m"), (6, "n")):
        easel.fill(easel.ys >= shore + below, key)
    easel.fill((abs(easel.ys - shore + 6) < 0.5) & (easel.xs % 31 < 19), "F")
    ripples(easel, easel.ys > 162, 700, "n", "m")
    for name, x, foot in (("marram", 7, 176), ("flat_shells", 70, 172), ("driftwood", 118, 175)):
        easel.stamp(it := prop(name), x - it.shape[1] // 2, foot - len(it))
    stand(easel, prop("sandcastle"), 246, 174)
    for name, x, foot in (("pip", 268, 174), ("grocer", 304, 173), ("boatman", 322, 175)):
        stand(easel, person(name, "left" if name == "pip" else "up"), x, foot)
    stand(easel, prop("marram"), 343, 177)
    for n, (x, y) in enumerate(((226, 96), (240, 88))):
        easel.stamp(frames("scenery/gull")[n], x, y)
    return easel.art


def harbour() -> Sprite:
    easel, rng = Easel(WIDTH, HEIGHT, "2"), Random(4)
    easel.stamp(np.tile(draw("cobble")["ground.cobble"].rows[0][-1], (2, WIDTH // 16)), 0, 28)
    for n, name in enumerate(("lodging", "bakery", "weaver", "fishmonger", "net_loft")):
        easel.stamp(prop(f"town_{name}"), n * 80 - 26, -74)
    easel.fill(easel.ys >= 56, "C")
    bands(easel, (118, "B"))
    easel.fill(easel.box(0, 56, WIDTH, 7), "B")
    ripples(easel, easel.box(0, 60, WIDTH, 10), 500, "C", "B")
    ripples(easel, easel.ys > 68, 320, "BC", "CD")
    easel.block(-1, 49, WIDTH + 2, 9, "GHII")
    easel.shade(
        easel.box(0, 51, WIDTH, 7)
        & ((easel.ys == 54) | ((easel.xs + easel.ys // 55 * 6) % 12 == 0))
    )
    easel.tint(easel.box(0, 56, WIDTH, 2) & (easel.xs * 7 % 11 < 8), "GHI", "123")
    easel.block(-1, 48, WIDTH + 2, 2, "HJJK")
    easel.fill((easel.ys == 59) & (easel.xs % 17 < 12), "E")
    for n, x in enumerate(range(28, WIDTH, 74)):
        stand(easel, banner(PAPERS[n % 5], n, long=True), x, 43)
    for x, name in (
        (56, "town_barrel"),
        (160, "town_planter"),
        (262, "town_crate"),
        (338, "town_sack"),
    ):
        stand(easel, prop(name), x, 46)
    for x, name in zip((10, 76, 91, 124, 139, 196, 211, 226, 290, 305), CROWD.split(), strict=True):
        stand(easel, person(name, rng.choice(("down", "down", "right"))), x, 47 + x % 2)
    boards(easel, easel.ys >= 142, "aabb", 17)
    for y in (141, 173):
        easel.block(-1, y, WIDTH + 2, 3, "pqrs")
        easel.fill((easel.ys == y + 1) & (easel.xs % 8 < 2), "y")
    return easel.art


def _square(eaves: int) -> Easel:
    """The town under the full moon."""
    easel = night_sky()
    full_moon(easel, 318, 24)
    for n, name in enumerate(("weaver", "lodging", "bakery", "fishmonger", "net_loft")):
        house = recolour(lit_house(f"town_{name}"), "MLqAB", "HHp#G")
        easel.stamp(house, n * 80 - 24, eaves - 54 + (0, 8, 3, 24, 28)[n])
    return easel


def riddle_stall() -> Sprite:
    easel = _square(78)
    lobes = [(14, 8, 16, 10), (38, 4, 14, 8), (8, 22, 11, 9), (26, 17, 10, 7)]
    easel.stamp(recolour(canopy(56, 34, lobes, GREEN, 2), LEAF, "#apqqwxy"), -6, -5)
    drape(easel, 130, "appq")
    boards(easel, easel.box(0, 120, WIDTH, 10), "acde", 10)
    easel.shade(easel.box(0, 130, WIDTH, 2))
    return easel.art


def _basket(*crops: str) -> Sprite:
    easel, icons = Easel(44, 34), draw("items")
    for n, (x, y) in enumerate(((7, 2), (20, 1), (1, 9), (26, 9), (13, 9))):
        easel.stamp(icons[f"item.{crops[n % len(crops)]}"].rows[0][0], x, y)
    wicker = easel.form("2,21! 42,21! 38,33! 6,33!", "adef", 3)
    easel.shade(wicker & ((easel.xs // 3 + easel.ys // 2) % 2 == 0))
    easel.block(1, 20, 42, 2, "aefg")
    return easel.art


def show_table() -> Sprite:
    easel = _square(58)
    lanterns(easel, -6, 110, 3, MOON_PAPERS)
    lanterns(easel, 110, 284, 0, MOON_PAPERS)
    drape(easel, 108, "1234")
    scallop = 111 + 4 * abs(np.sin(easel.xs * np.pi / 11))
    linen = (easel.ys >= 92) & (easel.ys < scallop)
    easel.shade(shift(linen, 0, 3))
    easel.fill(grow(linen), "H")
    easel.fill(linen, "W")
    easel.fill(linen & ((easel.ys > 107) | (easel.ys < 94)), "K")
    slant = (easel.xs - WIDTH / 2) / (1 + (easel.ys - 92) / 160)
    easel.fill(
        linen & (easel.ys < 108) & ((slant % 44 < 1) | (easel.ys == 100) & (easel.xs % 4 < 2)), "K"
    )
    easel.fill(linen & (easel.ys == 109) & (easel.xs % 4 < 3), "r")
    easel.fill((easel.ys == 112) & (easel.xs % 11 == 5), "H")
    stand(easel, _basket("pumpkin", "cabbage", "tomato"), 326, 105)
    stand(easel, kitchenware.cup(), 288, 104)
    for x, paper in ((10, RED), (342, PAPERS[1])):
        easel.stamp(piece("show_rosette", paper), x - 7, 110)
    return easel.art


def kitchen() -> Sprite:
    easel, rng = night_sky(), Random(28)
    for name, x, y in (
        ("cottage_thatched", -14, -4),
        ("village_store", 92, -12),
        ("cottage_blue", 236, -16),
    ):
        easel.stamp(lit_house(name, winter=True), x, y)
    for left in (-10, 114, 238):
        lanterns(easel, left, left + 124, -2)
    for index in range(70):
        size = 1 + (index % 5 == 0)
        easel.rect(rng.randrange(WIDTH), rng.randrange(60), size, size, "ON"[index % 2])
    boards(easel, easel.ys >= 60, "abcd", 23)
    easel.block(-1, 60, WIDTH + 2, 1, "aeee")
    for it, x, y in (
        (kitchenware.board(), 84, 70),
        (kitchenware.steamer(), 246, 70),
        (kitchenware.bowl(), 10, 68),
        (kitchenware.wrappers(), 44, 118),
        (kitchenware.rolling_pin(), 4, 126),
    ):
        shadow = Easel(WIDTH, HEIGHT)
        shadow.stamp(it, x + 3, y + 3)
        easel.shade(shadow.art > 0)
        easel.stamp(it, x, y)
    return easel.art
