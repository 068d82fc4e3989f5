"""The panel in which the player gives an animal another name."""

from collections.abc import Callable

import attrs

from farmtale_client.backend.current import backend
from farmtale_client.control.bindings import Action, Device, device_of
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.hud.hints import Hint
from farmtale_client.paint.canvas import BODY, CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, INK
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button, Menu, Widget
from farmtale_client.systems.animals.names import name_of, usual_names
from farmtale_core.animals import LONGEST_NAME, Animal

_ARROWS = {"left": Action.LEFT, "right": Action.RIGHT, "up": Action.UP, "down": Action.DOWN}
_FIELD = "name"


class NamingPanel(Menu):
    """Keys only write here, whatever they are bound to. The first letter replaces the old name."""

    def __init__(self, ctx: Context, animal: Animal, rename: Callable[[str], object]) -> None:
        super().__init__(ctx)
        self._animal, self._rename, self._number = animal, rename, animal.number
        self.name, self._written = name_of(ctx.words, animal), False

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(280, 100)

    @property
    def _field(self) -> Rect:
        return self._board.part(38, 23, 204, 22)

    def widgets(self) -> list[Button]:
        part = self._board.part
        return [
            Button("menu-ok", part(46, 70, 90, 18), self._agree),
            Button("menu-cancel", part(144, 70, 90, 18), self.close),
            Button("herd-earlier-name", part(12, 23, 22, 22), lambda: self._suggest(-1)),
            Button("herd-later-name", part(246, 23, 22, 22), lambda: self._suggest(1)),
            *([Button(_FIELD, self._field, self._ask)] if backend().ask_for_text else []),
        ]

    def intercept(self, control: str) -> bool:
        if device_of(control) is not Device.KEYS:
            return False
        if control in ("enter", "num_enter"):
            self._agree()
        elif control == "escape":
            self.close()
        elif control == "backspace":
            self.name, self._written = self.name[:-1], True
        elif control in _ARROWS:
            self.press(_ARROWS[control])
        return True

    def press(self, action: Action) -> None:
        if action in (Action.LEFT, Action.UP, Action.PREVIOUS):
            self._suggest(-1)
        elif action in (Action.RIGHT, Action.DOWN, Action.NEXT):
            self._suggest(1)
        elif action is Action.ACCEPT:
            self._agree()
        else:
            super().press(action)

    def type(self, text: str) -> None:
        """The key that opened this panel writes too, for as long as it is held."""
        if not any(map(self.ctx.inputs.holds, (Action.ACCEPT, Action.INTERACT))):
            self._write((self.name if self._written else "") + text)

    def draw(self, canvas: Canvas) -> None:
        board, words = self._board, self.ctx.words
        on_pad = self.ctx.inputs.device is Device.PAD
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("do-rename"))
        canvas.box("ui.slot", field := self._field)
        write(canvas, self.name, field.narrowed(4), BODY, INK, CENTRE)
        if not on_pad and int(self.seconds * 2) % 2 == 0:
            half = min(canvas.measure(self.name), field.width - 8) / 2
            canvas.fill(Rect(field.centre[0] + half + 1, field.y + 5, 1, 12), INK)
        how = words.say("herd-pick-a-name" if on_pad else "herd-type-a-name")
        how = words.say("touch-name") if self.ctx.inputs.touching else how
        write(canvas, how, board.part(12, 49, 256, 16), SMALL, BROWN, CENTRE)
        hints: list[Hint] = [
            ((Action.LEFT, Action.RIGHT), "change"),
            (Action.ACCEPT, "deal"),
            (Action.PAUSE, "back"),
        ]
        self.draw_widgets(canvas, hints if on_pad else [])

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        if widget.name != _FIELD:
            super().draw_widget(canvas, widget, lit)

    def _ask(self) -> None:
        ask, question = backend().ask_for_text, self.ctx.words.say("do-rename")
        if ask and (text := ask(question, self.name)) is not None:
            self._write(text)

    def _write(self, text: str) -> None:
        face = self.ctx.lettering.face
        letters = (
            it for it in text[: 10 * LONGEST_NAME] if it.isprintable() and face.has_glyph(it)
        )
        self.name, self._written = "".join(letters)[:LONGEST_NAME], True

    def _suggest(self, way: int) -> None:
        if names := usual_names(self.ctx.words, self._animal.species):
            self._number += way
            self.name, self._written = names[(self._number - 1) % len(names)], False

    def _agree(self) -> None:
        """Its own usual name is kept as none, so that it still follows the language."""
        own = name_of(self.ctx.words, attrs.evolve(self._animal, name=""))
        self.close()
        self._rename("" if self.name.strip() == own else self.name)
