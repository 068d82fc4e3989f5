"""The main loop: each frame updates the screen and draws it, until something asks to close."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Event

import pyglet.app
from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow

from farmtale_client.control.gamepad import Gamepad
from farmtale_client.framework.context import Context
from farmtale_client.gl.devices import Devices
from farmtale_client.gl.keyboard import use_layout
from farmtale_client.gl.pads import Pads
from farmtale_client.gl.platforms import this_platform
from farmtale_client.gl.renderer import Renderer
from farmtale_client.screens.director import Director

MOST_FRAMES_PER_SECOND = 144
LAYOUT_SECONDS = 0.5
"""How often to ask for the keyboard's layout, which the player may switch at any time."""
CLOSING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


class App:
    def __init__(self, window: BaseWindow, ctx: Context, closing: Event) -> None:
        self._window, self._ctx, self._closing = window, ctx, closing
        self._renderer = Renderer(ctx.atlas)
        self._error: Exception | None = None
        self._measure()
        self._platform = this_platform()
        self._platform.adapt(window)
        self._platform.report_keys_by_place(window)
        self._read_layout()
        # A signal only asks, so that the game never stops halfway through a command. On macOS,
        # importing `pyglet.app` installs handlers of its own, so ours must come after it.
        for name in CLOSING_SIGNALS:
            if number := getattr(signal, name, None):
                signal.signal(number, lambda *_: closing.set())

    def run(self, director: Director) -> None:
        # pyglet keeps only weak references to these.
        devices = Devices(self._window, director, self._platform.notches)
        self._pads = Pads(Gamepad(director.press, director.release))
        redraw = partial(self._redraw, director)
        dropped = partial(self._receive, director)
        self._window.push_handlers(
            devices, on_close=self._close, on_draw=redraw, on_file_drop=dropped
        )
        pyglet.clock.schedule_interval(self._read_layout, LAYOUT_SECONDS)
        pyglet.clock.schedule_interval(self._frame, 1 / MOST_FRAMES_PER_SECOND, director)
        pyglet.app.run(None)
        if self._error:
            raise self._error

    def _frame(self, seconds: float, director: Director) -> None:
        if self._closing.is_set():
            pyglet.app.exit()
            return
        with self._closing_on_error():
            if self._ctx.settings.fullscreen != self._window.fullscreen:
                self._window.set_fullscreen(self._ctx.settings.fullscreen)
                self._window.set_mouse_visible(False)
                self._platform.adapt(self._window)
            self._window.switch_to()
            self._measure()
            director.update(seconds)
            self._draw(director)
            self._window.flip()

    def _redraw(self, director: Director) -> None:
        """While the window is dragged on Windows, pyglet flips it too, drawn or not."""
        with self._closing_on_error():
            self._measure()
            self._draw(director)

    def _receive(self, director: Director, x: int, y: int, paths: list[str]) -> None:
        with self._closing_on_error():
            for path in paths:
                director.receive(Path(path))

    def _draw(self, director: Director) -> None:
        self._renderer.use(self._ctx.atlas)
        self._renderer.draw(director.draw(), self._ctx.viewport)

    @contextmanager
    def _closing_on_error(self) -> Iterator[None]:
        """A frame may run in a ctypes callback, which would swallow its error."""
        try:
            yield
        except Exception as error:
            self._error = self._error or error
            self._closing.set()
            pyglet.app.exit()

    def _read_layout(self, seconds: float = 0) -> None:
        use_layout(self._ctx, self._platform.keys(self._window))

    def _measure(self) -> None:
        viewport = self._ctx.viewport
        viewport.width, viewport.height = (max(1, n) for n in self._window.get_framebuffer_size())

    def _close(self) -> bool:
        self._closing.set()
        return EVENT_HANDLED
