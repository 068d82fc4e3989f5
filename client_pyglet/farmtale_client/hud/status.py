"""Small plates under the purse: the meal that is helping, and how soon Alf will doze off."""

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.colours import CREAM, PLAIN, faded
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.data import HOUR, MINUTE
from farmtale_core.api.game import World, next_time

WARNING_SECONDS = 2 * HOUR
TOP, HEIGHT = 70, 20


def minutes_awake(world: World) -> int | None:
    """How many are left, once dozing off is near."""
    if not (doze := world.pack.doze):
        return None
    left = next_time(world.state.second, doze.at) - world.state.second
    return -(-left // MINUTE) if left <= WARNING_SECONDS else None


def draw_status(canvas: Canvas, ctx: Context, world: World, inset: float) -> list[Rect]:
    """They keep `inset` clear of the right edge. Returns the room that they take."""
    rows, plates = [], []
    right = ctx.viewport.layout.right - 4 - inset
    if (minutes := minutes_awake(world)) is not None:
        rows.append(("ui.warning", "ui.clock", ctx.words.say("hud-dozing", minutes=minutes)))
    if meal := world.player.meal:
        rows.append(("ui.tag", f"item.{meal}", ctx.words.name("item", meal)))
    for it in ctx.systems.every(lambda it: it.plates(ctx.words, world)):
        rows.append(("ui.warning" if it.warns else "ui.tag", it.icon, it.text))
    for row, (box, icon, label) in enumerate(rows):
        width, side = canvas.measure(label, SMALL) + 28, ctx.atlas[icon].width
        plate = Rect(right - width, TOP + row * (HEIGHT + 1), width, HEIGHT)
        canvas.box(box, plate, faded(PLAIN, 0.85))
        canvas.sprite(icon, plate.x + 11 - side // 2, plate.y + (HEIGHT - side) // 2)
        canvas.text(label, plate.x + 22, plate.centre[1], SMALL, CREAM)
        plates.append(plate)
    return plates
