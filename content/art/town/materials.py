"""Surfaces that the town's props share: stone, shingles, timber, leaves and smoke."""

from random import Random

from art.easel import Easel
from art.pixels import Mask, Sprite, blank, blit, parse, recolour, shift

# Outline or joint, shadow, body, light.
OAK, PINE, PALE, GREY, IRON = "abcd", "bdef", "GIJK", "GHIJ", "#GHI"
# Roofs, dark to light.
TILES, SLATE, COPPER, PLUM, CEDAR = "pqrsu", "ABCDE", "12345", "AGPQR", "bcdef"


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


def shingles(easel: Easel, area: Mask, tones: str) -> None:
    rng, (height, width) = Random(5), easel.art.shape
    top, bottom = int(easel.ys[area].min()), int(easel.ys[area].max())
    art = blank(width, height, tones[1])
    shingle = parse("qqqqqq rrrrrq srrrrq srrrrq qsrrqp .qqqp.")
    for row, y in enumerate(range(bottom - 5, top - 6, -5)):
        for x in range(-(row % 2) * 3, width, 6):
            sun = 1 - x / width * 0.55 - (y - top) / (bottom - top) * 0.5 + rng.uniform(-0.2, 0.2)
            swap = tones[1:] if sun > 0.8 else tones[:4] if sun > 0.15 else tones[0] + tones[:3]
            blit(art, recolour(shingle, "pqrs", swap), x, y)
    easel.art[area] = art[area]


def roof(easel: Easel, left: int, right: int, top: int, eave: int, tones: str, hip: int) -> None:
    area = easel.area(f"{left + hip},{top}! {right - hip},{top}! {right},{eave}! {left},{eave}!")
    easel.shade(shift(area, 0, 4))
    shingles(easel, area, tones)
    easel.fill(area & ~shift(area, 2, 0), tones[3])
    easel.fill(area & ~shift(area, -2, 0), tones[1])
    for dy, key in enumerate(tones[4] + tones[3] + tones[0]):
        easel.fill(area & (easel.ys == top + dy), key)
    easel.rect(left, eave - 1, right - left, 1, "d")
    easel.rect(left, eave, right - left, 1, "b")


def smoking(sprite: Sprite, x: int, y: int) -> list[Sprite]:
    """Four frames of puffs that rise from a point."""
    found = []
    for frame in range(4):
        easel = Easel(*sprite.shape[::-1])
        easel.stamp(sprite, 0, 0)
        for rise in range(frame, 12, 4):
            radius = 1.4 + min(rise, 10 - rise) * 0.32
            puff = easel.oval(x + rise * 0.7, y - 1 - rise * 1.2, radius + 0.4, radius)
            easel.fill(puff, "K")
            easel.fill(puff & shift(puff, -1, -1), "W")
        found.append(easel.art)
    return found
