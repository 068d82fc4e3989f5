"""The main loop: each frame updates the scene and draws it, until something asks to close."""

from threading import Event

import pyglet
from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow

from farmtale_client.control.gamepad import Gamepad
from farmtale_client.gl.devices import Devices
from farmtale_client.gl.pads import Pads
from farmtale_client.gl.renderer import Renderer
from farmtale_client.kit import Kit
from farmtale_client.scenes.director import Director

MOST_FRAMES_PER_SECOND = 144


class App:
    def __init__(self, window: BaseWindow, kit: Kit, closing: Event) -> None:
        self._window, self._kit, self._closing = window, kit, closing
        self._atlas, self._renderer = kit.atlas, Renderer(kit.atlas)
        self._measure()

    def run(self, director: Director) -> None:
        devices = Devices(self._window, director)  # pyglet keeps only weak references
        self._pads = Pads(Gamepad(director.press, director.release))
        self._window.push_handlers(devices, on_close=self._close)
        pyglet.clock.schedule_interval(self._frame, 1 / MOST_FRAMES_PER_SECOND, director)
        pyglet.app.run(None)

    def _frame(self, seconds: float, director: Director) -> None:
        if self._closing.is_set():
            pyglet.app.exit()
            return
        if self._kit.settings.fullscreen != self._window.fullscreen:
            self._window.set_fullscreen(self._kit.settings.fullscreen)
            self._window.set_mouse_visible(False)
        self._window.switch_to()
        self._measure()
        director.update(seconds)
        if self._kit.atlas is not self._atlas:  # another pack
            self._atlas, self._renderer = self._kit.atlas, Renderer(self._kit.atlas)
        self._renderer.draw(director.draw(), self._kit.screen)
        self._window.flip()

    def _measure(self) -> None:
        screen = self._kit.screen
        screen.width, screen.height = (max(1, n) for n in self._window.get_framebuffer_size())

    def _close(self) -> bool:
        self._closing.set()
        return EVENT_HANDLED
