"""The tones of timber, stone and tiles, and how stone is laid."""

from random import Random

from art.easel import Easel
from art.pixels import Mask

# Outline or joint, shadow, body, light.
OAK, PINE, PALE, GREY, IRON = "abcd", "bdef", "GIJK", "GHIJ", "#GHI"
# Roofs, dark to light.
TILES, SLATE, COPPER, PLUM, CEDAR = "pqrsu", "ABCDE", "12345", "AGPQR", "bcdef"
CLAY, FLINT = "qwxyz", "GHIJK"


def masonry(easel: Easel, area: Mask, tones: str, seed: int = 0, course: int = 5) -> None:
    """Courses of blocks. Their joints repeat every 16 px, so that lengths of wall join."""
    rng, (height, width) = Random(seed), easel.art.shape
    joint, shadow, body, light = list(tones)
    wall = Easel(width, height, joint)
    for row, y in enumerate(range(0, height, course)):
        for x in range(-16 + (0, 5, 2, 11)[row % 4], width, 16):
            for left, wide in ((x, 8), (x + 9, 6)):
                dim = left >= 0 and left + wide <= width and rng.random() < 0.25
                wall.rect(left, y, wide, course - 1, shadow)
                wall.rect(left, y, wide - 1, course - 2, shadow if dim else body)
                wall.rect(left, y, wide - 3, 1, body if dim else light)
    easel.art[area] = wall.art[area]
