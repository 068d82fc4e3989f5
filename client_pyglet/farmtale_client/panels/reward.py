"""The popup that shows what a task or the story has just given."""

from collections.abc import Sequence

from farmtale_client.control.bindings import Action
from farmtale_client.hud.hints import draw_hint_row
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import CENTRE, RIGHT, Canvas
from farmtale_client.paint.colours import GREEN
from farmtale_client.paint.writing import paragraph, write
from farmtale_client.panels.panel import Panel, draw_board

MOST_GIFTS, CELL = 6, 66
POP_SECONDS = 0.12
CLOSING = (Action.PAUSE, Action.ACCEPT, Action.INTERACT, Action.USE)
Gift = tuple[str | None, int]
"""An item, or None for gold, and how many."""


class RewardPanel(Panel):
    """Gifts appear one by one. A press before the last shows them all, so none goes unseen."""

    def __init__(self, kit: Kit, gifts: Sequence[Gift], task: str | None) -> None:
        super().__init__(kit)
        self.gifts, self._task = gifts, task

    def press(self, action: Action) -> None:
        all_shown = POP_SECONDS * (len(self.gifts) + 2)
        if action in CLOSING and self.seconds >= all_shown:
            self.close()
        elif action in CLOSING:
            self.seconds = all_shown

    def draw(self, canvas: Canvas) -> None:
        words, count, top = self.kit.words, len(self.gifts), 36 if self._task else 22
        board = self.kit.screen.centred(max(3, count) * CELL + 20, top + 80)
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("reward-title" if self._task else "reward-gift"))
        if self._task:
            line = words.say("notice-task-finished", task=words.name("task", self._task))
            write(
                canvas, line, board.part(10, 16, board.width - 20, 14), colour=GREEN, align=CENTRE
            )
        for index, (item, amount) in enumerate(self.gifts):
            cell = board.part((board.width - count * CELL) // 2 + index * CELL, top, CELL, 72)
            frame, age = cell.part(12, 0, 42, 42), self.seconds / POP_SECONDS - index
            canvas.box("ui.chosen", frame)
            if age < 0:
                continue
            hop = max(0, round(6 * (1 - age)))
            canvas.stretch(f"item.{item}" if item else "ui.purse", frame.part(5, 5 - hop, 32, 32))
            canvas.sprite("ui.sparkle", frame.x - 3, frame.y - 3, int(age / 2))
            canvas.number("ui.count", str(amount), frame.right - 2, frame.bottom - 9, RIGHT)
            name = words.name("item", item) if item else words.say("reward-gold")
            paragraph(canvas, name, cell.part(2, 45, CELL - 4, 28), align=CENTRE)
        draw_hint_row(canvas, self.kit, [(Action.ACCEPT, "go_on")])
