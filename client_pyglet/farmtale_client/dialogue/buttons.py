"""The strip of small buttons under a dialogue, each with its key."""

from collections.abc import Container

from farmtale_client.control.bindings import Action
from farmtale_client.dialogue.layout import BOX_WIDTH, STRIP, width_of
from farmtale_client.framework.context import Context
from farmtale_client.hud.hints import key_name
from farmtale_client.hud.touch_hints import GAP, TouchHint, draw_touch_hint, touch_width
from farmtale_client.paint.canvas import CENTRE, Canvas
from farmtale_client.paint.colours import CREAM, GOLD, INK, PLAIN, faded
from farmtale_client.paint.viewport import Rect

ACTIONS = (Action.HISTORY, Action.LINE_BACK, Action.LINE_FORWARD, Action.AUTO, Action.SKIP)
TOUCH_ORDER = (Action.SKIP, Action.AUTO, Action.HISTORY, Action.LINE_BACK, Action.LINE_FORWARD)
"""From the right. Those that come and go are last, so that they leave no gap."""
SIZE, KEY_SIZE, MOST_PERCENT = 6.7, 6.0, 120


class Buttons:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def rects(self) -> dict[Action, Rect]:
        whole, rects = self._ctx.viewport.layout, {}
        x = (whole.width + min(BOX_WIDTH, whole.width - 8)) // 2
        for action in reversed(ACTIONS):
            width = self._width(action)
            rects[action] = Rect(x - width, whole.bottom - STRIP + 1, width, STRIP - 2)
            x -= width + 2
        return rects

    def pointed_at(self) -> Action | None:
        if self._ctx.inputs.touching:
            return None
        return next(
            (it for it, rect in self.rects().items() if rect.holds(self._ctx.pointer)), None
        )

    def draw(self, canvas: Canvas, off: Container[Action], on: Container[Action]) -> None:
        """Those that are `off` can do nothing now; those that are `on` are switched on."""
        if self._ctx.inputs.touching:
            self._draw_for_touch(canvas, off, on)
            return
        for action, rect in self.rects().items():
            self._draw_one(canvas, action, rect, action in off, action in on)

    def draw_go_on(self, canvas: Canvas) -> None:
        """It only names the key: a click anywhere goes on."""
        if self._ctx.inputs.touching:
            return
        first, width = self.rects()[ACTIONS[0]], self._width(Action.ACCEPT)
        rect = first.part(-width - 2, 0, width, first.height)
        self._draw_one(canvas, Action.ACCEPT, rect, off=False, on=False)

    def _draw_for_touch(
        self, canvas: Canvas, off: Container[Action], on: Container[Action]
    ) -> None:
        """Along the top, away from the finger that turns the lines. Each keeps its place."""
        x = self._ctx.viewport.layout.right
        for action in TOUCH_ORDER:
            hint = TouchHint(self._label(action), action)
            x -= touch_width(canvas, hint) + GAP
            if action not in off:
                draw_touch_hint(canvas, self._ctx, hint, x, GAP, lit=action in on)

    def _draw_one(self, canvas: Canvas, action: Action, rect: Rect, off: bool, on: bool) -> None:
        opacity, y = 0.4 if off else 1, rect.centre[1]
        lit = not off and rect.holds(self._ctx.pointer)
        canvas.box("ui.button_lit" if on else "ui.tag", rect, faded(PLAIN, 0.9))
        cap, key = rect.part(2, 2, self._cap(action), 8), key_name(self._ctx, action)
        canvas.box("ui.key", cap, faded(PLAIN, opacity))
        canvas.text(key, cap.centre[0], y - 0.4, KEY_SIZE, INK, CENTRE)
        colour = INK if on else GOLD if lit else CREAM
        canvas.text(self._label(action), cap.right + 3, y, self._size, faded(colour, opacity))

    @property
    def _size(self) -> float:
        """It follows the player's setting as far as the strip has room."""
        return max(KEY_SIZE, SIZE * min(self._ctx.settings.text_size, MOST_PERCENT) / 100)

    def _width(self, action: Action) -> int:
        return self._cap(action) + width_of(self._ctx, self._label(action), self._size) + 9

    def _cap(self, action: Action) -> int:
        return max(9, width_of(self._ctx, key_name(self._ctx, action), KEY_SIZE) + 4)

    def _label(self, action: Action) -> str:
        return self._ctx.words.say("do-go_on" if action is Action.ACCEPT else f"dialogue-{action}")
