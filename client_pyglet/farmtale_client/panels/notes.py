"""Coloured notes, set one under another in whatever room there is."""

from collections.abc import Sequence
from typing import NamedTuple

from farmtale_client.framework.pages import Note
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.text_boxes import line_height
from farmtale_client.paint.viewport import Rect

SMALLEST = 6.5


class SetNotes(NamedTuple):
    lines: list[Note]
    size: float
    step: int

    @property
    def height(self) -> int:
        return len(self.lines) * self.step

    def draw(self, canvas: Canvas, x: float, y: float) -> None:
        for row, (line, colour) in enumerate(self.lines):
            canvas.text(line, x, y + (row + 0.5) * self.step, self.size, colour)


def set_notes(
    canvas: Canvas, notes: Sequence[Note], width: float, height: float, size: float = SMALL
) -> SetNotes:
    """Made smaller until they fit. If they would be too small to read, the last are left out."""
    size, kept = canvas.fitting("", 1, size), [it for it in notes if it[0]]
    while True:
        lines = [(it, colour) for text, colour in kept for it in canvas.lines(text, width, size)]
        if (found := SetNotes(lines, size, line_height(canvas, size))).height <= height or not kept:
            return found
        if size > SMALLEST:
            size = max(SMALLEST, size - 0.5)
        else:
            kept.pop()


def draw_notes(canvas: Canvas, notes: Sequence[Note], room: Rect, size: float = SMALL) -> None:
    set_notes(canvas, notes, room.width, room.height, size).draw(canvas, room.x, room.y)
