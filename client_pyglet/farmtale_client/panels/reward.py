"""The popup that shows what a task or the story has just given, and what the task took."""

from collections.abc import Sequence

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, draw_board
from farmtale_client.hud.hints import draw_hint_row
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, GREEN, RED
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect

MOST_GIFTS, CELL, GAP = 6, 66, 12
POP_SECONDS = 0.12
CLOSING = (Action.PAUSE, Action.ACCEPT, Action.INTERACT, Action.USE)
Gift = tuple[str | None, int]
"""An item, or None for gold, and how many."""


class RewardPanel(Panel):
    """Gifts appear one by one. A press before the last shows them all, so none goes unseen."""

    def __init__(
        self,
        ctx: Context,
        gifts: Sequence[Gift],
        task: str | None,
        handed: Sequence[Gift] = (),
        spilt: bool = False,
    ) -> None:
        super().__init__(ctx)
        self.gifts, self.task, self.handed, self.spilt = gifts, task, handed, spilt

    def press(self, action: Action) -> None:
        all_shown = POP_SECONDS * (len(self.gifts) + 2)
        if action in CLOSING and self.seconds >= all_shown:
            self.close()
        elif action in CLOSING:
            self.seconds = all_shown

    def draw(self, canvas: Canvas) -> None:
        words, count = self.ctx.words, len(self.handed) + len(self.gifts)
        top = 22 + (14 if self.task else 0) + (14 if self.handed else 0)
        gap = GAP if self.handed and self.gifts else 0
        board = self.ctx.viewport.centred(
            max(3, count) * CELL + gap + 20, top + (80 if count else 32) + 14 * self.spilt
        )
        title = "reward-gift" if not self.task else "reward-title" if self.gifts else "reward-none"
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say(title))
        if self.task:
            line = words.say("notice-task-finished", task=words.name("task", self.task))
            write(
                canvas, line, board.part(10, 16, board.width - 20, 14), colour=GREEN, align=CENTRE
            )
        left = (board.width - count * CELL - gap) // 2
        handed = board.part(left, top, len(self.handed) * CELL, 72)
        earned = handed.part(handed.width + gap, 0, len(self.gifts) * CELL, 72)
        if self.handed:
            self._draw_handed(canvas, handed, earned)
        self._draw_gifts(canvas, earned)
        if not count:
            canvas.sprite("ui.tick", board.centre[0] - 9, board.y + top, times=2)
        if self.spilt:
            row = board.part(10, board.height - 22, board.width - 20, 14)
            write(canvas, words.say("reward-spilt"), row, SMALL, RED, CENTRE)
        draw_hint_row(canvas, self.ctx, [(Action.ACCEPT, "go_on")])

    def _draw_handed(self, canvas: Canvas, row: Rect, earned: Rect) -> None:
        for key, room in (("reward-handed", row), ("reward-earned", earned)):
            if room.width:
                heading = room.part(0, -17, room.width, 14)
                write(canvas, self.ctx.words.say(key), heading, SMALL, BROWN, CENTRE)
        if self.gifts:
            canvas.sprite("ui.arrow", row.right + GAP // 2 - 3, row.y + 17, 1)
        for index, gift in enumerate(self.handed):
            cell = row.part(index * CELL, 0, CELL, row.height)
            canvas.box("ui.slot", _frame_in(cell))
            self._draw_thing(canvas, cell, gift)

    def _draw_gifts(self, canvas: Canvas, row: Rect) -> None:
        for index, gift in enumerate(self.gifts):
            cell = row.part(index * CELL, 0, CELL, row.height)
            frame, age = _frame_in(cell), self.seconds / POP_SECONDS - index
            canvas.box("ui.chosen", frame)
            if age >= 0:
                self._draw_thing(canvas, cell, gift, hop=max(0, round(6 * (1 - age))))
                canvas.sprite("ui.sparkle", frame.x - 3, frame.y - 3, int(age / 2))

    def _draw_thing(self, canvas: Canvas, cell: Rect, gift: Gift, hop: int = 0) -> None:
        (item, amount), frame, words = gift, _frame_in(cell), self.ctx.words
        canvas.stretch(f"item.{item}" if item else "ui.purse", frame.part(5, 5 - hop, 32, 32))
        canvas.number("ui.count", str(amount), frame.right - 2, frame.bottom - 9, RIGHT)
        name = words.name("item", item) if item else words.say("reward-gold")
        paragraph(canvas, name, cell.part(2, 45, CELL - 4, 28), align=CENTRE)


def _frame_in(cell: Rect) -> Rect:
    return cell.part(12, 0, 42, 42)
