"""Slots and the stacks in them, as the hotbar, the bag and the shop all draw them."""

from collections.abc import Container, Mapping

from farmtale_client.paint.canvas import CENTRE, RIGHT, Canvas
from farmtale_client.paint.colours import INK, PLAIN, Colour
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.game import Goods, Slots, Stack

SIDE, STEP = 22, 23
STARS = 2
VIOLET: Colour = (0.76, 0.45, 0.95, 1.0)
"""Silver and gold have their own stars. Any better quality has the silver one in this tint."""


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
        draw_stack(canvas, rect.narrowed((rect.width - SIDE) // 2), stack)


def draw_stack(canvas: Canvas, rect: Rect, stack: Stack) -> None:
    draw_goods(canvas, stack.goods, rect.x + 3, rect.y + 3)
    if stack.count > 1:
        canvas.number("ui.count", str(stack.count), rect.right, rect.bottom - 7, RIGHT)


def draw_goods(canvas: Canvas, goods: Goods, x: float, y: float, times: int = 1) -> None:
    """Its icon, with a star for its quality, and a small picture of what it was made of."""
    canvas.sprite(f"item.{goods.item}", x, y, times=times)
    if goods.made_of:
        canvas.stretch(f"item.{goods.made_of}", Rect(x - 2, y + 7, 32 / 3, 32 / 3))
    if quality := goods.quality:
        tint = VIOLET if quality > STARS else PLAIN
        canvas.sprite(f"ui.quality_{1 if quality > STARS else quality}", x - 2, y - 2, tint=tint)


def draw_price(canvas: Canvas, cell: Rect, digits: str, colour: Colour) -> None:
    """Under the icon of a shop's cell. A long one is in the narrow digits, untinted."""
    if len(digits) <= 5:
        canvas.number("ui.digits", digits, cell.x + 17, cell.y + 23, CENTRE, colour)
    else:
        canvas.number("ui.count", digits, cell.x + 16, cell.y + 23, CENTRE)


def draw_gold(canvas: Canvas, gold: int, right: float, top: float, colour: Colour = INK) -> None:
    """The figure, and then a coin."""
    canvas.number("ui.digits", str(gold), right - 10, top + 1, RIGHT, colour)
    canvas.sprite("ui.coin", right - 9, top)
