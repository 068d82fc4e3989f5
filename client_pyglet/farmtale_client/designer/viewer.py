"""A pane beside the game that shows its state, or where each chain stands, as play goes on."""

from collections.abc import Iterator
from itertools import islice

from farmtale_client.designer.rows import ROW, Row, draw_lines, wrapped
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import RIGHT, Canvas
from farmtale_client.paint.colours import CREAM, GOLD, NIGHT, faded
from farmtale_client.paint.viewport import Rect
from farmtale_core import Game
from farmtale_core.api.story import as_written, chain_reports

PAGES = (None, "state", "chains")
WIDTH, LOOK_AGAIN_SECONDS = 158, 0.5
DIM = faded(CREAM, 0.65)
_STATES = {"running": GOLD, "waiting": CREAM, "finished": DIM}


class Viewer:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.page: str | None = None
        self.rows: list[Row] = []
        self._scrolled, self._look_in_seconds = 0, 0.0

    def turn(self) -> None:
        self.page = PAGES[(PAGES.index(self.page) + 1) % len(PAGES)]
        self._scrolled, self._look_in_seconds = 0, 0.0

    @property
    def is_pointed_at(self) -> bool:
        return self.page is not None and self._ctx.pointer[0] < WIDTH

    def scroll(self, rows: int) -> None:
        self._scrolled = max(0, self._scrolled + rows)

    def update(self, seconds: float, game: Game) -> None:
        """The summary hashes the whole state, which is too slow for every frame."""
        self._look_in_seconds -= seconds
        if self.page and self._look_in_seconds <= 0:
            self._look_in_seconds = LOOK_AGAIN_SECONDS
            self.rows = list(_state(game) if self.page == "state" else _chains(game))

    def draw(self, canvas: Canvas, top: float) -> None:
        if not self.page:
            return
        say, height = self._ctx.words.say, self._ctx.viewport.layout.height - top
        canvas.fill(Rect(0, top, WIDTH, height + 1), faded(NIGHT, 0.92))
        canvas.text(say(f"viewer-{self.page}"), 5, top + 8, 8.0, GOLD)
        canvas.text(say("viewer-keys"), WIDTH - 5, top + 8, 6.0, DIM, RIGHT)
        room = Rect(5, top + 16, WIDTH - 8, height - 18)
        fit = int(room.height // ROW)
        every = (line for row in self.rows for line in wrapped(canvas, row, room.width))
        lines = list(islice(every, self._scrolled + fit))
        self._scrolled = max(0, len(lines) - fit)
        draw_lines(canvas, lines[self._scrolled :], room)


def _state(game: Game) -> Iterator[Row]:
    """Plain values first, then each table or list with a row for every part."""
    summary = game.summary()
    nested = {k: v for k, v in summary.items() if v and isinstance(v, dict | list) and k != "tile"}
    for key, value in summary.items():
        if key not in nested:
            yield f"{key} = {as_written(value)}", CREAM
    for key, value in nested.items():
        yield key, GOLD
        if isinstance(value, dict):
            yield from ((f" {name} = {as_written(it)}", CREAM) for name, it in value.items())
        else:
            yield from ((f" {as_written(it)}", CREAM) for it in value)


def _chains(game: Game) -> Iterator[Row]:
    order = list(_STATES)
    for report in sorted(chain_reports(game.world), key=lambda it: order.index(it.state)):
        first, *needs = report.text().splitlines()
        yield first, _STATES[report.state]
        yield from ((row, DIM) for row in needs)
