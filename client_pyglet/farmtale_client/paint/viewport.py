"""The window's size, and rectangles in the units that the interface is laid out in."""

from functools import lru_cache
from typing import NamedTuple

import attrs

LAYOUT = 480, 270
Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: tuple[float, float]) -> bool:
        x, y, width, height = self
        return x <= point[0] < x + width and y <= point[1] < y + height

    def narrowed(self, margin: float) -> "Rect":
        return self.part(margin, 0, self.width - 2 * margin, self.height)

    def grown(self, by: float) -> "Rect":
        x, y, width, height = self
        return Rect(x - by, y - by, width + 2 * by, height + 2 * by)

    def part(self, x: float, y: float, width: float, height: float) -> "Rect":
        return Rect(self.x + x, self.y + y, width, height)


@attrs.define
class Viewport:
    """In screen pixels."""

    width: int = 1440
    height: int = 810

    @property
    def fit(self) -> float:
        return min(self.width / LAYOUT[0], self.height / LAYOUT[1])

    @property
    def scale(self) -> int:
        """Screen pixels to a layout unit: whole, so that the art stays crisp."""
        return max(1, int(self.fit))

    @property
    def layout(self) -> Rect:
        """Never below `LAYOUT`: a minimised or tiled window ignores its least size, and is cut."""
        return _layout(self.width, self.height)

    def centred(self, width: float, height: float) -> Rect:
        whole = self.layout
        return Rect((whole.width - width) // 2, (whole.height - height) // 2, width, height)


@lru_cache(maxsize=1)
def _layout(width: int, height: int) -> Rect:
    scale = Viewport(width, height).scale
    return Rect(0, 0, max(LAYOUT[0], width // scale), max(LAYOUT[1], height // scale))
