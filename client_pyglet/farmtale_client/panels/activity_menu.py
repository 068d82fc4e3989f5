"""For an activity with no screen of its own: a button for each of its commands, while time runs."""

from collections.abc import Callable
from functools import partial

import attrs

from farmtale_client.control.pacer import Pacer
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.framework.system import Refusing
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button, Menu, Widget
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command
from farmtale_core.commands import AdvanceTime

WIDTH, ROW = 140, 21


class ActivityMenu(Menu):
    def __init__(
        self, ctx: Context, playthrough: Playthrough, refuse: Refusing, pause: Callable[[], None]
    ) -> None:
        super().__init__(ctx)
        self._playthrough, self._refuse, self._pause = playthrough, refuse, pause
        self._pacer = Pacer()

    @property
    def is_open(self) -> bool:
        return self._playthrough.world.activity is not None

    def close(self) -> None:
        """Only the activity's own commands can end it."""
        self._pause()

    @property
    def _name(self) -> str:
        activity = self._playthrough.world.activity
        return activity.name if activity else ""

    @property
    def _commands(self) -> list[type[Command]]:
        """Those that need no values."""
        return [
            kind
            for kind in self._playthrough.world.systems.commands.values()
            if kind.activity == self._name and not kind.debug_only
            if all(field.default is not attrs.NOTHING for field in attrs.fields(kind))
        ]

    @property
    def _board(self) -> Rect:
        """At the right, so that the player stays in view."""
        board = self.ctx.viewport.centred(WIDTH, ROW * (len(self._commands) + 1) + 26)
        return board._replace(x=self.ctx.viewport.layout.right - WIDTH - 12)

    def widgets(self) -> list[Button]:
        rows: list[tuple[str, Callable[[], None]]] = [
            (it.cmd, partial(self._send, it())) for it in self._commands
        ]
        return [
            Button(name, self._board.part(10, 18 + ROW * row, WIDTH - 20, 18), push)
            for row, (name, push) in enumerate([*rows, ("menu", self._pause)])
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if ticks := self._pacer.ticks_in(seconds):
            self._playthrough.attempt(AdvanceTime(ticks))

    def draw(self, canvas: Canvas) -> None:
        draw_board(canvas, self._board, self.ctx.words.name("activity", self._name))
        self.draw_widgets(canvas)

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        self.draw_button(canvas, widget.rect, self.ctx.words.name("do", widget.name), lit)

    def _send(self, command: Command) -> None:
        if reason := self._playthrough.attempt(command):
            self._refuse(command, reason)
