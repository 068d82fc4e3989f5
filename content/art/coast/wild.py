"""Rocks, surf, shrubs, birds and the apple tree."""

from random import Random

import numpy as np

from art.easel import Easel
from art.foliage import GREEN, canopy, tree
from art.grid import frames, grid
from art.pixels import Sprite, blit, grow, parse, placed, shift

# fmt: off
APPLE = [(25, 31, 18, 10), (25, 11, 13, 9), (38, 19, 10, 9), (12, 20, 10, 9), (25, 22, 11, 9),
         (40, 30, 8, 7), (10, 30, 8, 7), (31, 34, 9, 7), (19, 34, 9, 7)]
SHRUB = [(11, 12, 9, 5), (8, 7, 6, 5), (15, 8, 6, 5), (11, 13, 8, 4)]
CRAGS = [[(15, 2, 11), (25, 12, 7), (8, 15, 6)], [(19, 7, 13), (8, 14, 7)],
         [(22, 1, 8), (11, 8, 9), (27, 17, 4)]]  # each stone's middle, top and half width
# fmt: on


def apple_tree() -> Sprite:
    crown = canopy(50, 43, APPLE, "12345778", 2)
    for x, y in ((7, 20), (30, 8), (21, 21), (38, 19), (15, 10), (13, 30), (30, 29), (40, 29)):
        blit(crown, grid("coast/apple"), x, y)
    return tree(crown, grid("trees/trunk_big"), 7)


def shrub(petals: str, seed: int) -> Sprite:
    art, (light, dark) = canopy(22, 18, SHRUB, GREEN, seed), list(petals)
    bloom = parse(f".{light}. {light}W{dark} .{dark}.")
    for x, y in ((4, 6), (10, 3), (15, 6), (9, 9), (4, 12), (15, 12)):
        blit(art, bloom, x + (seed + y) % 2, y)
    return art


def crag(seed: int) -> Sprite:
    rng, e = Random(seed), Easel(34, 26)
    for x, y, size in CRAGS[seed]:
        top, lean = y + rng.randint(0, 3), rng.randint(-2, 2)
        foot = 22 + (size < 10) * 2
        stone = e.area(
            f"{x - size},{foot}! {x - size + 1},{top + 5} {x + lean - 3},{top}! "
            f"{x + size - 3},{top + 2}! {x + size},{foot}! {x},{foot + 1}"
        )
        e.form(stone, "GHIJ", size // 2)
        cap = stone & ~shift(stone, -1, size // 2 + 1)
        e.tint(cap, "HIJ", "JJK")
        e.tint(stone & (e.ys > foot - 3 - e.xs * 5 % 3) & (e.xs < x), "IJ", "34")
        e.line(f"{x},{top + 7} {x - 2},{top + 10}! {x - 1},{foot - 2}", "H", over="I")
    return e.art


def awash(sprite: Sprite, step: int) -> Sprite:
    """Standing in the sea, with foam that swells and sinks."""
    height, width = sprite.shape
    e = Easel(width + 8, height + 4)
    e.stamp(sprite, 4, 0)
    foot = (e.art > 0) & (e.ys > height - 5)
    for _ in range((1, 1, 2, 3, 2, 1)[step]):
        foot = grow(foot)
    e.fill(foot & (e.art == 0), "E")
    e.fill(foot & grow(~foot) & e.keyed("E") & ((e.xs + step) % 7 > 0), "F")
    return e.art


def wave(phase: int) -> list[Sprite]:
    """A crest that forms, rolls on and breaks up."""
    found = []
    for step in range(12):
        age, e = (step + phase) % 12, Easel(24, 12)
        reach = (2, 5, 8, 10, 11, 11, 10, 9, 0, 0, 0, 0)[age]
        line = 6 - age // 2 + np.round((e.xs - 12) ** 2 / 40)
        shown = (abs(e.xs - 11.5) < reach) & (e.xs * 3 % 5 >= age - 4)
        e.fill(shown & (e.ys == line + 1), "E")
        e.fill(shown & (e.ys == line), "W" if 2 < age < 6 else "F")
        found.append(e.art)
    return found


def acting(path: str, script: str, mirror: bool = False) -> list[Sprite]:
    """A grid's frames in the order of the digits of `script`."""
    poses = frames(path)
    return [poses[int(digit)][:, :: -1 if mirror else 1] for digit in script]


def gulls() -> list[list[Sprite]]:
    scripts = ("000011100000", "000000002020", "011000000000", "002000001110")
    return [acting("coast/gull", script, n % 2 == 1) for n, script in enumerate(scripts)]


def hen_and_chicks() -> list[Sprite]:
    chick = grid("coast/chick")
    return [
        placed(32, 13, (chick, 0, 6 - (n == 2)), (chick, 9, 6 - (n == 6)), (hen, 18, 0))
        for n, hen in enumerate(acting("coast/hen", "00001010"))
    ]
