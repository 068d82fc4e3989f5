"""Floors, wall faces and wall tops. Each is a plain tile, and any variant fits beside any other."""

from collections.abc import Callable
from random import Random

import numpy as np

from art.easel import Easel
from art.entry import Entry, still, variants
from art.pixels import Sprite, darken
from art.rooms.parts import DARK_OAK

VARIANTS = range(6)
Painter = Callable[[int], Sprite]


def boards(seed: int, tones: str, pitch: int) -> Sprite:
    seam, body, grain = list(tones)
    easel, rng = Easel(16, 16, body), Random(seed)
    easel.fill(easel.ys % pitch == pitch - 1, seam)
    rows = range(0, 16, pitch)
    x, y = rng.randint(2, 12), rows[seed % len(rows)]
    if seed % 3:
        easel.rect(x, y, 1, pitch, seam)
        easel.rect(x + 1, y, 3, 1, grain)
    easel.rect(rng.randint(0, 9), rng.choice(rows) + pitch // 2 - 1, rng.randint(3, 6), 1, grain)
    return easel.art


def quarry_tiles(seed: int) -> Sprite:
    easel = Easel(16, 16, "l")
    easel.fill((easel.xs // 8 + easel.ys // 8) % 2 == 0, "k")
    easel.shade((easel.xs % 8 == 7) | (easel.ys % 8 == 7))
    if seed % 2:
        easel.rect(9, 1, seed // 2 + 1, 1, "m")
    return easel.art


def flagstones(seed: int) -> Sprite:
    easel, rng = Easel(16, 16, "i"), Random(seed)
    for y, left in ((0, 0), (8, -8), (8, 8)):
        easel.fill(easel.box(left, y, 15, 7), "j")
        easel.rect(left + 1, y, rng.randint(2, 6), 1, "k")
        easel.rect(left + 14, y + 6, 1, 1, "i")
    if seed == 0:
        easel.line("9,0 8,2 10,4", "i")
    if seed == 1:
        easel.rect(5, 4, 2, 1, "k")
    return easel.art


def papered(tones: str) -> Sprite:
    stripe, body, sprig = list(tones)
    easel = Easel(16, 32, body)
    easel.fill(easel.xs % 8 == 0, stripe)
    easel.fill(abs(easel.xs % 8 - 4) + abs((easel.ys + easel.xs // 8 * 5) % 10 - 5) == 1, sprig)
    easel.shade(easel.ys < 2)
    easel.block(-1, 21, 18, 10, DARK_OAK)
    easel.block(3, 25, 10, 4, "bccd")
    easel.block(-1, 20, 18, 2, "bdde")
    return easel.art


def attic_wall(seed: int) -> Sprite:
    easel, rng = Easel(16, 32, "k"), Random(seed)
    easel.fill(easel.xs % 8 == 0, "j")
    easel.rect(rng.choice((0, 8)), rng.randint(3, 24), 8, 1, "j")
    easel.rect(rng.choice((2, 5, 11)), rng.randint(1, 9), 1, 5, "l")
    easel.block(-1, 28, 18, 3, DARK_OAK)
    return easel.art


def stone_wall(seed: int) -> Sprite:
    easel, rng = Easel(16, 32, "H"), Random(seed)
    for course in range(4):
        for left in (-8, 8) if course % 2 else (0,):
            easel.rect(left, course * 6, 15, 5, "I")
            easel.rect(left, course * 6, rng.randint(3, 8), 1, "J")
    easel.rect(rng.randint(2, 11), rng.choice((3, 14, 15)), 2, 1, "H")
    easel.shade(easel.ys < 3)
    easel.block(-1, 24, 18, 7, DARK_OAK)
    easel.fill((easel.xs % 4 == 0) & (easel.ys > 25) & (easel.ys < 31), "b")
    return easel.art


def log_wall(seed: int) -> Sprite:
    easel, rng = Easel(16, 32), Random(seed)
    for y in range(32):
        easel.rect(0, y, 16, 1, "deedddcb"[y % 8])
    for y in range(0, 32, 8):
        easel.rect(rng.randint(0, 9), y + rng.choice((1, 3, 4)), rng.randint(3, 6), 1, "e")
    if seed % 3 == 0:
        easel.rect(rng.randint(2, 11), 4 + seed // 3 * 16, 3, 1, "c")
    easel.shade((easel.ys < 3) | (easel.ys > 29))
    return easel.art


def wall_tops() -> dict[str, Sprite]:
    """Darkness, with a beam along the side that faces the room."""
    easel = Easel(48, 48, "#")
    for inset, key in zip(range(9, 16), "abdecca", strict=True):
        easel.rect(inset, inset, 48 - 2 * inset, 48 - 2 * inset, key)
    for x in (9, 33):
        for y in (9, 33):
            easel.block(x, y, 6, 6, "acde")
            easel.rect(x + 2, y + 2, 2, 2, "c")
    names = (("nw", "n", "ne"), ("w", "", "e"), ("sw", "s", "se"))
    return {
        name: tile
        for row, band in zip(names, np.vsplit(easel.art, 3), strict=True)
        for name, tile in zip(row, np.hsplit(band, 3), strict=True)
        if name
    }


def under_wall(tile: Sprite) -> Sprite:
    shaded = tile.copy()
    darken(shaded, np.indices(tile.shape)[0] < 3)
    return shaded


FLOORS: dict[str, Painter] = {
    "oak": lambda seed: boards(seed, "bcd", 8),
    "pine": lambda seed: boards(seed, "klm", 8),
    "tile": quarry_tiles,
    "flag": flagstones,
}
WALLS: dict[str, Painter] = {
    "cream": lambda _: papered("lml"),
    "green": lambda _: papered("234"),
    "attic": attic_wall,
    "stone": stone_wall,
    "log": log_wall,
}


def terrains() -> dict[str, Entry]:
    found = {f"wall_{side}": still(tile) for side, tile in wall_tops().items()}
    found["wall_dark"] = still(Easel(16, 16, "#").art)
    for name, painter in FLOORS.items():
        tiles = [painter(seed) for seed in VARIANTS]
        found[f"floor_{name}"] = variants(tiles)
        found[f"floor_{name}_edge"] = variants([under_wall(tile) for tile in tiles])
    for name, painter in WALLS.items():
        faces = [painter(seed) for seed in VARIANTS]
        found[f"{name}_high"] = variants([face[:16] for face in faces])
        found[f"{name}_low"] = variants([face[16:] for face in faces])
    return found
