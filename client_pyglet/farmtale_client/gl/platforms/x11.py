"""Linux and the other systems with an X server."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import pyglet
from pyglet.libs.x11 import xlib as _xlib

from farmtale_client.gl.platforms.base import PC_PLACES, Key, Platform
from farmtale_client.paint.viewport import Rect

xlib: Any = _xlib
_PLACES = {code + 8: place for code, place in PC_PLACES.items()}
_SPACE_BAR = 65
_KEYPAD = range(0xFF80, 0xFFBE)
_DEAD_KEYS = {0xFE50: "`", 0xFE51: "´", 0xFE52: "^", 0xFE53: "~", 0xFE57: "¨"}
_CORE_KEYBOARD, _CARDINAL = 0x100, 6


class X11(Platform):
    def prepare(self, screen: Any) -> float:
        pyglet.options.dpi_scaling = "real"
        # Nothing depends on it then, and pyglet fails on an `Xft.dpi` that has a decimal point.
        screen.get_dpi = lambda: 96
        return 1

    def work_area(self, screen: Any) -> Rect | None:
        if len(area := _root_numbers(screen.display._display, b"_NET_WORKAREA")) < 4:
            return None
        x, y, width, height = area  # of all the monitors together
        left, top = max(x, screen.x), max(y, screen.y)
        right = min(x + width, screen.x + screen.width)
        bottom = min(y + height, screen.y + screen.height)
        if right <= left or bottom <= top:
            return Rect(screen.x, screen.y, screen.width, screen.height)
        return Rect(left, top, right - left, bottom - top)

    def report_keys_by_place(self, window: Any) -> None:
        by_letter, places = window._event_text_symbol, _places(window)

        def by_place(event: Any) -> tuple[str | None, int]:
            text, symbol = by_letter(event)
            if place := places.get(code := event.xkey.keycode):
                return text, ord(place)
            # Shift renames Tab, and Alt can rename Shift, which would leave them held for good.
            plain = xlib.XKeycodeToKeysym(window._x_display, code, 0)
            return text, plain if _is_named(plain) and plain not in _KEYPAD else symbol

        window._event_text_symbol = by_place

    def keys(self, window: Any) -> dict[str, Key]:
        display, state = window._x_display, (ctypes.c_ubyte * 32)()
        xlib._lib.XkbGetState(display, _CORE_KEYBOARD, state)
        event, keysym, keys = xlib.XKeyEvent(display=display), xlib.KeySym(), {}
        event.state = state[0] << 13  # which of the player's layouts is on
        for event.keycode, place in _places(window).items():
            xlib.XLookupString(event, None, 0, ctypes.byref(keysym), None)
            named = _is_named(keysym.value)
            symbol = keysym.value if named else pyglet.window.key.user_key(event.keycode)
            keys[place] = Key(_letter(keysym.value), symbol)
        return keys


def _places(window: Any) -> dict[int, str]:
    """Some VNC servers number keys in a way of their own, which says nothing of their places."""
    numbered_as_usual = xlib.XKeycodeToKeysym(window._x_display, _SPACE_BAR, 0) == ord(" ")
    return _PLACES if numbered_as_usual else {}


def _is_named(keysym: int) -> bool:
    return keysym in pyglet.window.key._key_names


def _letter(keysym: int) -> str:
    return _DEAD_KEYS.get(keysym) or chr(_to_unicode()(keysym)).strip("\0")


@cache
def _to_unicode() -> Callable[[int], int]:
    try:
        return ctypes.CDLL("libxkbcommon.so.0").xkb_keysym_to_utf32
    except OSError:  # every desktop has it, but a bare X server may not
        return lambda keysym: keysym if keysym <= 0xFF else 0


def _root_numbers(display: Any, name: bytes) -> list[int]:
    """The first four of a property of the root window."""
    root, atom = xlib.XDefaultRootWindow(display), xlib.XInternAtom(display, name, False)
    count, data = ctypes.c_ulong(), ctypes.POINTER(ctypes.c_ubyte)()
    answers = map(ctypes.byref, (xlib.Atom(), ctypes.c_int(), count, ctypes.c_ulong(), data))
    xlib.XGetWindowProperty(display, root, atom, 0, 4, False, _CARDINAL, *answers)
    if not data:
        return []
    numbers = list(ctypes.cast(data, ctypes.POINTER(ctypes.c_long))[: count.value])
    xlib.XFree(data)
    return numbers
