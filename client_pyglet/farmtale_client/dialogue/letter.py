"""Drawing a letter: a ruled sheet with its writer's name, and their face for a stamp."""

from farmtale_client.dialogue.layout import Layout, row_height
from farmtale_client.dialogue.pages import Page
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import BLUE, BROWN, CREAM, INK, NIGHT, RED, faded
from farmtale_client.paint.viewport import Rect

STAMP, STRIPE = 32, 12


def draw_letter(canvas: Canvas, layout: Layout, page: Page, letters: int | None) -> None:
    area, size, step = layout.text, layout.size, row_height(layout.size)
    _draw_sheet(canvas, layout.frame)
    for row in range(1, int(area.height // step) + 1):
        canvas.fill(Rect(area.x - 4, area.y + row * step, area.width + 8, 0.5), faded(BROWN, 0.2))
    canvas.text(layout.name, area.x, area.y - 16, size * 1.2, RED)
    if layout.portrait:
        _draw_stamp(
            canvas, layout.portrait, Rect(area.right - STAMP + 4, area.y - STAMP - 5, STAMP, STAMP)
        )
    earlier = [line for paragraph in layout.earlier for line in (*paragraph, "")]
    for row, line in enumerate(earlier):
        canvas.text(line, area.x, area.y + (row + 0.5) * step, size, INK)
    for row, line in enumerate(page, len(earlier)):
        if letters is None or letters > 0:
            canvas.text(line, area.x, area.y + (row + 0.5) * step, size, INK, letters=letters)
        letters = None if letters is None else letters - len(line)


def _draw_sheet(canvas: Canvas, sheet: Rect) -> None:
    canvas.fill(sheet.part(3, 4, sheet.width, sheet.height), faded(NIGHT, 0.4))
    canvas.fill(sheet.grown(1), BROWN)
    canvas.fill(sheet, CREAM)
    for n in range(int(sheet.width // STRIPE)):
        for y in (0, sheet.height - 3):
            stripe = sheet.part(n * STRIPE + 2, y, STRIPE - 4, 3)
            canvas.fill(stripe, faded(BLUE if n % 2 else RED, 0.7))


def _draw_stamp(canvas: Canvas, portrait: str, stamp: Rect) -> None:
    canvas.fill(stamp.grown(1), faded(BLUE, 0.25))
    for n in range(0, STAMP, 4):
        for x, y in ((n + 1, -2), (n + 1, STAMP + 1)):
            canvas.fill(stamp.part(x, y, 2, 1), faded(BLUE, 0.25))
            canvas.fill(stamp.part(y, x, 1, 2), faded(BLUE, 0.25))
    canvas.stretch(portrait, stamp)
