"""Paints large shapes from short paths, for figures and scenes too big for a grid.

A path is points such as "4,2 9,2! 9,8". Corners are rounded off, except those marked `!`.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from art.pixels import Mask, Sprite, blank, blit, darken, ellipse, grow, keyed, polygon, rect, shift

FINE = 5  # shapes are traced this many times larger, then sampled at pixel centres
Spot = tuple[float, float]


def curve(path: str, closed: bool) -> list[Spot]:
    """Points along a path, its corners cut until they are round."""
    points: list[complex] = []
    for word in path.split():
        x, y = word.rstrip("!").split(",")
        points += [complex(float(x), float(y))] * (3 if word.endswith("!") else 1)
    for _ in range(3):
        pairs = pairwise(points + points[:1] if closed else points)
        cut = [a + (b - a) * part for a, b in pairs for part in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut, points[-1]]
    return [(point.real, point.imag) for point in points]


class Easel:
    """A sprite being painted, back to front. An area is a mask or a closed path."""

    def __init__(self, width: int, height: int, key: str = "\0") -> None:
        self.art = blank(width, height, key)
        self.ys: NDArray[np.int_] = np.indices(self.art.shape)[0]
        self.xs: NDArray[np.int_] = np.indices(self.art.shape)[1]

    def area(self, area: str | Mask) -> Mask:
        if not isinstance(area, str):
            return area
        height, width = self.art.shape
        points = [(round(x * FINE), round(y * FINE)) for x, y in curve(area, closed=True)]
        fine = polygon(blank(width * FINE, height * FINE), *points)
        return fine[FINE // 2 :: FINE, FINE // 2 :: FINE]

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return ellipse(self.art, x, y, rx, ry)

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        return (self.xs >= x) & (self.xs < x + width) & (self.ys >= y) & (self.ys < y + height)

    def both(self, area: str | Mask) -> Mask:
        """An area together with its mirror image."""
        mask = self.area(area)
        return mask | np.fliplr(mask)

    def keyed(self, keys: str) -> Mask:
        return keyed(self.art, keys)

    def tube(self, path: str, first: float, last: float) -> Mask:
        """The area swept along a path by a disc whose radius goes from `first` to `last`."""
        points = np.array(curve(path, closed=False))
        along = np.append(0, np.cumsum(np.hypot(*np.diff(points, axis=0).T)))
        mask = np.zeros(self.art.shape, np.bool_)
        for part in np.linspace(0, 1, int(along[-1]) + 2):
            x, y = (float(np.interp(part * along[-1], along, axis)) for axis in points.T)
            radius = first + (last - first) * float(part)
            mask |= self.oval(x, y, radius, radius)
        return mask

    def trace(self, paths: str) -> Mask:
        """Lines 1 px wide, without doubled corners. `/` parts one path from the next."""
        image = Image.new("L", self.art.shape[::-1])
        for path in paths.split("/"):
            kept: list[tuple[int, int]] = []
            for x, y in ((round(x), round(y)) for x, y in curve(path, closed=False)):
                if len(kept) > 1 and max(abs(x - kept[-2][0]), abs(y - kept[-2][1])) == 1:
                    kept.pop()
                if (x, y) not in kept[-1:]:
                    kept.append((x, y))
            ImageDraw.Draw(image).line(kept, fill=1)
        return np.array(image) > 0

    def fill(self, area: str | Mask, key: str) -> None:
        self.art[self.area(area)] = ord(key)

    def line(self, paths: str, key: str, over: str = "") -> None:
        """Draw lines, only across the colours in `over` if any are given."""
        self.fill(self.trace(paths) & (self.keyed(over) if over else True), key)

    def rect(self, x: int, y: int, width: int, height: int, key: str) -> None:
        rect(self.art, x, y, width, height, key)

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        blit(self.art, sprite, x, y)

    def shade(self, area: str | Mask) -> None:
        darken(self.art, self.area(area))

    def tint(self, area: str | Mask, old: str, new: str) -> None:
        """Swap each colour of `old` for its partner in `new`, within an area."""
        mask, before = self.area(area), self.art.copy()
        for source, target in zip(old, new, strict=True):
            self.fill(mask & (before == ord(source)), target)

    def form(self, area: str | Mask, tones: str, depth: int = 2) -> Mask:
        """A solid lit from the top left. `tones` are its outline, shadow, body and light."""
        mask = self.area(area)
        outline, shadow, body, light = list(tones)
        below = np.vstack([mask[1:], mask[-1:]])  # what runs off the bottom has no underside
        self.fill(grow(mask), outline)
        self.fill(mask, body)
        self.fill(mask & ~shift(mask, 1, 1), light)
        self.fill(mask & ~(shift(mask, -depth, 0) & below), shadow)
        return mask

    def block(self, x: int, y: int, width: int, height: int, tones: str) -> None:
        self.form(self.box(x, y, width, height), tones, 1)
