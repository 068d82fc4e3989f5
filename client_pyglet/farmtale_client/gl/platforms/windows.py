"""Windows."""

import ctypes
from functools import partial
from typing import Any

import pyglet
from pyglet.libs.win32 import constants, winkey

from farmtale_client.gl.platforms.base import PC_PLACES, Key, Platform
from farmtale_client.paint.viewport import Rect

_DOWN = constants.WM_KEYDOWN, constants.WM_SYSKEYDOWN
_UP = constants.WM_KEYUP, constants.WM_SYSKEYUP
_WAS_DOWN = 1 << 30
_SCAN_CODE_TO_KEY, _KEY_TO_CHARACTER = 1, 2
_LEAVE_DEAD_KEYS_ALONE = 4


class Windows(Platform):
    def __init__(self) -> None:
        self._libraries: Any = ctypes.windll  # type: ignore[attr-defined, unused-ignore]

    def prepare(self, screen: Any) -> float:
        pyglet.options.dpi_scaling = "real"
        return 1

    def work_area(self, screen: Any) -> Rect:
        area = screen._get_monitor_info().rcWork
        return Rect(area.left, area.top, area.right - area.left, area.bottom - area.top)

    def place(self, window: Any, area: Rect) -> None:
        """Windows would step it down from the last one, and maybe under the task bar."""
        x, y = area.centre
        window.set_location(int(x - window.width / 2), int(y - window.height / 2))

    def report_keys_by_place(self, window: Any) -> None:
        handlers = window._event_handlers
        for message in (*_DOWN, *_UP):
            handlers[message] = partial(_by_place, window, handlers[message])

    def keys(self, window: Any) -> dict[str, Key]:
        return {place: self._key(code) for code, place in PC_PLACES.items()}

    def adapt(self, window: Any) -> None:
        """An input method, such as Pinyin, would take WASD for the start of a word."""
        for handle in (window._hwnd, window._view_hwnd):
            self._libraries.imm32.ImmAssociateContext(ctypes.c_void_p(handle), None)

    def _key(self, code: int) -> Key:
        user32 = self._libraries.user32
        if not (virtual := user32.MapVirtualKeyW(code, _SCAN_CODE_TO_KEY)):
            return Key("", None)
        nothing_held, typed = (ctypes.c_ubyte * 256)(), ctypes.create_unicode_buffer(8)
        count = user32.ToUnicode(virtual, code, nothing_held, typed, 8, _LEAVE_DEAD_KEYS_ALONE)
        symbol = (
            winkey.keymap.get(virtual)
            or winkey.chmap.get(user32.MapVirtualKeyW(virtual, _KEY_TO_CHARACTER))
            or pyglet.window.key.user_key(virtual)
        )
        return Key(typed.value[: abs(count)], symbol)  # a dead key counts -1


def _by_place(window: Any, by_letter: Any, message: int, virtual: int, details: int) -> Any:
    # The ninth bit marks the keys outside the main block that share a scan code with one in it.
    if not (place := PC_PLACES.get(details >> 16 & 0x1FF)):
        return by_letter(message, virtual, details)
    if message in _UP:
        window.dispatch_event("on_key_release", ord(place), 0)
    elif not details & _WAS_DOWN:
        window.dispatch_event("on_key_press", ord(place), 0)
    return None
