"""Finding gamepads, now and whenever one is plugged in."""

from contextlib import suppress

import pyglet
from pyglet.input import Controller, DeviceException

from farmtale_client.control.gamepad import Gamepad


class Pads:
    def __init__(self, gamepad: Gamepad) -> None:
        self._gamepad = gamepad
        # A machine with no input devices at all raises here; it simply has no gamepad.
        with suppress(OSError):
            self._finder = pyglet.input.ControllerManager()
            self._finder.push_handlers(self)
            for device in self._finder.get_controllers():
                self.on_connect(device)

    def on_connect(self, device: Controller) -> None:
        with suppress(OSError, DeviceException):
            device.open()
            device.remove_handlers(self._gamepad)
            device.push_handlers(self._gamepad)

    def on_disconnect(self, device: Controller) -> None:
        self._gamepad.let_go()
