"""A panel made of buttons and settings, worked alike by pointer, keys and gamepad."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence

import attrs

from farmtale_client.control.bindings import DIRECTIONS, Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel
from farmtale_client.framework.touch import Handling
from farmtale_client.hud.hints import Hint, draw_hint_row
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import GREEN, INK, Colour, faded
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect

VALUE_WIDTH, ARROW = 104, 14
LIME: Colour = (0.64, 0.82, 0.37, 1.0)
WORKING = (Action.ACCEPT, Action.INTERACT, Action.USE)
WAYS_OUT = "menu-back", "menu-close"
MENU_HINTS: tuple[Hint, ...] = ((Action.ACCEPT, "choose"), (Action.PAUSE, "back"))


@attrs.frozen
class Button:
    name: str
    """The key of its label, unless its menu draws it."""
    rect: Rect
    push: Callable[[], object]
    enabled: bool = True


@attrs.frozen
class Dial:
    """A labelled value that turns either way."""

    name: str
    rect: Rect
    value: str
    turn: Callable[[int], object]
    share: float | None = None
    """How full its bar is. With none, it goes round in a ring."""
    slide: Callable[[float], object] | None = None
    """Fills the bar as nearly as it can to this share."""
    enabled: bool = True

    @property
    def window(self) -> Rect:
        rect = self.rect
        return Rect(rect.right - VALUE_WIDTH - 3, rect.y + 1, VALUE_WIDTH, rect.height - 2)

    @property
    def well(self) -> Rect:
        """The part of the window between its arrows."""
        window = self.window
        return window.part(ARROW - 4, 0, window.width - 2 * ARROW + 8, window.height)


Widget = Button | Dial


class Menu(Panel):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._focus: str | None = None
        self._dragged: Dial | None = None

    @abstractmethod
    def widgets(self) -> Sequence[Widget]: ...

    @property
    def focused(self) -> Widget:
        usable = [it for it in self.widgets() if it.enabled]
        return next((it for it in usable if it.name == self._focus), usable[0])

    def press(self, action: Action) -> None:
        self._dragged = None
        if action is Action.PAUSE:
            self.close()
        elif action in DIRECTIONS:
            self._step(*DIRECTIONS[action])
        elif action is Action.USE and self.ctx.inputs.pointing:
            if widget := self._pointed_at():
                self._click(widget)
        elif action in (Action.PREVIOUS, Action.NEXT) and self.ctx.inputs.touching:
            for pager in (it for it in self.widgets() if it.name == "menu-page"):
                self._work(pager, 1 if action is Action.NEXT else -1)
        elif action in WORKING:
            self._work(self.focused, 1)

    def point(self) -> None:
        if self._dragged and self.ctx.inputs.holds(Action.USE):
            self._drag(self._dragged)
        elif widget := self._pointed_at():
            self._look_at(widget)

    def handling(self) -> Handling:
        it = self._pointed_at()
        on_a_bar = isinstance(it, Dial) and it.slide and it.well.holds(self.ctx.pointer)
        return Handling.THINGS if on_a_bar else Handling.PAGES

    def targets(self) -> Iterable[Rect]:
        return [it.rect for it in self._in_sight()]

    def draw_widgets(self, canvas: Canvas, hints: Sequence[Hint] = MENU_HINTS) -> None:
        focus = self.focused.name
        for widget in self._in_sight():
            self.draw_widget(canvas, widget, widget.name == focus)
        draw_hint_row(canvas, self.ctx, hints)

    def draw_widget(self, canvas: Canvas, widget: Widget, lit: bool) -> None:
        label, rect = self.ctx.words.say(widget.name), widget.rect
        if isinstance(widget, Button):
            self.draw_button(canvas, rect, label, lit, widget.enabled)
            if lit and rect.width > 100:
                canvas.sprite("ui.arrow", rect.x + 5, rect.centre[1] - 4, 1)
            return
        if lit:
            canvas.box("ui.chosen", rect.grown(1))
        write(canvas, label, rect.part(6, 0, rect.width - VALUE_WIDTH - 14, rect.height))
        window, well = widget.window, widget.well
        canvas.box("ui.slot", well)
        if widget.share is not None:
            inside = well.grown(-2)
            filled = inside.part(0, 0, round(inside.width * widget.share), inside.height)
            canvas.fill(filled, LIME)
            canvas.fill(filled.part(0, filled.height - 1, filled.width, 1), faded(GREEN, 0.6))
        write(
            canvas, widget.value, well.part(3, 0, well.width - 6, well.height), SMALL, INK, CENTRE
        )
        canvas.sprite("ui.arrow", window.x + 2, window.centre[1] - 4, 0)
        canvas.sprite("ui.arrow", window.right - 8, window.centre[1] - 4, 1)

    def _in_sight(self) -> list[Widget]:
        """A finger leaves every panel by one button, in the corner of the screen."""
        hidden = WAYS_OUT if self.ctx.inputs.touching else ()
        return [it for it in self.widgets() if it.name not in hidden]

    def _click(self, widget: Widget) -> None:
        x = self.ctx.pointer[0]
        if isinstance(widget, Button):
            self._work(widget, 1)
        elif x < widget.window.x:
            self._look_at(widget)
        elif widget.slide and widget.well.x <= x < widget.well.right:
            self._focus, self._dragged = widget.name, widget
            self._drag(widget)
        else:
            self._work(widget, -1 if x < widget.window.centre[0] else 1)

    def _drag(self, dial: Dial) -> None:
        bar = dial.well.grown(-2)
        if dial.slide:
            dial.slide((self.ctx.pointer[0] - bar.x) / bar.width)

    def _work(self, widget: Widget, way: int) -> None:
        self._focus = widget.name
        if isinstance(widget, Button):
            widget.push()
        else:
            widget.turn(way)
        self.ctx.sound.cue("click")

    def _step(self, dx: int, dy: int) -> None:
        widget, usable = self.focused, [it for it in self.widgets() if it.enabled]
        if dx and isinstance(widget, Dial):
            self._work(widget, dx)
        else:
            self._look_at(usable[neighbour([it.rect for it in usable], widget.rect, dx, dy)])

    def _look_at(self, widget: Widget) -> None:
        if widget.name != self.focused.name:
            self.ctx.sound.cue("move")
        self._focus = widget.name

    def _pointed_at(self) -> Widget | None:
        pointer = self.ctx.pointer
        return next((it for it in self._in_sight() if it.enabled and it.rect.holds(pointer)), None)


def neighbour(rects: Sequence[Rect], start: Rect, dx: int, dy: int) -> int:
    """The nearest that way or, past the last, the farthest the other way."""

    def rank(index: int) -> tuple[bool, bool, float, float]:
        rect = rects[index]
        x, y = (a - b for a, b in zip(rect.centre, start.centre, strict=True))
        along, aside = x * dx + y * dy, abs(x * dy + y * dx)
        off_the_row = bool(dx) and aside > start.height / 2
        return off_the_row, along <= 0, along + aside / 50, aside

    return min(range(len(rects)), key=rank)
