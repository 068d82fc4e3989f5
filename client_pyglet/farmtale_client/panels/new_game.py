"""What to settle before a new game: the pack, and whether to play the prologue."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import BLUE, BROWN
from farmtale_client.paint.text_boxes import paragraph
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import MENU_HINTS, Button, Dial, Menu, Widget
from farmtale_core.storage.packs import PackNames


class Prologue(Enum):
    NONE = auto()
    USUAL = auto()
    OWN = auto()
    """A game's own, which the interface's words do not describe."""


class GameOffer(NamedTuple):
    pack: PackNames
    name: str
    description: str
    mods: Callable[[], str]
    """Says which mods it would be played with. It may have to read the game."""
    prologue: Callable[[], Prologue] = lambda: Prologue.USUAL


class NewGamePanel(Menu):
    def __init__(
        self, ctx: Context, games: Sequence[GameOffer], begin: Callable[[PackNames, bool], object]
    ) -> None:
        super().__init__(ctx)
        self._games, self._begin = games, begin
        self._game, self._skip, self._focus = games[0], False, "new-begin"
        self._mods, self._prologue = self._game.mods(), self._game.prologue()

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(290, self._foot + 30)

    @property
    def _more(self) -> int:
        return max(26, 13 * len(self._mods.splitlines())) if self._mods else 0

    @property
    def _foot(self) -> int:
        """Where the buttons are."""
        return self._more + {Prologue.NONE: 86, Prologue.OWN: 110}.get(self._prologue, 142)

    def widgets(self) -> list[Widget]:
        board, words = self._board, self.ctx.words
        pack, more = self._game.name, self._more
        skip = words.say("menu-on" if self._skip else "menu-off")
        dial = Dial("new-skip", board.part(10, 84 + more, 270, 18), skip, self._turn_skip)
        left = 85 if self.ctx.inputs.touching else 37
        return [
            Dial("new-pack", board.part(10, 19, 270, 18), pack, self._turn_pack),
            *([] if self._prologue is Prologue.NONE else [dial]),
            Button("new-begin", board.part(left, self._foot, 120, 20), self._start),
            Button("menu-back", board.part(163, self._foot, 90, 20), self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        board, words = self._board, self.ctx.words
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("title-new"))
        paragraph(canvas, self._game.description, board.part(16, 41, 258, 40), colour=BROWN)
        paragraph(canvas, self._mods, board.part(16, 80, 258, self._more), colour=BLUE)
        if self._prologue is Prologue.USUAL:
            opening = words.say("new-from-farm" if self._skip else "new-from-house")
            paragraph(canvas, opening, board.part(16, 106 + self._more, 258, 32), colour=BROWN)
        self.draw_widgets(canvas, [((Action.LEFT, Action.RIGHT), "change"), *MENU_HINTS])

    def _turn_pack(self, way: int) -> None:
        self._game = self._games[(self._games.index(self._game) + way) % len(self._games)]
        self._mods, self._prologue = self._game.mods(), self._game.prologue()

    def _turn_skip(self, way: int) -> None:
        self._skip = not self._skip

    def _start(self) -> None:
        self._begin(self._game.pack, self._skip)
