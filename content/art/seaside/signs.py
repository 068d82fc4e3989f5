"""The tide's own sprites: its colours, its marks on the dial and in the almanac, and Alf afloat."""

import numpy as np

from art.dial import DIAL
from art.easel import Easel
from art.pixels import Sprite, grow, outlined, parse, recolour, shift

ARROW = parse("...z... ..zzz.. .zzzzy. zzzzyyy ..zyy.. ..zyy..")
DIAL_STEPS = 13


def dial_sea(step: int, rising: bool) -> Sprite:
    """Water in the dial's face, and an arrow that rides on it."""
    e = Easel(DIAL, DIAL)
    face, top = e.oval(DIAL / 2, DIAL / 2, 16, 16), 34 - step
    sea = face & (e.ys >= top + (e.xs // 3 % 2))
    e.fill(sea, "B")
    e.fill(sea & ~shift(sea, 0, 4) & (e.ys < top + 5), "C")
    e.fill(sea & (e.ys == top + (e.xs // 3 % 2)), "W")
    arrow = ARROW if rising else recolour(ARROW[::-1], "zy", "WF")
    e.stamp(recolour(outlined(arrow), "pG", "AA"), 16, min(28, top + 2))
    return e.art


def moon(eighth: int) -> Sprite:
    e = Easel(14, 14)
    disc = e.oval(7, 7, 6, 6)
    across = (e.xs - 6.5) / np.sqrt(np.maximum(0.1, 36 - (e.ys - 6.5) ** 2))
    lit = disc & (
        across * (1 if eighth <= 4 else -1) > (2, 0.45, 0, -0.45, -2)[min(eighth, 8 - eighth)]
    )
    e.fill(grow(disc), "A")
    e.fill(disc, "B")
    e.fill(disc & ~shift(disc, 1, 1) | e.oval(5, 5, 1.5, 1.5) | e.oval(9, 9, 2, 1.5), "C")
    e.fill(lit, "z")
    e.fill(lit & (e.oval(5, 5, 1.5, 1.5) | e.oval(9, 9, 2, 1.5) | ~shift(disc, -1, -1)), "y")
    return e.art


def ring(step: int) -> Sprite:
    e = Easel(24, 10)
    oval = e.oval(12, 5, 6 + step * 1.6, 2.4 + step * 0.7)
    e.fill(oval & grow(~oval) & ((step < 2) | ((e.xs + step) % 3 > 0)), "W" if step < 2 else "F")
    return e.art


def afloat(figure: Sprite, sunk: int, step: int) -> Sprite:
    """`sunk` pixels deep in a small wave."""
    e, (height, width) = Easel(34, 38), figure.shape
    swell = e.oval(17, 31, sunk + 6 + step % 2, sunk - 2)
    e.fill(grow(swell), "W")
    e.fill(swell, "E")
    e.stamp(figure[: height - sunk], 17 - width // 2, 31 + sunk - height + step // 2)
    front = swell & (e.ys > 30 + np.sin(e.xs * 0.8 + step * 1.6))
    e.fill(front, "E")
    e.fill(front & ~shift(front, 0, 2), "W")
    for x, y in ((3, 25), (30, 24), (6, 21), (27, 20))[step % 2 * 2 :][:2]:
        e.rect(x, y + step // 2, 2, 2, "F")
    return e.art
