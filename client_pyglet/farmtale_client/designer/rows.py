"""Rows of small text on a dark pane, wrapped to its width and scrolled."""

from collections.abc import Iterable, Iterator

from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import Colour
from farmtale_client.paint.viewport import Rect

TEXT, ROW, INDENT, MOST_STEPS = 6.5, 9, 8, 4
MOST_LETTERS = 1500
"""Of one row. Breaking lines is slow, and a snapshot can be long."""
Row = tuple[str, Colour]
Line = tuple[int, str, Colour]


def wrapped(canvas: Canvas, row: Row, width: float) -> Iterator[Line]:
    """A row is set in by a step for each two spaces before it, and what runs over by one more."""
    text, colour = row
    steps = (len(text) - len(text.lstrip(" ")) + 1) // 2
    indent, text = INDENT * min(steps, MOST_STEPS), text.strip()
    text = text if len(text) <= MOST_LETTERS else f"{text[:MOST_LETTERS]}…"
    for number, line in enumerate(canvas.lines(text, width - indent - INDENT, TEXT)):
        yield indent + INDENT * (number > 0), line, colour


def draw_lines(canvas: Canvas, lines: Iterable[Line], room: Rect) -> None:
    for number, (indent, text, colour) in enumerate(lines):
        canvas.text(text, room.x + indent, room.y + (number + 0.5) * ROW, TEXT, colour)
