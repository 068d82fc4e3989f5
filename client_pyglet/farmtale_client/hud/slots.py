"""Slots and the stacks in them, as the hotbar, the bag and the shop all draw them."""

from collections.abc import Container, Mapping

from farmtale_client.paint.canvas import RIGHT, Canvas
from farmtale_client.paint.colours import GOLD, INK, Colour
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.game import Slots, Stack

SIDE, STEP = 22, 23
QUALITY_COLOURS: tuple[Colour, ...] = ((0.82, 0.88, 0.95, 1.0), GOLD, (0.76, 0.45, 0.95, 1.0))
"""Silver, gold, and violet for any better."""


def grid(x: float, y: float, count: int, columns: int) -> list[Rect]:
    return [Rect(x + n % columns * STEP, y + n // columns * STEP, SIDE, SIDE) for n in range(count)]


def draw_slots(
    canvas: Canvas, rects: Mapping[int, Rect], slots: Slots, chosen: Container[int | None]
) -> None:
    """The chosen ones come last, as their borders overlap their neighbours."""
    for slot in sorted(rects, key=lambda slot: slot in chosen):
        _draw_slot(canvas, rects[slot], slots.get(slot), slot in chosen)


def _draw_slot(canvas: Canvas, rect: Rect, stack: Stack | None, chosen: bool) -> None:
    canvas.box("ui.chosen" if chosen else "ui.slot", rect.grown(2) if chosen else rect)
    if stack:
        draw_stack(canvas, rect, stack)


def draw_stack(canvas: Canvas, rect: Rect, stack: Stack) -> None:
    canvas.sprite(f"item.{stack.item}", rect.x + 3, rect.y + 3)
    if quality := stack.goods.quality:
        _draw_diamond(canvas, rect.x + 4, rect.y + 4, 3, INK)
        _draw_diamond(canvas, rect.x + 4, rect.y + 4, 2, QUALITY_COLOURS[:quality][-1])
    if stack.count > 1:
        canvas.number("ui.count", str(stack.count), rect.right, rect.bottom - 7, RIGHT)


def _draw_diamond(canvas: Canvas, x: float, y: float, radius: int, colour: Colour) -> None:
    for across in range(radius + 1):
        down = radius - across
        canvas.fill(Rect(x - across, y - down, 2 * across + 1, 2 * down + 1), colour)
