"""A region's card on the map, which lies as near to its name as it can while hiding little."""

from collections.abc import Sequence
from functools import lru_cache
from math import dist

from farmtale_client.framework.pages import MapNote
from farmtale_client.paint.canvas import RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.text_boxes import LEADING, line_height, write
from farmtale_client.paint.viewport import Rect

WIDTH, MOST_STEP, GRID = 108, 11, 2


def draw_card(
    canvas: Canvas, notes: Sequence[MapNote], chart: Rect, plate: Rect, taken: tuple[Rect, ...]
) -> Rect:
    """Each note is two lines. Returns the room that it took."""
    step = min(line_height(canvas), MOST_STEP)
    size = SMALL if step == line_height(canvas) else step / LEADING
    card = _site(len(notes) * (2 * step + 2) + 6, chart.grown(-2), plate, taken)
    canvas.box("ui.bubble", card)
    for row, (name, detail, (status, colour)) in enumerate(notes):
        line = card.part(5, 4 + row * (2 * step + 2), WIDTH - 10, step)
        write(canvas, name, line.part(0, 0, line.width - 30, step), size)
        write(canvas, status, line.part(line.width - 26, 0, 26, step), size, colour, RIGHT)
        write(canvas, detail, line.part(0, step, line.width, step), size, BROWN)
    return card


@lru_cache(maxsize=8)
def _site(height: int, chart: Rect, plate: Rect, taken: tuple[Rect, ...]) -> Rect:
    xs = range(int(chart.x), int(chart.right) - WIDTH + 1, GRID)
    ys = range(int(chart.y), max(int(chart.y), int(chart.bottom) - height) + 1, GRID)

    def cost(card: Rect) -> float:
        hidden = sum(_shared(card, it) for it in taken)
        return hidden + dist((card.centre[0], card.y), (plate.centre[0], plate.bottom))

    return min((Rect(x, y, WIDTH, height) for y in ys for x in xs), key=cost)


def _shared(a: Rect, b: Rect) -> float:
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return max(0, across) * max(0, down)
