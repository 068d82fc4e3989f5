"""The row of slots at the foot of the screen."""

from farmtale_client.control.bindings import SLOTS
from farmtale_client.hud.slots import SIDE, STEP, draw_slots, grid
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import BROWN, faded
from farmtale_client.paint.viewport import Rect, Viewport
from farmtale_core.api.game import World


def slot_rects(viewport: Viewport, world: World) -> list[Rect]:
    count, whole = world.pack.inventory.hotbar, viewport.layout
    return grid((whole.width - count * STEP) // 2, whole.bottom - SIDE - 8, count, count)


def hotbar_room(viewport: Viewport, world: World) -> Rect:
    rects = slot_rects(viewport, world)
    return Rect(rects[0].x, rects[0].y, len(rects) * STEP - 1, SIDE).grown(5)


def draw_hotbar(canvas: Canvas, viewport: Viewport, world: World) -> None:
    rects, player = slot_rects(viewport, world), world.player
    canvas.box("ui.frame", hotbar_room(viewport, world))
    draw_slots(canvas, dict(enumerate(rects)), player.slots, [player.chosen_slot])
    for slot, rect in enumerate(rects):
        if slot < len(SLOTS) and slot not in player.slots:
            canvas.number(
                "ui.digits", str(slot + 1), rect.x + 8, rect.y + 8, tint=faded(BROWN, 0.3)
            )
