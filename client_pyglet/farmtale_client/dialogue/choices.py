"""The options of a question, above it: in a row if they fit, or else stacked, on several sheets."""

import attrs

from farmtale_client.dialogue.layout import Layout, body_size, pixels_of, row_height, width_of
from farmtale_client.framework.context import Context
from farmtale_client.framework.touch import FINGER
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import CREAM, INK
from farmtale_client.paint.viewport import Rect

LEAST_WIDTH, MOST_WIDTH, MARGIN, GAP = 80, 340, 19, 4
HEADROOM = 22


@attrs.frozen
class Choice:
    number: int
    rect: Rect
    lines: tuple[str, ...]


def arrange(ctx: Context, texts: list[str], layout: Layout, chosen: int) -> list[Choice]:
    """The sheet that holds the chosen one."""
    size, whole = body_size(ctx), ctx.viewport.layout
    widths = [max(LEAST_WIDTH, width_of(ctx, text, size) + 2 * MARGIN) for text in texts]
    bottom = layout.frame.y - row_height(size) - 2
    # A row keeps clear of the actors' faces.
    if sum(widths) + GAP * len(widths) <= whole.width - 8 and "\n" not in "".join(texts):
        return _row(texts, widths, whole.centre[0], bottom - GAP, row_height(size) + 7)
    width = min(MOST_WIDTH, whole.width - 8, max(widths))
    room = (width - 2 * MARGIN) * ctx.viewport.scale
    sheet: list[tuple[int, int, tuple[str, ...]]] = []
    used = 0
    for number, text in enumerate(texts):
        lines = ctx.lettering.face.lines_of(text, pixels_of(ctx, size), room)
        height = max(1, len(lines)) * row_height(size) + 7
        if sheet and used + height > bottom - HEADROOM:
            if number > chosen:
                break
            sheet, used = [], 0
        sheet.append((number, height, lines))
        used += height + GAP
    spread = 0
    if ctx.inputs.touching and sheet:  # as far apart as a finger needs, if there is room
        wanted = FINGER - GAP - min(height for _, height, _ in sheet)
        spread = max(0, min(wanted, int(bottom - FINGER - used) // len(sheet)))
    choices, y = [], bottom - used - spread * (len(sheet) - 1)
    for number, height, lines in sheet:
        choices.append(Choice(number, Rect((whole.width - width) // 2, y, width, height), lines))
        y += height + GAP + spread
    return choices


def _row(texts: list[str], widths: list[int], middle: float, y: float, height: int) -> list[Choice]:
    choices, x = [], middle - (sum(widths) + GAP * (len(widths) - 1)) // 2
    for number, (text, width) in enumerate(zip(texts, widths, strict=True)):
        choices.append(Choice(number, Rect(x // 1, y - height, width, height), (text,)))
        x += width + GAP
    return choices


def draw_choices(
    canvas: Canvas, ctx: Context, choices: list[Choice], chosen: int, count: int
) -> None:
    size = body_size(ctx)
    for choice in choices:
        rect, lit = choice.rect, choice.number == chosen
        canvas.box("ui.button_lit" if lit else "ui.button", rect.grown(lit))
        canvas.text(str(choice.number + 1), rect.x + 10, rect.centre[1] - 0.5, SMALL, INK, CENTRE)
        for row, line in enumerate(choice.lines):
            canvas.text(line, rect.x + MARGIN, rect.y + 3 + (row + 0.5) * row_height(size), size)
        if lit:
            for column in range(4):
                x, y = rect.right - 11 + column, rect.centre[1] // 1 - 4 + column
                canvas.fill(Rect(x, y, 1, 7 - 2 * column), INK)
    if len(choices) < count:
        first, last = choices[0].number + 1, choices[-1].number + 1
        label = ctx.words.say("dialogue-more-choices", first=first, last=last, count=count)
        width, top = canvas.measure(label, SMALL) + 12, choices[0].rect
        tag = top.part((top.width - width) // 2, -16, width, 13)
        canvas.box("ui.tag", tag)
        canvas.text(label, *tag.centre, SMALL, CREAM, CENTRE)
