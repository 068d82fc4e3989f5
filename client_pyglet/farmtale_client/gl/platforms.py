"""What macOS and Windows must be told before a window behaves as a game's should."""

import ctypes
import sys

from pyglet.window import BaseWindow


def adapt(window: BaseWindow) -> None:
    if sys.platform == "darwin":
        _quit_by_closing()
    elif sys.platform == "win32":
        # An input method, such as Pinyin, would take WASD for the start of a word.
        for handle in (window._hwnd, window._view_hwnd):
            ctypes.windll.imm32.ImmAssociateContext(ctypes.c_void_p(handle), None)


def _quit_by_closing() -> None:
    """pyglet's Quit sends `terminate:`, which ends the process before anything is saved.

    A menu item with no target reaches the window's delegate, as the close button does.
    """
    from pyglet.libs.darwin import cocoapy  # loads only on macOS

    application = cocoapy.ObjCClass("NSApplication").sharedApplication()  # type: ignore[no-untyped-call, attr-defined, unused-ignore]
    menu = application.mainMenu().itemAtIndex_(0).submenu()
    quit_item = menu.itemAtIndex_(menu.numberOfItems() - 1)
    quit_item.setAction_(cocoapy.get_selector("windowShouldClose:"))  # type: ignore[no-untyped-call, attr-defined, unused-ignore]
