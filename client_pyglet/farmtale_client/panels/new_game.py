"""What to settle before a new game: the pack, and whether to play the prologue."""

from collections.abc import Callable, Sequence
from pathlib import Path

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import BROWN
from farmtale_client.paint.text_boxes import paragraph
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import MENU_HINTS, Button, Dial, Menu, Widget
from farmtale_core.storage.packs import PackNames, each_name


class NewGamePanel(Menu):
    def __init__(
        self, ctx: Context, packs: Sequence[PackNames], begin: Callable[[PackNames, bool], object]
    ) -> None:
        super().__init__(ctx)
        self._packs, self._begin = packs, begin
        self._pack, self._skip, self._focus = packs[0], False, "new-begin"

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(290, 172)

    def widgets(self) -> list[Widget]:
        board, words = self._board, self.ctx.words
        pack = words.name("pack", Path(each_name(self._pack)[0]).resolve().name)
        skip = words.say("menu-on" if self._skip else "menu-off")
        return [
            Dial("new-pack", board.part(10, 19, 270, 18), pack, self._turn_pack),
            Dial("new-skip", board.part(10, 84, 270, 18), skip, self._turn_skip),
            Button("new-begin", board.part(37, 142, 120, 20), self._start),
            Button("menu-back", board.part(163, 142, 90, 20), self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        board, words = self._board, self.ctx.words
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("title-new"))
        blurb = (
            words.find(f"pack-{Path(each_name(self._pack)[0]).resolve().name}.description") or ""
        )
        paragraph(canvas, blurb, board.part(16, 41, 258, 40), colour=BROWN)
        opening = words.say("new-from-farm" if self._skip else "new-from-house")
        paragraph(canvas, opening, board.part(16, 106, 258, 32), colour=BROWN)
        self.draw_widgets(canvas, [((Action.LEFT, Action.RIGHT), "change"), *MENU_HINTS])

    def _turn_pack(self, way: int) -> None:
        self._pack = self._packs[(self._packs.index(self._pack) + way) % len(self._packs)]

    def _turn_skip(self, way: int) -> None:
        self._skip = not self._skip

    def _start(self) -> None:
        self._begin(self._pack, self._skip)
