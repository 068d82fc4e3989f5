"""The row of slots at the foot of the screen."""

from farmtale_client.control.bindings import SLOTS
from farmtale_client.framework.context import Context
from farmtale_client.framework.touch import FINGER
from farmtale_client.hud.slots import SIDE, STEP, draw_slots
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import BROWN, faded
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.game import World

CORNER_WIDTH = 132
"""What a touch screen's buttons need on either side."""


def slot_rects(ctx: Context, world: World) -> list[Rect]:
    """For a finger they are wider, as far as the screen allows."""
    count, whole, step = world.pack.inventory.hotbar, ctx.viewport.layout, STEP
    if ctx.inputs.touching:
        step = max(STEP, min(FINGER, int(whole.width - 2 * CORNER_WIDTH) // count))
    left, top = (whole.width - count * step) // 2, whole.bottom - SIDE - 8
    return [Rect(left + n * step, top, step - 1, SIDE) for n in range(count)]


def hotbar_room(ctx: Context, world: World) -> Rect:
    rects = slot_rects(ctx, world)
    return rects[0]._replace(width=rects[-1].right - rects[0].x).grown(5)


def draw_hotbar(canvas: Canvas, ctx: Context, world: World) -> None:
    rects, player = slot_rects(ctx, world), world.player
    canvas.box("ui.frame", hotbar_room(ctx, world))
    draw_slots(canvas, dict(enumerate(rects)), player.slots, [player.chosen_slot])
    for slot, rect in enumerate(rects):
        if slot < len(SLOTS) and slot not in player.slots:
            x, y = rect.x + rect.width // 2 - 3, rect.y + 8
            canvas.number("ui.digits", str(slot + 1), x, y, tint=faded(BROWN, 0.3))
