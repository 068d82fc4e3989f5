"""How a ware looks in a shop: its tile, and what its card says of it."""

from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Note, Tie
from farmtale_client.hud.slots import draw_goods, draw_price
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, GREEN, INK, RED, faded
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.notes import draw_notes
from farmtale_client.panels.shop_layout import Card
from farmtale_client.panels.tooltip import item_notes, tie_notes
from farmtale_client.systems.trade.basket import Basket
from farmtale_core import Game, Reason
from farmtale_core.api.game import Goods, World
from farmtale_core.commands import Buy
from farmtale_core.trade import paid_for
from farmtale_presentation.words import Words


def worth_note(words: Words, world: World, goods: Goods) -> Note:
    gold = paid_for(world.pack, world.stats, goods)
    return words.say("tip-worth", gold=gold), GREEN


def draw_ware(canvas: Canvas, game: Game, basket: Basket, cell: Rect, goods: Goods) -> None:
    canvas.box("ui.chosen" if goods == basket.goods else "ui.slot", cell)
    draw_goods(canvas, goods, cell.x + 8, cell.y + 4)
    if goods.item in basket.wanted:
        canvas.sprite("ui.goal", cell.right - 11, cell.y + 1)
    # At the top, as a count just over the price would read as part of it.
    if basket.selling and (count := basket.carried(goods)) > 1:
        canvas.number("ui.count", str(count), cell.right - 2, cell.y + 2, RIGHT)
    too_dear = not basket.selling and game.check(Buy(goods.item, 1)) is Reason.NO_MONEY
    colour = RED if too_dear else INK
    draw_price(canvas, cell, str(basket.price(goods)), colour)
    if not basket.selling and basket.is_in_season(goods.item) is False:
        canvas.fill(cell.grown(-1), faded(BROWN, 0.3))


def draw_name(canvas: Canvas, words: Words, cell: Rect, goods: Goods) -> None:
    name = words.goods(goods.item, goods.made_of)
    width = canvas.measure(name, SMALL) + 10
    tag = Rect(max(2, cell.centre[0] - width // 2), cell.bottom, width, 15)
    canvas.box("ui.tag", tag)
    canvas.text(name, *tag.centre, SMALL, CREAM, CENTRE)


def describe(
    canvas: Canvas, ctx: Context, world: World, basket: Basket, card: Card, goods: Goods
) -> None:
    words, item, row = ctx.words, goods.item, card.note
    canvas.stretch(f"item.{item}", card.icon)
    write(canvas, words.goods(item, goods.made_of), card.name)
    carried = words.say("shop-carried", count=basket.carried(goods))
    write(canvas, carried, card.carried, SMALL, BROWN)
    if task := basket.wanted.get(item):
        canvas.sprite("ui.goal", row.x, row.y + 2)
        line = words.say("shop-wanted", task=words.name("task", task))
        write(canvas, line, row.part(13, 0, row.width - 13, row.height), SMALL, RED)
    shown_below = worth_note(words, world, goods)
    notes = [
        *(it for it in item_notes(ctx, world, goods) if it != shown_below),
        *(() if task else tie_notes(ctx, world, item, Tie.WANTED)),
        (words.description(item), INK),
        *tie_notes(ctx, world, item, Tie.MAKES),
    ]
    height = (row.y if task else row.bottom) - card.description.y
    draw_notes(canvas, notes, card.description._replace(height=height))
