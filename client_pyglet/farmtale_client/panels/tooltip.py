"""What there is to say about an item, and the card that says it beside the pointer."""

from collections.abc import Iterator

from farmtale_client.framework.context import Context
from farmtale_client.framework.system import Note
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN
from farmtale_client.paint.text_boxes import line_height
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.data import points
from farmtale_core.api.game import Goods, World

WIDTH = 140


def item_notes(ctx: Context, world: World, goods: Goods) -> Iterator[Note]:
    if goods.made_of:
        yield ctx.words.say("tip-made-of", item=ctx.words.name("item", goods.made_of)), BROWN
    if restore := world.pack.items[goods.item].restore:
        yield ctx.words.say("tip-restores", energy=str(points(restore))), GREEN
    yield from ctx.systems.every(lambda it: it.item_notes(ctx.words, world, goods))


def draw_tooltip(canvas: Canvas, ctx: Context, world: World, goods: Goods) -> None:
    item = goods.item
    name, whole, (x, y) = ctx.words.name("item", item), ctx.viewport.layout, ctx.pointer
    width = WIDTH * ctx.settings.text_size // 100
    parts = [(ctx.words.description(item), BROWN), *item_notes(ctx, world, goods)]
    if goods.quality:
        parts.insert(1, (ctx.words.say("tip-quality", quality=goods.quality), GREEN))
    lines = [(it, colour) for text, colour in parts for it in canvas.lines(text, width - 14, SMALL)]
    step = line_height(canvas)
    height = 24 + step * len(lines)
    left, top = min(x + 10, whole.right - width - 2), min(y + 18, whole.bottom - height - 19)
    if left < x and top < y:  # pushed back from the corner, it would hide its own slot
        top = y - height - 14
    card = Rect(int(left), int(top), width, height)
    canvas.box("ui.bubble", card)
    canvas.text(name, card.x + 7, card.y + 11, canvas.fitting(name, width - 14))
    for row, (line, colour) in enumerate(lines):
        canvas.text(line, card.x + 7, card.y + 18 + (row + 0.5) * step, SMALL, colour)
