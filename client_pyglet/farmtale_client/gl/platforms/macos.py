"""macOS, which measures windows in points."""

import ctypes
from math import copysign
from typing import Any

import pyglet
from pyglet.libs.darwin import cocoapy as _cocoapy
from pyglet.libs.darwin import quartzkey

from farmtale_client.gl.platforms.base import Key, Platform
from farmtale_client.paint.viewport import Rect

cocoapy: Any = _cocoapy
_BY_KEY_CODE = "asdfhgzxcv<bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"
_PLACES = {code: place for code, place in enumerate(_BY_KEY_CODE) if place != " "}
_SCROLL_WHEEL = 22
_AS_PRINTED_ON_THE_KEY, _NO_DEAD_KEYS = 3, 1


class MacOS(Platform):
    def __init__(self) -> None:
        carbon = self._carbon = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
        carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = ctypes.c_void_p
        carbon.TISGetInputSourceProperty.restype = ctypes.c_void_p
        carbon.CFDataGetBytePtr.restype = ctypes.c_void_p
        carbon.LMGetKbdType.restype = ctypes.c_uint8

    def prepare(self, screen: Any) -> float:
        pyglet.options.dpi_scaling = "stretch"
        return float(screen.get_scale())

    def work_area(self, screen: Any) -> Rect | None:
        if not (found := screen.get_nsscreen()):
            return None
        area = found.visibleFrame()
        return Rect(area.origin.x, area.origin.y, area.size.width, area.size.height)

    def report_keys_by_place(self, window: Any) -> None:
        """pyglet goes by the letter only for key codes that this table lacks."""
        quartzkey.keymap.update({code: ord(place) for code, place in _PLACES.items()})

    def keys(self, window: Any) -> dict[str, Key]:
        carbon, pointer = self._carbon, ctypes.c_void_p
        if not (source := pointer(carbon.TISCopyCurrentKeyboardLayoutInputSource())):
            return {}
        wanted = _constant(carbon, "kTISPropertyUnicodeKeyLayoutData")
        letters = {}
        if data := pointer(carbon.TISGetInputSourceProperty(source, wanted)):
            layout = pointer(carbon.CFDataGetBytePtr(data))
            letters = {place: self._letter(layout, code) for code, place in _PLACES.items()}
        carbon.CFRelease(source)
        return {
            place: Key(
                letter, ord(place) if place == "\\" else quartzkey.charmap.get(letter.upper())
            )
            for place, letter in letters.items()
        }

    def adapt(self, window: Any) -> None:
        _quit_by_closing()
        # An input method, such as Pinyin, would take WASD for the start of a word.
        roman = _constant(cocoapy.appkit, "NSAllRomanInputSourcesLocaleIdentifier")
        allowed = cocoapy.ObjCClass("NSArray").arrayWithObject_(roman)
        window._nsview._textview.setAllowedInputSourceLocales_(allowed)

    def notches(self, scrolled: float) -> float:
        """pyglet turns the direction round, and a wheel's slow notch comes as a tenth of one."""
        event = _application().currentEvent()
        if not event or event.type() != _SCROLL_WHEEL or not (up := float(event.deltaY())):
            return 0
        if event.momentumPhase():  # the fingers have left the trackpad, and the hotbar should stop
            return 0
        return up if event.hasPreciseScrollingDeltas() else copysign(1, up)

    def _letter(self, layout: ctypes.c_void_p, code: int) -> str:
        typed, count, dead = (ctypes.c_uint16 * 4)(), ctypes.c_ulong(), ctypes.c_uint32()
        key = code, _AS_PRINTED_ON_THE_KEY, 0, self._carbon.LMGetKbdType(), _NO_DEAD_KEYS
        answers = ctypes.byref(dead), ctypes.c_ulong(len(typed)), ctypes.byref(count), typed
        self._carbon.UCKeyTranslate(layout, *key, *answers)
        return bytes(typed)[: 2 * count.value].decode("utf-16-le", "ignore")


def _constant(library: ctypes.CDLL, name: str) -> ctypes.c_void_p:
    return ctypes.c_void_p.in_dll(library, name)


def _application() -> Any:
    return cocoapy.ObjCClass("NSApplication").sharedApplication()


def _quit_by_closing() -> None:
    """pyglet's Quit sends `terminate:`, which ends the process before anything is saved.

    A menu item with no target reaches the window's delegate, as the close button does.
    """
    menu = _application().mainMenu().itemAtIndex_(0).submenu()
    quit_item = menu.itemAtIndex_(menu.numberOfItems() - 1)
    quit_item.setAction_(cocoapy.get_selector("windowShouldClose:"))
