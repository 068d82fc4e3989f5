"""What there is to say about an item, and the card that says it beside the pointer."""

from farmtale_client.hud.refusals import season_note
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, RED, Colour
from farmtale_client.paint.screen import Rect
from farmtale_client.paint.writing import line_height
from farmtale_core.farming.tables import FarmTables, crops_of
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import points
from farmtale_core.trade.tables import sell_price

WIDTH = 140


def item_note(kit: Kit, world: World, item: str) -> tuple[str, Colour]:
    """What a food restores, what a chest holds, or that a seed is out of season. May be empty."""
    if stacks := world.pack.items[item].slots:
        return kit.words.say("tip-holds", stacks=stacks), GREEN
    if restore := world.pack.items[item].restore:
        return kit.words.say("tip-restores", energy=str(points(restore))), GREEN
    return season_note(kit, world, item), RED


def crop_note(kit: Kit, world: World, item: str) -> str:
    """Empty, unless it is a seed: what one harvest of it sells for."""
    if not (name := world.pack.parts[FarmTables].crop_of_seed.get(item)):
        return ""
    crop = crops_of(world.pack)[name]
    gold = sell_price(world.pack, crop.fruit) * crop.yield_
    return kit.words.say("tip-crop-worth-each" if crop.regrow else "tip-crop-worth", gold=gold)


def draw_tooltip(canvas: Canvas, kit: Kit, world: World, item: str) -> None:
    name, whole, (x, y) = kit.words.name("item", item), kit.screen.layout, kit.pointer
    width = WIDTH * kit.settings.text_size // 100
    worth = kit.words.say("tip-worth", gold=sell_price(world.pack, item))
    notes = item_note(kit, world, item), (crop_note(kit, world, item), GREEN), (worth, GREEN)
    parts = (kit.words.description(item), BROWN), *notes
    lines = [(it, colour) for text, colour in parts for it in canvas.lines(text, width - 14, SMALL)]
    step = line_height(canvas)
    height = 24 + step * len(lines)
    left, top = min(x + 10, whole.right - width - 2), min(y + 18, whole.bottom - height - 19)
    card = Rect(int(left), int(top), width, height)
    canvas.box("ui.bubble", card)
    canvas.text(name, card.x + 7, card.y + 11, canvas.fitting(name, width - 14))
    for row, (line, colour) in enumerate(lines):
        canvas.text(line, card.x + 7, card.y + 18 + (row + 0.5) * step, SMALL, colour)
