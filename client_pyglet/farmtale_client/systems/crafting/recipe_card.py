"""The card for one recipe: what it makes, and what it takes against what is at hand."""

from collections.abc import Iterator, Mapping

from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Note
from farmtale_client.hud.progress import draw_icon, label_of, tally
from farmtale_client.paint.canvas import RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, PLAIN, RED, Colour
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.notes import draw_notes
from farmtale_client.panels.shop_layout import Card
from farmtale_client.panels.tooltip import item_notes
from farmtale_client.panels.wording import lasting
from farmtale_client.systems.crafting.recipes import (
    condition_line,
    is_known,
    is_owned,
    needs_of,
    one_kind_of,
    product_of,
    recipe_name,
    unmet,
)
from farmtale_core.api.game import Goods, World
from farmtale_core.books import HasRead, books_of, page_in
from farmtale_core.crafting import Recipe, machine_minutes, recipes_of
from farmtale_core.trade import price_paid

SILHOUETTE: Colour = (0.0, 0.0, 0.0, 0.4)
ROW, LEAST_NOTES = 15, 16


def draw_recipe(
    canvas: Canvas,
    ctx: Context,
    world: World,
    card: Card,
    name: str,
    held: Mapping[str, int],
    times: int,
) -> None:
    words, recipe = ctx.words, recipes_of(world.pack)[name]
    product, known = product_of(name, recipe), is_known(world, recipe)
    room = card.description._replace(height=card.rule.y - card.description.y - 2)
    waiting = [(condition_line(words, it), RED) for it in unmet(world, recipe)]
    canvas.stretch(f"item.{product}", card.icon, tint=PLAIN if known else SILHOUETTE)
    write(canvas, recipe_name(words, name, recipe), card.name, colour=INK if known else BROWN)
    if not known:
        write(canvas, words.say("craft-not-learnt"), card.carried, SMALL, BROWN)
        _draw_how_to_learn(canvas, ctx, world, recipe, waiting, room.part(0, 10, room.width, 120))
        return
    write(canvas, _second_line(ctx, world, recipe, held), card.carried, SMALL, BROWN)
    parts = [] if is_owned(world, recipe, held) else list(needs_of(world, recipe, held, times))
    step = min(ROW, (room.height - LEAST_NOTES) // max(1, len(parts)))
    above = room.height - step * len(parts)
    notes = [*waiting, *_notes(ctx, world, name, recipe)]
    draw_notes(canvas, notes, room._replace(height=above - 1))
    for row, part in enumerate(parts):
        line, (figures, colour) = room.part(0, above + row * step, room.width, step), tally(part)
        draw_icon(canvas, world.pack, part, line.x, line.y - 1)
        label = label_of(words, part)
        if part.name == one_kind_of(world.pack, recipe) and recipe.takes[part.name] > 1:
            label = words.say("craft-alike", name=label, count=recipe.takes[part.name])
        write(canvas, label, line.part(19, 0, 88, step), SMALL)
        write(canvas, figures, line.part(109, 0, line.width - 109, step), SMALL, colour, RIGHT)


def _draw_how_to_learn(
    canvas: Canvas, ctx: Context, world: World, recipe: Recipe, notes: list[Note], room: Rect
) -> None:
    if wanted := next((it for it in unmet(world, recipe) if isinstance(it, HasRead)), None):
        last = books_of(world.pack)[wanted.book].chapters[wanted.chapter - 1].page
        page = page_in(world.state, wanted.book)
        notes = [*notes, (ctx.words.say("craft-reading", page=page, last=last), BROWN)]
        if (cover := f"book.{wanted.book}") in ctx.atlas:
            canvas.sprite(cover, room.x + 4, room.y)
            room = room.part(37, 0, room.width - 37, room.height)
    draw_notes(canvas, notes, room)


def _second_line(ctx: Context, world: World, recipe: Recipe, held: Mapping[str, int]) -> str:
    words = ctx.words
    if recipe.at and recipe.needs_machine:
        time = lasting(words, machine_minutes(world.stats, recipe))
        return f"{words.name('item', recipe.at)} · {time}"
    if recipe.unlock:
        return words.say("craft-once")
    return words.say("shop-carried", count=held.get(next(iter(recipe.makes)), 0))


def _notes(ctx: Context, world: World, name: str, recipe: Recipe) -> Iterator[Note]:
    words = ctx.words
    if near := recipe.near:
        yield words.say("craft-near", what=words.query(near.item), tiles=near.tiles), BROWN
    if not recipe.makes:
        yield words.find(f"recipe-{name}.description") or "", BROWN
        return
    item = product_of(name, recipe)
    notes = item_notes(ctx, world, Goods(item))
    if world.pack.items[item].worth:
        fixed_price = words.say("tip-worth", gold=price_paid(world, item))
        yield from (it for it in notes if it[0] != fixed_price)
        yield words.say("craft-worth-varies"), GREEN
    else:
        yield from notes
    yield words.description(item), BROWN
