"""Foliage: placed lobes, shingled with leaf stamps, each lit as one flat tone."""

from random import Random

import numpy as np

from art.grid import frames
from art.pixels import Sprite, blank, blit, darken, ellipse, grow, outlined, recolour, shift

Lobe = tuple[int, int, int, int]  # centre x, centre y, radius x, radius y; listed back to front
GREEN, YOUNG = "12234578", "12345778"


def canopy(width: int, height: int, lobes: list[Lobe], tones: str, seed: int) -> Sprite:
    rng, art = Random(seed), blank(width, height)
    for cx, cy, rx, ry in lobes:
        lobe = blank(width, height)
        lobe[ellipse(lobe, cx, cy, rx - 1, ry - 1)] = ord(tones[1])
        for row, y in enumerate(range(cy + ry - 2, cy - ry, -3)):
            for x in range(cx - rx + row % 2 * 2, cx + rx + 1, 4):
                u, v = (x - cx) / rx, (y - cy) / ry
                if u * u + v * v > 0.85:
                    continue
                local = 0.8 - np.hypot(u * 0.7 + 0.25, v + 0.7)
                overall = (0.5 - x / width) * 0.7 + (0.5 - y / height)
                level = int(
                    np.clip(4.3 + 2.3 * local + 2.1 * overall + rng.uniform(-0.3, 0.3), 1, 6)
                )
                shape = frames("trees/leaves")[0 if u < -0.3 else 2 if u > 0.3 else 1]
                under, mid, over = (
                    tones[max(level - 1, 1)],
                    tones[level],
                    tones[level + (local > 0.15)],
                )
                stamp = recolour(shape, "345", (under if rng.random() < 0.65 else mid) + mid + over)
                blit(lobe, stamp, x - 3 + rng.randint(0, 1), y - 3 + rng.randint(0, 1))
        darken(art, grow(lobe > 0))
        blit(art, lobe, 0, 0)
    return outlined(art)


def tree(crown: Sprite, trunk: Sprite, overlap: int) -> Sprite:
    height, width = crown.shape
    art = blank(width, height + trunk.shape[0] - overlap)
    blit(art, trunk, (width - trunk.shape[1]) // 2, height - overlap)
    top = blank(*art.shape[::-1])
    blit(top, crown, 0, 0)
    darken(art, shift(top > 0, 0, 4))
    blit(art, top, 0, 0)
    return art
