"""A word of warning over a question that could lead to something rash."""

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import CENTRE, Canvas
from farmtale_client.paint.colours import CREAM
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.game import World
from farmtale_core.api.packs import steps_ahead
from farmtale_core.api.story import options

HEIGHT = 17


def draw_warning(canvas: Canvas, ctx: Context, world: World) -> None:
    whole = ctx.viewport.layout
    onward = [name for it in options(world) for name in (it.goto, it.play)]
    line = ctx.systems.first(
        lambda it: it.warning_before(ctx.words, world, steps_ahead(world.pack, onward))
    )
    if not line:
        return
    size = canvas.fitting(line, whole.width - 24)
    width = canvas.measure(line, size) + 16
    plate = Rect((whole.width - width) // 2, 3, width, HEIGHT)
    canvas.box("ui.warning", plate)
    canvas.text(line, *plate.centre, size, CREAM, CENTRE)
