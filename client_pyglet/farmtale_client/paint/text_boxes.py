"""Text that stays within its room, whatever the language and the text size."""

from collections.abc import Iterable
from itertools import accumulate
from unicodedata import east_asian_width

from farmtale_client.paint.canvas import BODY, LEFT, SMALL, Canvas, Size
from farmtale_client.paint.colours import INK, Colour
from farmtale_client.paint.viewport import Rect

LEADING, LEAST_LEADING = 1.3, 1.15


def line_height(canvas: Canvas, size: float = SMALL) -> int:
    return round(_exact(canvas, size) * LEADING)


def write(
    canvas: Canvas,
    text: str,
    room: Rect,
    size: float = BODY,
    colour: Colour = INK,
    align: float = LEFT,
) -> None:
    """One line, made smaller if it must be. Large text grows only as far as its row allows."""
    tallest = max(size, room.height / LEAST_LEADING) if isinstance(size, Size) else size
    size = min(canvas.fitting(text, room.width, size), float(tallest))
    canvas.text(text, room.x + room.width * align, room.centre[1], size, colour, align)


def shared_size(canvas: Canvas, texts: Iterable[str], width: float, size: float = SMALL) -> float:
    """The size at which all of them fit, so that neighbours look alike."""
    return min((canvas.fitting(it, width, size) for it in texts), default=size)


def paragraph(
    canvas: Canvas,
    text: str,
    room: Rect,
    size: float = SMALL,
    colour: Colour = INK,
    align: float = LEFT,
) -> None:
    """Wrapped lines from the top down, made smaller until all of them fit."""
    size = _exact(canvas, size)
    lines = canvas.lines(text, room.width, size)
    while len(lines) * line_height(canvas, size) > room.height and size > 3:
        size -= 0.5
        lines = canvas.lines(text, room.width, size)
    step = line_height(canvas, size)
    for row, line in enumerate(lines):
        x, y = room.x + room.width * align, room.y + (row + 0.5) * step
        canvas.text(line, x, y, size, colour, align)


def clipped(text: str, most: int) -> str:
    """One line of a text whose length is not ours to choose. A Chinese letter counts as two."""
    text = " ".join(text[: 2 * most].split())
    widths = accumulate(1 + (east_asian_width(it) in "WF") for it in text)
    fit = sum(width <= most for width in widths)
    return text if fit == len(text) else f"{text[: fit - 1]}…"


def _exact(canvas: Canvas, size: float) -> float:
    """With the player's text size applied."""
    return canvas.fitting("", 1, size)
