"""Something that the player must read, and perhaps decide."""

from collections.abc import Callable

from farmtale_client.hud.writing import paragraph
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import BODY, Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.screen import Rect
from farmtale_client.panels.menu import Button, Menu
from farmtale_client.panels.panel import draw_board

WIDTH, DETAIL_HEIGHT, MOST_DETAIL = 290, 48, 320


class MessagePanel(Menu):
    """With `confirm`, the key of a label and what it does, it asks; the safe answer comes first."""

    def __init__(
        self,
        kit: Kit,
        title: str,
        text: str,
        detail: str = "",
        confirm: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(kit)
        self.title, self.text, self._confirm = title, text, confirm
        self.detail = detail if len(detail) <= MOST_DETAIL else f"…{detail[-MOST_DETAIL:]}"

    @property
    def _text_height(self) -> int:
        wide_letters = len(self.text.encode()) * self.kit.settings.text_size // 100
        return min(130, (wide_letters // 48 + self.text.count("\n") + 1) * 14 + 4)

    @property
    def _board(self) -> Rect:
        height = self._text_height + DETAIL_HEIGHT * bool(self.detail) + 54
        return self.kit.screen.centred(WIDTH, height)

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
        board, height = self._board, self._text_height
        self.dim_the_world(canvas)
        draw_board(canvas, board, self.kit.words.say(self.title))
        paragraph(canvas, self.text, board.part(16, 20, WIDTH - 32, height), BODY)
        room = board.part(16, 22 + height, WIDTH - 32, DETAIL_HEIGHT)
        paragraph(canvas, self.detail, room, colour=BROWN)
        self.draw_widgets(canvas)

    def _agree(self) -> None:
        self.close()
        if self._confirm:
            self._confirm[1]()
