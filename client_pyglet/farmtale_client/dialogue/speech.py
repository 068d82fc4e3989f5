"""Drawing a page of a line in its bubble, box or card."""

from farmtale_client.dialogue.layout import PORTRAIT, Layout, row_height
from farmtale_client.dialogue.letter import draw_letter
from farmtale_client.dialogue.pages import Page
from farmtale_client.paint.canvas import CENTRE, Canvas
from farmtale_client.paint.colours import CREAM, GOLD, INK, NIGHT, RED, faded
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.data import LineStyle


def draw_speech(canvas: Canvas, layout: Layout, page: Page, letters: int | None) -> None:
    """With `letters`, only that many show. Cards and narration are light on dark, and centred."""
    if layout.style is LineStyle.LETTER:
        draw_letter(canvas, layout, page, letters)
        return
    if layout.style is LineStyle.CARD:
        _draw_rules(canvas, layout.frame)
    elif layout.style is LineStyle.BUBBLE:
        _draw_bubble(canvas, layout)
    elif layout.name:
        _draw_box(canvas, layout)
    else:
        _draw_plaque(canvas, layout.frame)
    area, size, step = layout.text, layout.size, row_height(layout.size)
    x, y = area.x, area.y + step / 2
    if not layout.name:
        y += (area.height - step * len(page)) // 2
    elif layout.style is LineStyle.BOX and len(page) < area.height // step:
        y += 3
    for row, line in enumerate(page):
        if not layout.name:
            x = area.centre[0] - canvas.measure(line, size) / 2
        if letters is None or letters > 0:
            canvas.text(
                line, x, y + row * step, size, INK if layout.name else CREAM, letters=letters
            )
        if letters is not None:
            letters -= len(line)


def draw_prompt(canvas: Canvas, layout: Layout, seconds: float) -> None:
    """The bobbing arrow that says there is more."""
    frame, bob = layout.frame, int(seconds * 3) % 2
    if layout.style is LineStyle.CARD:
        x, y = frame.centre[0] // 1 - 3, frame.bottom + 8 + bob
    else:
        x, y = frame.right - 15, frame.bottom - 13 + bob
    if layout.name or layout.style is LineStyle.LETTER:
        canvas.sprite("ui.more", x, y)
    else:
        for row in range(4):
            canvas.fill(Rect(x + row, y + row, 7 - 2 * row, 1), GOLD)


def _draw_plaque(canvas: Canvas, frame: Rect) -> None:
    canvas.fill(frame, faded(NIGHT, 0.92))
    x, y, width, height = frame.grown(-2)
    for top in (y, y + height - 1):
        canvas.fill(Rect(x + 1, top, width - 2, 1), faded(GOLD, 0.5))
    for left in (x, x + width - 1):
        canvas.fill(Rect(left, y + 1, 1, height - 2), faded(GOLD, 0.5))


def _draw_bubble(canvas: Canvas, layout: Layout) -> None:
    frame, size = layout.frame, layout.size
    canvas.box("ui.bubble", frame)
    if tail := layout.tail:
        canvas.sprite("ui.tail", tail[0] - 6, tail[1], frame=tail[1] < frame.y)
    _draw_portrait(canvas, layout.portrait, frame.x + 7, frame.y + 7)
    canvas.text(layout.name, layout.text.x, layout.text.y - row_height(size) / 2 - 1, size, RED)


def _draw_box(canvas: Canvas, layout: Layout) -> None:
    frame, size = layout.frame, layout.size
    canvas.box("ui.bubble", frame)
    x, y = frame.x + 7, frame.bottom - PORTRAIT - 6
    if layout.portrait:
        canvas.box("ui.frame", Rect(x, y, PORTRAIT, PORTRAIT - 1).grown(3))
    _draw_portrait(canvas, layout.portrait, x, y)
    height = row_height(size) + 4
    width = canvas.measure(layout.name, size) + 16
    ribbon = Rect(layout.text.x - 3, frame.y + 4 - height, width, height)
    canvas.box("ui.ribbon", ribbon)
    canvas.text(layout.name, ribbon.centre[0], ribbon.centre[1] - 0.5, size, CREAM, CENTRE)


def _draw_portrait(canvas: Canvas, name: str | None, x: float, y: float) -> None:
    if name:
        canvas.box("ui.slot", Rect(x, y, PORTRAIT, PORTRAIT - 1))
        canvas.stretch(name, Rect(x + 2, y + 2, PORTRAIT - 4, PORTRAIT - 4))


def _draw_rules(canvas: Canvas, frame: Rect) -> None:
    """Above and below a card's title: a diamond between two lines that thin away."""
    x = frame.centre[0] // 1
    for y in (frame.y + 3, frame.bottom - 4):
        for row in range(-2, 3):
            half = 2 - abs(row)
            canvas.fill(Rect(x - half, y + row, 2 * half + 1, 1), GOLD)
        for piece in range(5):
            colour = faded(GOLD, 0.8 - piece * 0.16)
            for left in (x + 7 + piece * 14, x - 20 - piece * 14):
                canvas.fill(Rect(left, y, 14, 1), colour)
