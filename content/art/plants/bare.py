"""Broadleaved trees in winter: forking boughs with snow along them."""

from cmath import phase, rect
from collections.abc import Iterator
from math import pi
from random import Random

import numpy as np

from art.easel import Easel
from art.pixels import Sprite, grow, shift

UP = -pi / 2
Limb = tuple[complex, complex, int]  # from, to, and how many more times it forks


def limbs(start: complex, reach: complex, forks: int, rng: Random) -> Iterator[Limb]:
    end = start + reach
    yield start, end, forks
    for side in (-1, 1) if forks else ():
        heading = 0.8 * phase(reach * 1j) + UP + side * rng.uniform(0.35, 0.6)
        yield from limbs(end, rect(abs(reach) * rng.uniform(0.62, 0.8), heading), forks - 1, rng)


def bare_tree(width: int, height: int, trunk: Sprite, seed: int, bark: str = "abcdc") -> Sprite:
    """The boughs spring from the top of the trunk.

    `bark` is the outline, shadow, body and light of a bough, and then the colour of a twig.
    """
    rng, easel = Random(seed), Easel(width, height)
    room, girth = height - len(trunk), np.count_nonzero(trunk[0]) / 2 - 1
    fork, forks = complex(width / 2, room + 1), 3 if width > 30 else 2
    wood, twigs = np.zeros((2, height, width), np.bool_)
    for lean, length in ((-0.75, 0.235 * width), (0.0, 0.35 * room), (0.75, 0.235 * width)):
        reach = rect(length, UP + lean + rng.uniform(-0.15, 0.15))
        for start, end, left in limbs(fork + lean * girth / 2, reach, forks, rng):
            path = f"{start.real},{start.imag} {end.real},{end.imag}"
            if left >= 2:
                radius = girth * 0.62 ** (forks - left + 1)
                wood |= easel.tube(path, max(radius, 0.7), max(radius * 0.62, 0.6))
            else:
                twigs |= easel.trace(path)
    easel.fill(twigs, bark[4])
    easel.form(wood, bark[:4], 1)
    boughs = grow(wood) | twigs
    lying = ~boughs & shift(boughs, 0, -1) & (shift(boughs, 1, -1) | shift(boughs, -1, -1))
    easel.fill(lying, "O")
    easel.fill(grow(wood) & ~wood & shift(wood, 0, -1) & (easel.ys < room - 2), "N")
    easel.stamp(trunk, (width - trunk.shape[1]) // 2, room)
    return easel.art
