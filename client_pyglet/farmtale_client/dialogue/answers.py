"""Answering a question: which option has the cursor, and which press takes it."""

from math import inf

from farmtale_client.control.bindings import DIRECTIONS, SLOTS, Action
from farmtale_client.dialogue.choices import Choice, arrange, draw_choices
from farmtale_client.dialogue.layout import Layout
from farmtale_client.dialogue.warning import draw_warning
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import Canvas
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.story import options
from farmtale_core.commands import Choose

GO_ON = (Action.INTERACT, Action.ACCEPT, Action.USE)
HURRY_SECONDS = 0.35
"""A press this soon after one that went on was meant for more text, and answers nothing."""
_STEPS = {action: dx + dy for action, (dx, dy) in DIRECTIONS.items()}
_STEPS |= {Action.PREVIOUS: -1, Action.NEXT: 1}


class Answers:
    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        self._ctx, self._playthrough = ctx, playthrough
        self.chosen = 0
        self._since_hurry_seconds = inf

    def update(self, seconds: float) -> None:
        self._since_hurry_seconds += seconds

    def note_hurry(self) -> None:
        self._since_hurry_seconds = 0.0

    def sheet(self, layout: Layout) -> list[Choice]:
        """The options that share the screen with the chosen one."""
        texts = [self._ctx.words.say(it.text) for it in options(self._playthrough.world)]
        return arrange(self._ctx, texts, layout, self.chosen) if texts else []

    def press(self, action: Action, sheet: list[Choice]) -> None:
        if action in _STEPS:
            if self._ctx.inputs.touching:  # a swipe turns the sheet
                self.chosen = sheet[-1 if _STEPS[action] > 0 else 0].number
            self.chosen = (self.chosen + _STEPS[action]) % self._count
            self._since_hurry_seconds = inf
        elif action in SLOTS[: self._count]:
            self._playthrough.attempt(Choose(SLOTS.index(action)))
        elif action is Action.USE and self._ctx.inputs.pointing:
            if self.point(sheet):
                self._playthrough.attempt(Choose(self.chosen))
        elif action in GO_ON and self._since_hurry_seconds < HURRY_SECONDS:
            self.note_hurry()
        elif action in GO_ON:
            self._playthrough.attempt(Choose(self.chosen))

    def point(self, sheet: list[Choice]) -> bool:
        """Whether the pointer is on an option, which then has the cursor."""
        pointed = [it.number for it in sheet if it.rect.holds(self._ctx.pointer)]
        self.chosen = pointed[0] if pointed else self.chosen
        return bool(pointed)

    def draw(self, canvas: Canvas, sheet: list[Choice]) -> None:
        draw_choices(canvas, self._ctx, sheet, self.chosen, self._count)
        draw_warning(canvas, self._ctx, self._playthrough.world)

    @property
    def _count(self) -> int:
        return len(options(self._playthrough.world))
