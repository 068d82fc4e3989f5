"""The key bindings, a page at a time."""

from functools import partial

from farmtale_client.control.bindings import Action, Bindings, Device
from farmtale_client.control.rebinding import changes_in, rebound
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import draw_board
from farmtale_client.hud.hints import control_name
from farmtale_client.paint.canvas import BODY, CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, INK, RED
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.menu import Button, Dial, Menu, Widget

PAGE = 10
PAGES = -(-len(Action) // PAGE)
TOUCH_PAGE = -1
"""It says what a finger does, and is there only if one opened the panel."""
LISTEN_SECONDS = 5.0
COLUMNS = {
    "controls-keys": ((Device.MOUSE, Device.KEYS), 138, 144),
    "controls-pad": ((Device.PAD,), 285, 112),
}
"""Under each heading: the devices, and the column's left edge and width within a row."""


class ControlsPanel(Menu):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._first = TOUCH_PAGE if ctx.inputs.touching else 0
        self._page, self._note = self._first, "controls-help"
        self._note_values: dict[str, str] = {}
        self._listening: Action | None = None
        self._until_seconds = 0.0

    @property
    def _board(self) -> Rect:
        return self.ctx.viewport.centred(420, 228)._replace(
            y=self.ctx.viewport.layout.centre[1] - 118
        )

    def widgets(self) -> list[Widget]:
        board = self._board
        actions = [] if self._page == TOUCH_PAGE else list(Action)[self._page * PAGE :][:PAGE]
        rows = [
            Button(action, board.part(10, 27 + 15 * row, 400, 15), partial(self._listen, action))
            for row, action in enumerate(actions)
        ]
        pages = f"{self._page - self._first + 1} / {PAGES - self._first}"
        return [
            *rows,
            Dial("menu-page", board.part(10, 179, 170, 16), pages, self._turn),
            Button("menu-back", board.part(324, 201, 86, 18), self.close),
        ]

    def intercept(self, control: str) -> bool:
        if not (action := self._listening):
            return False
        self._listening, self._note = None, "controls-help"
        if control and (control != "escape" or action is Action.PAUSE):
            if bindings := rebound(self.ctx.inputs.bindings, action, control):
                self._tell_of_a_swap(action, control, bindings)
                self.ctx.change_settings(bindings=changes_in(bindings), keys_by_place=True)
            else:
                self._note = "controls-needed"
            self.ctx.sound.cue("click" if bindings else "refuse")
        return True

    def press(self, action: Action) -> None:
        if action in (Action.PREVIOUS, Action.NEXT):
            self._turn(1 if action is Action.NEXT else -1)
        else:
            super().press(action)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._listening and self.seconds > self._until_seconds:
            self._listening, self._note = None, "controls-help"

    def draw(self, canvas: Canvas) -> None:
        board, words = self._board, self.ctx.words
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("controls-title"))
        if self._page == TOUCH_PAGE:
            paragraph(canvas, words.say("touch-help"), board.part(16, 22, 388, 152), BODY)
        else:
            self._draw_headings_and_note(canvas)
        self.draw_widgets(canvas)

    def _draw_headings_and_note(self, canvas: Canvas) -> None:
        board, words = self._board, self.ctx.words
        for heading, (_, left, width) in COLUMNS.items():
            room = board.part(10 + left, 14, width, 11)
            write(canvas, words.say(heading), room, SMALL, BROWN, CENTRE)
        colour = BROWN if self._note == "controls-help" else RED
        note = words.say(self._note, **self._note_values)
        write(canvas, note, board.part(16, 201, 300, 18), SMALL, colour)

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        if not isinstance(action := widget.name, Action):
            super().draw_widget(canvas, widget, lit)
            return
        ctx, rect = self.ctx, widget.rect
        if lit:
            canvas.box("ui.chosen", rect.grown(1))
        write(canvas, self._label(action), rect.part(6, 0, 128, 15), SMALL)
        for devices, left, width in COLUMNS.values():
            well = rect.part(left, 1, width, 13)
            controls = (it for each in devices for it in ctx.inputs.controls_on(each, action))
            names = ", ".join(dict.fromkeys(control_name(ctx, it) for it in controls))
            canvas.box("ui.slot", well)
            text = "…" if action is self._listening else names or "–"
            write(canvas, text, well.part(3, 0, well.width - 6, 13), SMALL, INK, CENTRE)

    def _label(self, action: Action) -> str:
        words, slot = self.ctx.words, action.removeprefix("slot_")
        return words.find(f"control-{action}") or words.say("control-slot", number=slot)

    def _tell_of_a_swap(self, action: Action, control: str, after: Bindings) -> None:
        """The action that lost the control may be on another page."""
        for other, bound in self.ctx.inputs.bindings.items():
            if other is not action and control in bound:
                keys = ", ".join(dict.fromkeys(control_name(self.ctx, it) for it in after[other]))
                self._note = "controls-swapped"
                self._note_values = {"action": self._label(other), "keys": keys}

    def _listen(self, action: Action) -> None:
        self._listening, self._note = action, "controls-listening"
        self._until_seconds = self.seconds + LISTEN_SECONDS

    def _turn(self, way: int) -> None:
        self._page = self._first + (self._page - self._first + way) % (PAGES - self._first)
