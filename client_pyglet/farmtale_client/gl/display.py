"""Opening the window, or saying in one sentence why there can be none."""

import os
import sys
import warnings
from typing import TYPE_CHECKING

import pyglet

from farmtale_client.gl.platforms import this_platform
from farmtale_client.paint.viewport import LAYOUT, Rect

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

USUAL_SCALE, LEAST_LEGIBLE_SCALE = 3, 2
USUAL_SHARE, TITLE_BAR_SHARE = 0.75, 0.04
"""Of the screen's height. Shares hold at whatever size the desktop draws things."""


class NoDisplay(Exception):
    pass


def open_window() -> "BaseWindow":
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    try:
        screen, platform = pyglet.display.get_display().get_default_screen(), this_platform()
        pixels, area = platform.prepare(screen), platform.work_area(screen)
        scale = _scale(Rect(0, 0, screen.width, screen.height), area, pixels)
        width, height = (round(side * scale) for side in LAYOUT)
        config = pyglet.gl.Config(major_version=3, minor_version=3, double_buffer=True)  # type: ignore[abstract]
        window: BaseWindow = pyglet.window.Window(
            width, height, "Farmtale", resizable=True, file_drops=True, config=config, screen=screen
        )
    # Each platform and missing library fails with a class of its own.
    except Exception as error:
        raise NoDisplay(
            "Farmtale needs a desktop with OpenGL 3.3 and could not open a window "
            f"({_cause(error)}); farmtale-sim runs without one."
        ) from None
    window.set_minimum_size(*(round(side * min(scale, LEAST_LEGIBLE_SCALE)) for side in LAYOUT))
    if area:
        platform.place(window, area)
    window.set_mouse_visible(False)
    return window


def _scale(screen: Rect, work_area: Rect | None, pixels: float) -> float:
    """A window's units to one of the layout's, which is a whole number of pixels."""
    room = work_area or screen
    title_bar = screen.height * TITLE_BAR_SHARE if work_area else 0
    fitting = min(room.width / LAYOUT[0], (room.height - title_bar) / LAYOUT[1])
    wanted = max(USUAL_SCALE, screen.height * USUAL_SHARE / LAYOUT[1])
    return max(1, int(min(wanted, fitting) * pixels)) / pixels


def open_unseen_window() -> "BaseWindow":
    """Only for its OpenGL context. On Linux with no X display, that comes from EGL."""
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options.headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
    warnings.filterwarnings("ignore", "No device available for EGL")  # the sentence below says it
    try:
        config = pyglet.gl.Config(major_version=3, minor_version=3)  # type: ignore[abstract]
        screen = pyglet.display.get_display().get_default_screen()
        if not pyglet.options.headless:
            this_platform().prepare(screen)
        window: BaseWindow = pyglet.window.Window(
            *LAYOUT, visible=False, config=config, screen=screen
        )
    except Exception as error:
        raise NoDisplay(
            f"A screenshot needs OpenGL 3.3, which could not be opened ({_cause(error)}); on "
            "Linux, run under xvfb-run, or install libegl1, libgl1 and libgl1-mesa-dri and "
            "unset DISPLAY."
        ) from None
    return window


def _cause(error: Exception) -> str:
    return " ".join(str(error).split()).rstrip(".") or type(error).__name__
