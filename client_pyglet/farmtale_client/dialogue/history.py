"""The lines of the open dialogue so far, on a board that scrolls."""

from typing import NamedTuple

from farmtale_client.control.bindings import Action
from farmtale_client.dialogue.layout import body_size, pixels_of, row_height, width_of
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, close_button, draw_board
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import BROWN, GREEN, INK, RED, Colour, faded
from farmtale_client.paint.viewport import Rect
from farmtale_core.api.game import World
from farmtale_core.api.packs import Ask

WIDTH, HEIGHT, GAP = 420, 226, 3
SCROLLS = {Action.UP: 1, Action.DOWN: -1, Action.PREVIOUS: 2, Action.NEXT: -2}
PAGES = {Action.LINE_BACK: 1, Action.LINE_FORWARD: -1}


class Row(NamedTuple):
    name: str
    text: str
    colour: Colour
    opens: bool
    """The first of its line."""


class HistoryPanel(Panel):
    def __init__(self, ctx: Context, world: World) -> None:
        super().__init__(ctx)
        self._lines = world.state.scene.history if world.state.scene else ()
        steps = (step for dialogue in world.pack.dialogues.values() for step in dialogue.steps)
        self._answers = {it.text for step in steps if isinstance(step, Ask) for it in step.options}
        self._rows_back = 0
        self._wrapped: tuple[object, int, list[Row]] = None, 0, []

    def press(self, action: Action) -> None:
        if action in SCROLLS:
            self._scroll(SCROLLS[action])
        elif action in PAGES:
            self._scroll(PAGES[action] * (self._room - 1))
        elif action is Action.USE and self._track.grown(4).holds(self.ctx.pointer):
            self._drag()
        elif action is not Action.RUN:
            self.close()

    def point(self) -> None:
        if self.ctx.inputs.holds(Action.USE) and self._track.grown(20).holds(self.ctx.pointer):
            self._drag()

    def draw(self, canvas: Canvas) -> None:
        board, size, (indent, rows) = self._board, body_size(self.ctx), self._rows()
        self.dim_the_world(canvas)
        draw_board(canvas, board, self.ctx.words.say("dialogue-history"))
        canvas.sprite("ui.close", *close_button(board)[:2])
        room, step, track = self._room, row_height(size) + GAP, self._track
        first = max(0, len(rows) - room - self._rows_back)
        for index, row in enumerate(rows[first : first + room]):
            y = track.y + (index + 0.5) * step
            if row.opens and index:
                rule = Rect(
                    board.x + 14, y - step / 2, board.width - 38, 1 / self.ctx.viewport.scale
                )
                canvas.fill(rule, faded(BROWN, 0.3))
            canvas.text(row.name, board.x + 14, y, canvas.fitting(row.name, indent - 6, size), RED)
            canvas.text(row.text, board.x + 14 + indent, y, size, row.colour)
        if len(rows) > room:
            canvas.fill(track, faded(BROWN, 0.25))
            length = max(10, track.height * room // len(rows))
            top = (track.height - length) * first // (len(rows) - room)
            canvas.fill(track.part(0, top, track.width, length), BROWN)

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(min(WIDTH, self.ctx.viewport.layout.width - 16), HEIGHT)

    @property
    def _track(self) -> Rect:
        board = self._board
        return board.part(board.width - 16, 17, 4, board.height - 28)

    @property
    def _room(self) -> int:
        return int(self._track.height // (row_height(body_size(self.ctx)) + GAP))

    @property
    def _hidden(self) -> int:
        return max(0, len(self._rows()[1]) - self._room)

    def _scroll(self, rows: int) -> None:
        self._rows_back = max(0, min(self._hidden, self._rows_back + rows))

    def _drag(self) -> None:
        part = (self._track.bottom - self.ctx.pointer[1]) / self._track.height
        self._scroll(round(part * self._hidden) - self._rows_back)

    def _rows(self) -> tuple[int, list[Row]]:
        """The width of the column of names, and the rows. Wrapping is slow, so they are kept."""
        ctx, size, width = self.ctx, body_size(self.ctx), self._board.width
        key = ctx.words, size, ctx.viewport.scale, width
        if key != self._wrapped[0]:
            said = [(*self._voice(it.key, it.speaker), ctx.words.say(it.key)) for it in self._lines]
            indent = min(110, max((width_of(ctx, name, size) + 8 for name, *_ in said), default=0))
            room = (width - 38 - indent) * ctx.viewport.scale
            rows = [
                Row("" if index else name, line, colour, not index)
                for name, colour, text in said
                for index, line in enumerate(
                    ctx.lettering.face.lines_of(text, pixels_of(ctx, size), room)
                )
            ]
            self._wrapped = key, indent, rows
        return self._wrapped[1:]

    def _voice(self, key: str, speaker: str | None) -> tuple[str, Colour]:
        if speaker:
            return self.ctx.words.name("speaker", speaker), INK
        if key in self._answers:
            return self.ctx.words.say("dialogue-chosen"), GREEN
        return "", BROWN
