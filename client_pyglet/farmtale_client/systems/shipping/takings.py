"""The day's takings, shown on waking: what sold, what came in and went out, and what was new."""

from collections.abc import Sequence

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, draw_board
from farmtale_client.hud.hints import draw_hint_row
from farmtale_client.hud.slots import draw_gold
from farmtale_client.paint.canvas import RIGHT, SMALL, TITLE, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, RED, Colour
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.packs import ItemKind
from farmtale_core.shipping import Takings, daybook_of

CLOSING = (Action.PAUSE, Action.ACCEPT, Action.INTERACT, Action.USE)
COLUMN, ROW, MOST_ROWS, NET_HEIGHT, BALANCE_HEIGHT = 176, 17, 7, 18, 34
EQUIPMENT = (ItemKind.TOOL, ItemKind.SEED, ItemKind.FURNITURE)
"""The player bought these, made them or was handed them, and needs no telling."""
COUNTING_SECONDS = 0.7
Line = tuple[str, str, int | None]
"""An icon, a name, and any gold."""


def open_takings(ctx: Context, playthrough: Playthrough, *_: object) -> Panel | None:
    events, playthrough.day_news = playthrough.day_news, []
    world = playthrough.world
    recaps = (it.recap_of(ctx.words, world, event) for event in events for it in ctx.systems.all)
    takings, news = daybook_of(world.state).yesterday, list(dict.fromkeys(filter(None, recaps)))
    items, told = playthrough.game.pack.items, {icon for icon, _ in news}
    for item in dict.fromkeys(takings.firsts):
        if items[item].kind not in EQUIPMENT and f"item.{item}" not in told:
            news.append((f"item.{item}", ctx.words.name("item", item)))
    return TakingsPanel(ctx, takings, news) if news or takings.sold else None


class TakingsPanel(Panel):
    def __init__(self, ctx: Context, takings: Takings, news: Sequence[tuple[str, str]]) -> None:
        super().__init__(ctx)
        self._takings, words = takings, ctx.words
        sold = sorted(takings.sold.items(), key=lambda it: (-it[1].gold, it[0]))
        sales: list[Line] = [
            (f"item.{item}", f"{words.name('item', item)} ×{it.count}", it.gold)
            for item, it in sold
        ]
        if sold and (other := takings.received - sum(it.gold for _, it in sold)) > 0:
            sales.insert(0, ("ui.goal", words.say("takings-other"), other))
        new: list[Line] = [(icon, line, None) for icon, line in news]
        self._sold, self._new = self._shortened(sales), self._shortened(new)

    def press(self, action: Action) -> None:
        # A press that was meant to hurry the night along does not close it.
        if action in CLOSING and not self.just_opened:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        words, it = self.ctx.words, self._takings
        columns = [
            (key, lines) for key, lines in (("sold", self._sold), ("new", self._new)) if lines
        ]
        rows = max((len(lines) for _, lines in columns), default=0)
        listed = rows and 24 + rows * ROW
        sums = (it.received or it.spent) and NET_HEIGHT + BALANCE_HEIGHT * bool(it.spent)
        board = self.ctx.viewport.centred(
            max(1, len(columns)) * (COLUMN + 4) + 16, listed + sums + 28
        )
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("takings-title"))
        for n, (key, lines) in enumerate(columns):
            canvas.box("ui.slot", card := board.part(10 + n * (COLUMN + 4), 17, COLUMN, listed - 2))
            write(canvas, words.say(f"takings-{key}"), card.part(6, 3, COLUMN - 12, 14), SMALL, RED)
            for row, line in enumerate(lines):
                self._draw_line(canvas, card.part(5, 18 + row * ROW, COLUMN - 11, ROW), line)
        if sums:
            self._draw_sums(canvas, board.part(15, 18 + listed, COLUMN - 11, 15))
        draw_hint_row(canvas, self.ctx, [(Action.ACCEPT, "go_on")])

    def _shortened(self, lines: list[Line]) -> list[Line]:
        if len(lines) <= MOST_ROWS:
            return lines
        rest = lines[MOST_ROWS - 1 :]
        gold = sum(it[2] or 0 for it in rest) or None
        more = self.ctx.words.say("takings-more", count=len(rest))
        return [*lines[: MOST_ROWS - 1], ("ui.crate" if gold else "ui.goal", more, gold)]

    def _draw_line(self, canvas: Canvas, row: Rect, line: Line) -> None:
        icon, name, gold = line
        canvas.centred(icon, row.x + 8, row.y + 8)
        write(canvas, name, row.part(19, 0, row.width - (19 if gold is None else 64), ROW), SMALL)
        if gold is not None:
            draw_gold(canvas, self._counted(gold), row.right, row.y + 4)

    def _draw_sums(self, canvas: Canvas, row: Rect) -> None:
        received, spent = self._takings.received, self._takings.spent
        if spent:
            self._draw_sum(canvas, row, "takings-received", received, SMALL, BROWN)
            self._draw_sum(
                canvas, row._replace(y=row.y + 14), "takings-spent", -spent, SMALL, BROWN
            )
            canvas.fill(row.part(0, 31, row.width, 1), BROWN)
        last = row.part(0, BALANCE_HEIGHT * bool(spent), row.width, NET_HEIGHT)
        colour = GREEN if received >= spent else RED
        self._draw_sum(canvas, last, "takings-net", received - spent, TITLE, colour)
        if received > spent and self.seconds >= COUNTING_SECONDS:
            canvas.sprite("ui.sparkle", last.right - 2, last.y, int(self.seconds * 5))

    def _draw_sum(
        self, canvas: Canvas, row: Rect, key: str, gold: int, size: float, colour: Colour
    ) -> None:
        figure = f"{self._counted(gold):+}".replace("-", "−") if gold else "0"
        write(canvas, self.ctx.words.say(key), row.part(0, 0, 76, row.height), size, colour)
        write(canvas, figure, row.part(78, 0, row.width - 90, row.height), size, colour, RIGHT)
        canvas.sprite("ui.coin", row.right - 9, int(row.centre[1]) - 4)

    def _counted(self, gold: int) -> int:
        return round(gold * min(1.0, self.seconds / COUNTING_SECONDS))
