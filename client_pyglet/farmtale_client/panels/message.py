"""Something that the player must read, and perhaps decide."""

from collections.abc import Callable

import attrs

from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.paint.canvas import BODY, SMALL, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.text_boxes import LEADING, paragraph
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button, Menu

WIDTH, TEXT_WIDTH, MOST_DETAIL = 290, 258, 320


class MessagePanel(Menu):
    """With `confirm`, the key of a label and what it does, it asks; the safe answer comes first."""

    def __init__(
        self,
        ctx: Context,
        title: str,
        text: str,
        detail: str = "",
        confirm: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(ctx)
        self.title, self.text, self._confirm = title, text, confirm
        self.detail = detail if len(detail) <= MOST_DETAIL else f"…{detail[-MOST_DETAIL:]}"

    def _height(self, text: str, size: float, most: int) -> int:
        size *= self.ctx.settings.text_size / 100
        scale = self.ctx.viewport.scale
        lines = self.ctx.lettering.face.lines_of(text, round(size * scale), TEXT_WIDTH * scale)
        return min(most, len(lines) * round(size * LEADING))

    @property
    def _heights(self) -> tuple[int, int]:
        return self._height(self.text, BODY, 120), self._height(self.detail, SMALL, 50)

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(WIDTH, sum(self._heights) + 62)

    def widgets(self) -> list[Button]:
        board = self._board
        top = board.height - 28
        if not self._confirm:
            return [Button("menu-ok", board.part(100, top, 90, 18), self.close)]
        return [
            Button("menu-cancel", board.part(42, top, 100, 18), self.close),
            Button(self._confirm[0], board.part(148, top, 100, 18), self._agree),
        ]

    def draw(self, canvas: Canvas) -> None:
        board, (height, below) = self._board, self._heights
        self.dim_the_world(canvas)
        draw_board(canvas, board, self.ctx.words.say(self.title))
        paragraph(canvas, self.text, board.part(16, 20, TEXT_WIDTH, height), BODY)
        room = board.part(16, 25 + height, TEXT_WIDTH, below)
        paragraph(canvas, self.detail, room, colour=BROWN)
        self.draw_widgets(canvas)

    def _agree(self) -> None:
        self.close()
        if self._confirm:
            self._confirm[1]()


def trouble_panel(ctx: Context, key: str, detail: str = "", **values: str) -> MessagePanel:
    """`key` names the text that says what went wrong."""
    return MessagePanel(ctx, "trouble-title", ctx.words.say(key, **values), detail)


class OfferPanel(MessagePanel):
    """Tells of what is done already. Its `confirm` is a harmless next step, and is in focus."""

    def widgets(self) -> list[Button]:
        buttons = super().widgets()
        return [buttons[1], attrs.evolve(buttons[0], name="menu-later")] if buttons[1:] else buttons
