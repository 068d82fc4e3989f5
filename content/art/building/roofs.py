"""Shingles, hipped roofs, the slopes of gables, and awnings."""

from random import Random

from art.building.site import Site
from art.pixels import Mask, blank, blit, parse, recolour, shift


def shingles(easel: Site, area: Mask, tones: str) -> None:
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


def roof(easel: Site, left: int, right: int, top: int, eave: int, tones: str, hip: int) -> None:
    area = easel.area(f"{left + hip},{top}! {right - hip},{top}! {right},{eave}! {left},{eave}!")
    easel.shade(shift(area, 0, 4))
    shingles(easel, area, tones)
    easel.fill(area & ~shift(area, 2, 0), tones[3])
    easel.fill(area & ~shift(area, -2, 0), tones[1])
    for dy, key in enumerate(tones[4] + tones[3] + tones[0]):
        easel.fill(area & (easel.ys == top + dy), key)
    easel.rect(left, eave - 1, right - left, 1, "d")
    easel.rect(left, eave, right - left, 1, "b")
    easel.snow(area, (eave - top) // 5)
    easel.icicles(left, right - 2, eave)


def awning(easel: Site, x: int, y: int, width: int, depth: int, tones: str) -> None:
    """Striped canvas with a scalloped hem. `tones` run from dark to light."""
    along = easel.xs - x
    area = easel.box(x, y, width, depth + 2)
    area &= (easel.ys <= y + depth) | ((along + 1) % 4 > 1)
    easel.shade(shift(area, 0, 3))
    easel.form(area, "aKWW", 0)
    stripe = area & (along // 4 % 2 == 0)
    easel.fill(stripe, tones[1])
    easel.fill(stripe & (easel.ys < y + depth // 3), tones[2])
    easel.shade(area & (easel.ys >= y + depth - 2))
    easel.snow(easel.box(x, y, width, depth), 2)


def slopes(easel: Site, area: Mask, ridge: int, tones: str) -> None:
    """The two sides of a gable's roof, which meet at the column `ridge`."""
    if easel.winter:
        tones = "LMNO"
    easel.fill(area, tones[1])
    easel.fill(area & (easel.xs < ridge), tones[3])
    if not easel.winter:
        easel.shade(area & ((easel.ys - abs(easel.xs - ridge + 0.5)) % 4 < 1))
    easel.fill(area & ~shift(area, 0, 1), tones[0])
