"""Foliage: placed lobes, shingled with leaf stamps, each lit as one flat tone."""

from random import Random

import numpy as np

from art.easel import Easel
from art.grid import frames
from art.pixels import (
    Mask,
    Sprite,
    blank,
    blit,
    darken,
    ellipse,
    grow,
    outlined,
    parse,
    recolour,
    shift,
)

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


def conifer(width: int, height: int, tiers: int, seed: int) -> Sprite:
    """Skirts of boughs, the lowest drawn first so that each shades the one beneath."""
    rng, art = Random(seed), blank(width, height)
    ys, xs = np.indices(art.shape)
    across = xs - (width - 1) / 2
    for tier in range(tiers, 0, -1):
        hem = (height - 1) * (tier + 0.45) / (tiers + 0.45)
        reach = (width / 2 - 1) * (tier + 0.7) / (tiers + 0.7)
        top = max(0, hem - 2.1 * height / tiers)
        down = np.maximum((ys - top + 1) / (hem - top), 0.01)
        # Boughs fan out from the tier's tip, so the teeth of its hem point outward.
        fan = across / (0.45 + 0.55 * down) + rng.uniform(0, 5)
        tooth = np.abs(fan % 5 - 2.5)
        above_hem = hem - 3.5 * (across / reach) ** 2 - 1.3 * tooth - ys
        skirt = (np.abs(across) <= 1.15 * reach * down**1.2 + 0.4) & (above_hem > 0) & (ys >= top)
        light = 3.6 - 1.5 * across / (reach * down + 1) - 0.5 * tooth + (1 - tier / tiers) * 0.8
        light += (above_hem < 4) * 0.7
        darken(art, shift(skirt, 0, 1) | shift(skirt, 1, 3))
        darken(art, shift(skirt, 0, 1))
        art[skirt] = np.frombuffer(b"223457", np.uint8)[np.clip(light, 0, 5).astype(int)][skirt]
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


def leaves(easel: Easel, area: Mask, seed: int, bloom: int | None = None) -> None:
    """Ivy or a shrub covering an area, in flower if `bloom` picks a kind."""
    rng = Random(seed)
    spots = list(zip(easel.xs[area].tolist(), easel.ys[area].tolist(), strict=True))
    leaf = parse(".54. 5443 4432 .22.")
    for x, y in sorted(rng.sample(spots, len(spots) // 5), key=lambda spot: -spot[1]):
        easel.stamp(recolour(leaf, "2345", rng.choice(["2345", "3457", "2334"])), x - 2, y - 2)
    if bloom is not None:
        for x, y in spots:
            if (x + 2 * (y // 3)) % 4 == 0 and y % 3 == 0 and rng.random() < 0.7:
                easel.stamp(frames("town/blooms")[bloom], x - 1, y - 2 + rng.randrange(2))
