"""Choosing how many, on the card of a ware or of a recipe."""

from collections.abc import Callable
from functools import partial

import attrs

from farmtale_client.control.bindings import SLOTS, Action
from farmtale_client.framework.panel import Panel
from farmtale_client.paint.canvas import CENTRE, Canvas
from farmtale_client.paint.colours import INK
from farmtale_client.panels.menu import Button
from farmtale_client.panels.shop_layout import Card

MOST, BIG_STEP = 999, 10


@attrs.frozen
class CountStepper:
    """The panel holds the count, and keeps it within its own limits."""

    panel: Panel
    count: int
    set_count: Callable[[int], None]
    take_most: Callable[[], None]

    def buttons(self, card: Card) -> list[Button]:
        return [
            Button("less", card.less, partial(self._step, -1)),
            Button("more", card.more, partial(self._step, 1)),
            Button("most", card.most, self.take_most),
        ]

    def press(self, action: Action) -> None:
        if action in (Action.USE, Action.EAT):
            self._step(1 if action is Action.USE else -1)
        elif action is Action.DROP:
            self.take_most()
        elif action in SLOTS:
            self.set_count(SLOTS.index(action) + 1)
        else:
            return
        self.panel.ctx.sound.cue("click")

    def draw(self, canvas: Canvas, card: Card, most_label: str, most: int = MOST) -> None:
        self.panel.draw_button(canvas, card.less, "−", enabled=self.count > 1)
        self.panel.draw_button(canvas, card.more, "+", enabled=self.count < most)
        x, y = card.count.centre
        canvas.number("ui.digits", str(self.count), x, int(y) - 3, CENTRE, INK)
        self.panel.draw_button(canvas, card.most, most_label, enabled=most > 1)

    def _step(self, way: int) -> None:
        step = BIG_STEP if self.panel.ctx.inputs.holds(Action.RUN) else 1
        self.set_count(self.count + way * step)
