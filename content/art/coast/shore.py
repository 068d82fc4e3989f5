"""Rocks, and the surf that breaks on them."""

from random import Random

import numpy as np

from art.easel import Easel
from art.pixels import Sprite, grow, shift

# fmt: off
CRAGS = [[(15, 2, 11), (25, 12, 7), (8, 15, 6)], [(19, 7, 13), (8, 14, 7)],
         [(22, 1, 8), (11, 8, 9), (27, 17, 4)]]  # each stone's middle, top and half width
# fmt: on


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
