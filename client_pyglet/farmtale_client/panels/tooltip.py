"""What there is to say about an item, and the card that says it beside the pointer."""

from collections.abc import Iterator

from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Note, Tie
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import BLUE, BROWN, GREEN, INK, RED
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.notes import set_notes
from farmtale_client.panels.wording import listed, modifier_line
from farmtale_core.api.data import TaskState, points
from farmtale_core.api.game import Goods, World, nourishment

WIDTH, LEAST_WIDTH, LEAST_HEIGHT, MOST_NAMES = 140, 108, 64, 4
TOP, FOOT, HEADING = 20, 19, 24
_TIE_COLOURS = {Tie.WANTED: RED, Tie.MAKES: INK, Tie.FROM: INK}
_OF_A_STROKE = ("_side", "_depth", "_energy")
"""These stats of a tool make sense only together, so its own system words them."""


def item_notes(ctx: Context, world: World, goods: Goods) -> Iterator[Note]:
    """What it does, and what it is worth."""
    words, item = ctx.words, world.pack.items[goods.item]
    if goods.quality:
        named = words.find(f"quality-{goods.quality}")
        yield named or words.say("tip-quality", quality=goods.quality), GREEN
    if item.restore:
        energy = max(1, round(points(nourishment(world.pack, world.stats, goods))))
        yield words.say("tip-restores", energy=str(energy)), GREEN
    if item.helps:
        helps = listed(words, (modifier_line(words, it) for it in item.helps))
        yield words.say("tip-helps", list=helps), BLUE
    for it in item.modifiers:
        if not it.stat.endswith(_OF_A_STROKE):
            yield modifier_line(words, it), BLUE
    yield from ctx.systems.every(lambda it: it.item_notes(words, world, goods))


def tie_notes(ctx: Context, world: World, item: str, *ties: Tie) -> Iterator[Note]:
    """What it is wanted for, what it makes, and where it comes from."""
    words, pack = ctx.words, world.pack
    found = [
        (Tie.WANTED, words.say("tip-task", task=words.name("task", task)))
        for task, state in world.state.story.tasks.items()
        if state is not TaskState.FINISHED
        and any(item in pack.items_matching[it] for it in pack.tasks[task].needs)
    ]
    found += ctx.systems.every(lambda it: it.item_ties(words, world, item))
    for tie in ties:
        if names := [name for kind, name in found if kind is tie]:
            yield words.say(f"tip-{tie}", list=listed(words, names, MOST_NAMES)), _TIE_COLOURS[tie]


def draw_tooltip(
    canvas: Canvas, ctx: Context, world: World, goods: Goods, clear_of: Rect | None = None
) -> None:
    """It keeps off the board `clear_of` if there is room, and off the pointer's row in any case."""
    item, whole, (x, y) = goods.item, ctx.viewport.layout, ctx.pointer
    name, width = ctx.words.goods(item, goods.made_of), WIDTH * ctx.settings.text_size // 100
    parts = [
        (ctx.words.description(item), BROWN),
        *item_notes(ctx, world, goods),
        *tie_notes(ctx, world, item, *Tie),
    ]
    bottom = whole.bottom - FOOT
    left = x + 10 if x + 10 + width <= whole.right - 2 else x - 22 - width
    above, below = Rect(left, TOP, width, y - 14 - TOP), Rect(left, y + 18, width, bottom - y - 18)
    # Under a finger, the hand hides what lies below.
    needed = HEADING + set_notes(canvas, parts, width - 14, whole.height).height
    prefers_above = ctx.inputs.touching or below.height < min(needed, above.height)
    room = above if prefers_above and above.height >= LEAST_HEIGHT else below
    if clear_of and (spare := whole.right - clear_of.right - 5) >= LEAST_WIDTH:
        room = Rect(clear_of.right + 3, TOP, min(width, spare), bottom - TOP)
    elif clear_of and bottom - clear_of.bottom >= LEAST_HEIGHT and not ctx.inputs.touching:
        room = clear_of.part(0, clear_of.height, clear_of.width, bottom - clear_of.bottom)
    notes = set_notes(canvas, parts, room.width - 14, room.height - HEADING)
    height = HEADING + notes.height
    top = max(room.y, min(y - height / 2, room.bottom - height))
    card = Rect(int(room.x), int(top), int(room.width), height)
    canvas.box("ui.bubble", card)
    canvas.text(name, card.x + 7, card.y + 11, canvas.fitting(name, card.width - 14))
    notes.draw(canvas, card.x + 7, card.y + 18)
