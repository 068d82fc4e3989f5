"""Drawing the interface in layout units: sprites, stretched frames, numbers and text."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.colours import INK, PLAIN, Colour
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.lettering import Lettering
from farmtale_client.paint.viewport import Rect


class Size(float):
    """A text size that follows the player's setting. Any size worked out from one is exact."""


BODY: float = Size(9.0)
SMALL: float = Size(7.5)
TINY: float = Size(6.5)
TITLE: float = Size(11.0)
LEAST_SIZE = 6.0
"""The player's setting makes nothing smaller than this."""
MOST_PERCENT = 150
"""Beyond this, labels would outgrow the rows that they sit in."""
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
GLYPHS = "0123456789:"
T = TypeVar("T")


class Kept(Generic[T]):
    """The quads of something that seldom changes, and what drawing it returned."""

    def __init__(self) -> None:
        self.last: tuple[object, list[Quad], T] | None = None

    def forget(self) -> None:
        self.last = None


class Canvas:
    def __init__(self, quads: list[Quad], atlas: Atlas, letters: Lettering, scale: int) -> None:
        self._quads, self._atlas, self._letters, self._scale = quads, atlas, letters, scale

    def draw_cached(self, kept: Kept[T], shown: object, draw: Callable[[], T]) -> T:
        """Calls `draw` only if `shown` has changed, and otherwise repeats what it last drew."""
        letters, start = self._letters, len(self._quads)
        shown = shown, letters, letters.clearings, letters.percent, self._scale
        if kept.last and kept.last[0] == shown:
            self._quads += kept.last[1]
        else:
            result = draw()
            kept.last = shown, self._quads[start:], result
        return kept.last[2]

    def sprite(
        self,
        name: str,
        x: float,
        y: float,
        frame: int = 0,
        tint: Colour = PLAIN,
        times: int = 1,
        row: int = 0,
    ) -> None:
        quad = self._atlas[name].at(x, y, frame, row, tint)
        self._put((x, y, quad[2] * times, quad[3] * times), quad[4:])

    def centred(self, name: str, x: float, y: float, tint: Colour = PLAIN, row: int = 0) -> None:
        """A sprite with its middle at this point."""
        sprite = self._atlas[name]
        self.sprite(name, x - sprite.width // 2, y - sprite.height // 2, tint=tint, row=row)

    def stretch(self, name: str, rect: Rect, frame: int = 0, tint: Colour = PLAIN) -> None:
        self._put(rect, self._atlas[name].at(0, 0, frame, 0, tint)[4:])

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.stretch("solid", rect, 0, colour)

    def box(self, name: str, rect: Rect, tint: Colour = PLAIN) -> None:
        """A sprite with its corners kept and its middle row and column stretched."""
        self._quads += _nine_slice(self._atlas[name], rect, self._scale, tint)

    def number(
        self, font: str, digits: str, x: float, y: float, align: float = LEFT, tint: Colour = PLAIN
    ) -> None:
        """In one of the sheet's pixel fonts, whose glyphs overlap by their outlines."""
        step = self._atlas[font].width - 1
        x -= int((len(digits) * step + 1) * align)
        for index, digit in enumerate(digits):
            self.sprite(font, x + index * step, y, GLYPHS.index(digit), tint)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = BODY,
        colour: Colour = INK,
        align: float = LEFT,
        letters: int | None = None,
    ) -> None:
        """One line, centred on `y`. With `letters`, only that many of them show."""
        pixels = self._pixels(size)
        if not text or not (line := self._letters.line(text, pixels)):
            return
        left = (
            round(x * self._scale - self._letters.face.measure(text, pixels) * align)
            - line.anchor[0]
        )
        top, width = round(y * self._scale) - line.anchor[1], line.width
        if letters is not None and letters < len(text):
            width = line.anchor[0] + int(
                self._letters.face.measure(text[: max(0, letters)], pixels)
            )
        shape = width, line.height
        self._quads.append((left, top, *shape, line.u, line.v, *shape, *colour))

    def measure(self, text: str, size: float = BODY) -> int:
        return round(self._letters.face.measure(text, self._pixels(size)) / self._scale)

    def fitting(self, text: str, width: float, size: float = BODY) -> float:
        """That size, or a smaller one at which the text is no wider than `width`."""
        if (share := width / max(1, self.measure(text, size))) >= 1:
            return self._chosen(size)
        return max(1, int(self._chosen(size) * share * self._scale)) / self._scale  # whole pixels

    def lines(self, text: str, width: float, size: float = BODY) -> tuple[str, ...]:
        return self._letters.face.lines_of(text, self._pixels(size), width * self._scale)

    def _chosen(self, size: float) -> float:
        if not isinstance(size, Size):
            return size
        return max(LEAST_SIZE, size * min(self._letters.percent, MOST_PERCENT) / 100)

    def _pixels(self, size: float) -> int:
        return round(self._chosen(size) * self._scale)

    def _put(self, rect: tuple[float, float, float, float], look: Quad) -> None:
        scale = self._scale
        x, y, width, height = rect
        self._quads.append((x * scale, y * scale, width * scale, height * scale, *look))


@lru_cache(maxsize=128)
def _nine_slice(sprite: Sprite, rect: Rect, scale: int, tint: Colour) -> tuple[Quad, ...]:
    columns = _thirds(rect.x, rect.width, sprite.u, sprite.width)
    return tuple(
        (x * scale, y * scale, width * scale, height * scale, u, v, wide, tall, *tint)
        for y, height, v, tall in _thirds(rect.y, rect.height, sprite.v, sprite.height)
        for x, width, u, wide in columns
    )


def _thirds(start: float, length: float, at: int, size: int) -> list[tuple[float, float, int, int]]:
    edge = (size - 1) // 2
    return [
        (start, edge, at, edge),
        (start + edge, length - 2 * edge, at + edge, size - 2 * edge),
        (start + length - edge, edge, at + size - edge, edge),
    ]
