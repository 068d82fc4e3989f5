"""The console as it drops over the game, and the keys that edit its line."""

from itertools import islice

from farmtale_client.control.bindings import Action
from farmtale_client.control.repeat import FIRST_SECONDS
from farmtale_client.designer.console import TYPED, Console
from farmtale_client.designer.rows import ROW, TEXT, draw_lines, wrapped
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import CREAM, GOLD, NIGHT, faded
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough

ROWS, MOST_TYPED, REPEAT_SECONDS = 10, 300, 0.04
HEIGHT = (ROWS + 1) * ROW + 10
SCROLLS = {"pageup": ROWS - 1, "pagedown": 1 - ROWS, "wheel_up": 2, "wheel_down": -2}
REPEATING = ("backspace", "delete", "left", "right")


class ConsolePanel(Panel):
    """It takes every key for itself, and time stands still as under any panel."""

    def __init__(self, ctx: Context, console: Console, playthrough: Playthrough) -> None:
        super().__init__(ctx)
        self._console, self._playthrough = console, playthrough
        self._scrolled = 0
        self._held, self._repeat_at_seconds = "", 0.0

    def intercept(self, control: str) -> bool:
        self._held, self._repeat_at_seconds = control, self.seconds + FIRST_SECONDS
        if control == "escape" or control in self.ctx.inputs.bindings[Action.CONSOLE]:
            self.close()
        elif control in SCROLLS:
            self._scrolled = max(0, self._scrolled + SCROLLS[control])
        else:
            self._edit(control)
        return True

    def let_go(self) -> None:
        self._held = ""

    def type(self, text: str) -> None:
        # The key that opened the console arrives as text too.
        if text not in "`~·" and len(self._console.line) < MOST_TYPED:
            self._console.insert(text)

    def press(self, action: Action) -> None:
        """Nothing to do: `intercept` has handled every key."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._held in REPEATING and self.seconds >= self._repeat_at_seconds:
            self._repeat_at_seconds = self.seconds + REPEAT_SECONDS
            self._edit(self._held)

    def draw(self, canvas: Canvas) -> None:
        console, width = self._console, self.ctx.viewport.layout.width
        canvas.fill(Rect(0, 0, width + 1, HEIGHT), faded(NIGHT, 0.92))
        canvas.fill(Rect(0, HEIGHT, width + 1, 1), GOLD)
        room = Rect(6, 3, width - 12, ROWS * ROW)
        newest_first = (
            line
            for row in reversed(console.rows)
            for line in reversed(list(wrapped(canvas, row, room.width)))
        )
        lines = list(islice(newest_first, self._scrolled + ROWS))
        self._scrolled = max(0, len(lines) - ROWS)
        draw_lines(canvas, reversed(lines[-ROWS:]), room)
        prompt, y = f"> {console.line}", room.bottom + 2
        size = canvas.fitting(prompt, room.width, TEXT + 0.5)
        canvas.fill(Rect(0, y, width + 1, HEIGHT - y), faded(CREAM, 0.08))
        canvas.text(prompt, room.x, y + 7, size, TYPED)
        if self.seconds % 1 < 0.6:
            x = room.x + canvas.measure(prompt[: console.cursor + 2], size)
            canvas.fill(Rect(x, y + 2.5, 0.67, 9), CREAM)

    def _edit(self, key: str) -> None:
        console = self._console
        match key:
            case "enter" | "num_enter":
                self._scrolled = 0
                console.enter(self._playthrough)
            case "tab":
                self._scrolled = 0
                console.complete(self._playthrough)
            case "up" | "down":
                console.recall(1 if key == "down" else -1)
            case "backspace" | "delete":
                console.erase(1 if key == "delete" else -1)
            case "left" | "right":
                console.move(1 if key == "right" else -1)
            case "home" | "end":
                console.move(MOST_TYPED if key == "end" else -MOST_TYPED)
