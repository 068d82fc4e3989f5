"""What there is to say about an item, and the card that says it beside the pointer."""

from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN
from farmtale_client.paint.screen import Rect
from farmtale_client.paint.writing import line_height
from farmtale_core import Pack
from farmtale_core.rules.trade import sell_price
from farmtale_core.schema.kinds import points

WIDTH = 140


def energy_note(kit: Kit, pack: Pack, item: str) -> str:
    restore = pack.items[item].restore
    return kit.words.say("tip-restores", energy=str(points(restore))) if restore else ""


def draw_tooltip(canvas: Canvas, kit: Kit, pack: Pack, item: str) -> None:
    name, whole, (x, y) = kit.words.name("item", item), kit.screen.layout, kit.pointer
    described = canvas.lines(kit.words.description(item), WIDTH - 14, SMALL)
    facts = energy_note(kit, pack, item), kit.words.say("tip-worth", gold=sell_price(pack, item))
    lines = [(line, BROWN) for line in described] + [(fact, GREEN) for fact in facts if fact]
    step = line_height(canvas)
    height = 24 + step * len(lines)
    left, top = min(x + 10, whole.right - WIDTH - 2), min(y + 18, whole.bottom - height - 19)
    card = Rect(int(left), int(top), WIDTH, height)
    canvas.box("ui.bubble", card)
    canvas.text(name, card.x + 7, card.y + 11, canvas.fitting(name, WIDTH - 14))
    for row, (line, colour) in enumerate(lines):
        canvas.text(line, card.x + 7, card.y + 18 + (row + 0.5) * step, SMALL, colour)
