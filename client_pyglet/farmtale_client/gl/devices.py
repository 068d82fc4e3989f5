"""pyglet's keyboard, mouse and focus events, passed on as named controls."""

from collections.abc import Callable
from math import dist

from pyglet import clock
from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow, mouse

from farmtale_client.control.bindings import Action
from farmtale_client.control.wheel import Wheel
from farmtale_client.gl.keyboard import name_of
from farmtale_client.screens.director import Director

_BUTTONS = {
    mouse.LEFT: "mouse_left",
    mouse.MIDDLE: "mouse_middle",
    mouse.RIGHT: "mouse_right",
    mouse.MOUSE4: "mouse_back",
    mouse.MOUSE5: "mouse_forward",
}
STIR_PIXELS = 3


class Devices:
    def __init__(
        self, window: BaseWindow, director: Director, notches: Callable[[float], float] = float
    ) -> None:
        self._window, self._director = window, director
        self._wheel, self._notches = Wheel(), notches
        self._last_key_down = ""
        self._resting: tuple[float, float] | None = None
        """Where the pointer was first seen since the window opened, or changed under it."""
        self._stirred = False

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        """On macOS, a key that pyglet does not know has no symbol."""
        if symbol:
            self._last_key_down = name_of(symbol)
            self._director.press(self._last_key_down)
        return EVENT_HANDLED  # or pyglet closes the window on Esc

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._last_key_down = ""
        if symbol:
            self._director.release(name_of(symbol))

    def on_text(self, text: str) -> None:
        """The key that opens the console types something too, which depends on the layout."""
        opening = self._last_key_down in self._director.ctx.inputs.bindings[Action.CONSOLE]
        if text.isprintable() and not opening:
            self._director.type(text)

    def on_mouse_enter(self, x: float, y: float) -> None:
        """A window that opens under a motionless pointer is entered too."""
        self._resting, self._stirred = (x, y), False

    def on_resize(self, width: int, height: int) -> None:
        self._resting, self._stirred = None, False

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self._resting = self._resting or (x, y)
        if self._stirred or dist(self._resting, (x, y)) >= STIR_PIXELS:
            self._point(x, y)

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._point(x, y)
        self._director.press(_BUTTONS.get(button, ""))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y)
        self._director.release(_BUTTONS.get(button, ""))

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        for control in self._wheel.turn(self._notches(up)):
            self._director.press(control)
            self._director.release(control)

    def on_deactivate(self) -> None:
        # Wait for the events behind this one: X11 takes focus and gives it back as a window opens.
        clock.schedule_once(self._lose_focus, 0)

    def on_activate(self) -> None:
        clock.unschedule(self._lose_focus)

    def _point(self, x: float, y: float) -> None:
        window, self._stirred = self._window, True
        ratio = window.get_framebuffer_size()[0] / max(1, window.width)
        self._director.point(x * ratio, (window.height - 1 - y) * ratio)

    def _lose_focus(self, seconds: float) -> None:
        # On X11, pyglet swallows the next press of any key whose release it did not see.
        getattr(self._window, "pressed_keys", set()).clear()
        self._director.lose_focus()
