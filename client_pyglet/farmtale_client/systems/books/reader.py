"""Draws the page at which a book lies open: its preface, a chapter, or its perks."""

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import BODY, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, faded
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.notes import draw_notes, set_notes
from farmtale_client.systems.books import pages
from farmtale_core.api.game import World
from farmtale_core.books import books_of, chapters_read, perk_from

MOST_ICONS, FOOT, MOST_TAUGHT_HEIGHT = 11, 20, 32


def draw_preface(canvas: Canvas, ctx: Context, world: World, book: str, room: Rect) -> None:
    draw_notes(canvas, list(pages.about(ctx.words, world, book)), room, BODY)


def draw_chapter(
    canvas: Canvas, ctx: Context, world: World, book: str, number: int, room: Rect
) -> None:
    """The note in its margin is shown under a rule, once the chapter is read."""
    read, top = number <= chapters_read(world, book), 0
    note = ctx.words.find(f"book-{book}-{number}.note") if read else None
    for n, item in enumerate(list(pages.taught_by(world, book, number))[:MOST_ICONS]):
        canvas.sprite(f"item.{item}", room.x + 18 * n, room.y - 1)
        top = 16
    notes = list(pages.chapter_notes(ctx.words, world, book, number))
    if not read:
        notes += pages.practice(ctx.words, world, book)
    taught = set_notes(canvas, notes, room.width, MOST_TAUGHT_HEIGHT if note else room.height - top)
    taught.draw(canvas, room.x, room.y + top)
    if note:
        top += taught.height + 2
        margin = room.part(0, top, room.width, room.height - top)
        canvas.fill(margin._replace(height=1), faded(BROWN, 0.5))
        write(canvas, ctx.words.say("books-margin-note"), margin.part(0, 3, 120, 10), SMALL, BROWN)
        draw_notes(canvas, [(note, INK)], margin.part(0, 14, room.width, margin.height - 14), BODY)


def draw_perks(canvas: Canvas, ctx: Context, world: World, book: str, lit: str, room: Rect) -> None:
    """Side by side, so that they can be weighed. The foot is left for the button."""
    perks, chosen = books_of(world.pack)[book].perks, perk_from(world, book)
    cards = dict(zip(perks, perk_cards(len(perks), room), strict=True))
    notes = {it: list(pages.perk_notes(ctx.words, world, it)) for it in perks}
    size = min(set_notes(canvas, notes[it], *cards[it].grown(-5)[2:]).size for it in perks)
    for perk, card in cards.items():
        canvas.box("ui.chosen" if perk == lit else "ui.slot", card)
        draw_notes(canvas, notes[perk], card.grown(-5), size)
    foot = room.part(0, room.height - 16, room.width, 16)
    if chosen:
        line = ctx.words.say("books-chosen", perk=ctx.words.name("perk", chosen))
        write(canvas, line, foot, SMALL, GREEN)
    elif not pages.perk_waits(world, book):
        write(canvas, ctx.words.say("books-finish-first"), foot, SMALL, BROWN)


def perk_cards(count: int, room: Rect) -> list[Rect]:
    width = (room.width + 6) // count
    return [room.part(n * width - 2, -2, width - 2, room.height - FOOT + 2) for n in range(count)]
