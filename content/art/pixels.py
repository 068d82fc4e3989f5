"""Sprites as arrays of palette keys (0 is clear), and the few operations they need."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from art.palette import DARKER, OUTLINE, RGB

Sprite = NDArray[np.uint8]
Mask = NDArray[np.bool_]


def blank(width: int, height: int, key: str = "\0") -> Sprite:
    return np.full((height, width), ord(key), np.uint8)


def parse(text: str) -> Sprite:
    """Turn whitespace-separated rows of keys into a sprite; '.' is clear."""
    rows = text.split()
    width = max(map(len, rows))
    codes = [list(row.ljust(width, ".").replace(".", "\0").encode()) for row in rows]
    return np.array(codes, np.uint8)


def blit(target: Sprite, sprite: Sprite, x: int, y: int) -> None:
    ys, xs = np.nonzero(sprite)
    keep = (ys + y >= 0) & (ys + y < target.shape[0]) & (xs + x >= 0) & (xs + x < target.shape[1])
    target[ys[keep] + y, xs[keep] + x] = sprite[ys[keep], xs[keep]]


def rect(target: Sprite, x: int, y: int, width: int, height: int, key: str) -> None:
    blit(target, blank(width, height, key), x, y)


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    moved, (height, width) = np.zeros(mask.shape, np.bool_), mask.shape
    if abs(dx) < width and abs(dy) < height:
        kept = mask[max(-dy, 0) : height - max(dy, 0), max(-dx, 0) : width - max(dx, 0)]
        moved[max(dy, 0) : height + min(dy, 0), max(dx, 0) : width + min(dx, 0)] = kept
    return moved


def grow(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def ellipse(like: Sprite, cx: float, cy: float, rx: float, ry: float) -> Mask:
    ys, xs = np.indices(like.shape) + 0.5
    return np.asarray(((xs - cx) / rx) ** 2 + ((ys - cy) / ry) ** 2 <= 1)


def polygon(like: Sprite, *points: tuple[int, int]) -> Mask:
    image = Image.new("1", (like.shape[1], like.shape[0]))
    ImageDraw.Draw(image).polygon(points, fill=1)
    return np.array(image.convert("L")) > 0


def keyed(sprite: Sprite, keys: str) -> Mask:
    return np.isin(sprite, list(keys.encode()))


def darken(target: Sprite, mask: Mask) -> None:
    target[mask] = DARKER[target[mask]]


def recolour(sprite: Sprite, old: str, new: str) -> Sprite:
    table = np.arange(128, dtype=np.uint8)
    table[list(old.encode())] = list(new.encode())
    return table[sprite]


def outlined(sprite: Sprite) -> Sprite:
    """Add a 1 px outline in the dark tone of whichever ramp it touches."""
    padded = np.pad(sprite, 1)
    result = padded.copy()
    for step in ((1, 0), (0, 1), (0, -1), (-1, 0)):
        beside = np.roll(padded, step, (0, 1))
        edge = (result == 0) & (beside > 0)
        result[edge] = OUTLINE[beside[edge]]
    return result


def placed(width: int, height: int, *layers: tuple[Sprite, int, int]) -> Sprite:
    """A new sprite made of (sprite, x, y) layers, listed back to front."""
    art = blank(width, height)
    for sprite, x, y in layers:
        blit(art, sprite, x, y)
    return art


def centred(sprite: Sprite, width: int, height: int) -> Sprite:
    tall, wide = sprite.shape
    if wide > width or tall > height:
        raise ValueError(f"a {wide}x{tall} sprite does not fit in {width}x{height}")
    return placed(width, height, (sprite, (width - wide) // 2, (height - tall) // 2))


def rgba(sprite: Sprite) -> NDArray[np.uint8]:
    return np.dstack([RGB[sprite], (sprite > 0) * 255]).astype(np.uint8)
