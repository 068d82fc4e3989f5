"""The card that shows what a chapter has just taught."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Refusing
from farmtale_client.framework.panel import Panel, draw_board
from farmtale_client.hud.hints import draw_hint_row
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.panels.reward import CELL, CLOSING, MOST_GIFTS
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.books.pages import taught_by
from farmtale_core.books.events import ChapterRead

TOP, ROW_HEIGHT, MOST_ROWS = 36, 74, 2
GUARD_SECONDS = 0.6
"""It opens in the middle of work, so a press that was meant for the tool does not close it."""


def open_new_recipes(
    ctx: Context, playthrough: Playthrough, _: Refusing, read: ChapterRead
) -> Panel | None:
    taught = taught_by(playthrough.world, read.book, read.chapter)
    return NewRecipesPanel(ctx, read, taught) if taught else None


class NewRecipesPanel(Panel):
    def __init__(self, ctx: Context, read: ChapterRead, taught: dict[str, str]) -> None:
        super().__init__(ctx)
        self._read, self._taught = read, list(taught.items())[: MOST_GIFTS * MOST_ROWS]

    def press(self, action: Action) -> None:
        if action in CLOSING and self.seconds >= GUARD_SECONDS:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        words, count = self.ctx.words, len(self._taught)
        rows = -(-count // MOST_GIFTS)
        columns = -(-count // rows)
        board = self.ctx.viewport.centred(max(4, columns) * CELL + 20, TOP + rows * ROW_HEIGHT + 6)
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("books-new-recipes", count=count))
        book = words.name("book", self._read.book)
        line = words.say("books-taught-by", book=book, chapter=self._read.chapter)
        write(canvas, line, board.part(10, 16, board.width - 20, 14), SMALL, BROWN, CENTRE)
        left = (board.width - columns * CELL) // 2
        for index, (name, kind) in enumerate(self._taught):
            row, column = divmod(index, columns)
            cell = board.part(left + column * CELL, TOP + row * ROW_HEIGHT, CELL, ROW_HEIGHT)
            canvas.box("ui.chosen", cell.part(12, 0, 42, 42))
            canvas.stretch(f"item.{name}", cell.part(17, 5, 32, 32))
            paragraph(canvas, words.name(kind, name), cell.part(2, 45, CELL - 4, 28), align=CENTRE)
        draw_hint_row(canvas, self.ctx, [(Action.ACCEPT, "go_on")])
