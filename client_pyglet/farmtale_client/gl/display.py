"""Opening the window, or saying in one sentence why there can be none."""

import os
import sys
import warnings
from typing import TYPE_CHECKING

import pyglet

from farmtale_client.paint.screen import LAYOUT

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

USUAL_SCALE, LEAST_LEGIBLE_SCALE = 3, 2


class NoDisplay(Exception):
    pass


def open_window() -> "BaseWindow":
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options.dpi_scaling = "stretch"
    try:
        screen = pyglet.display.get_display().get_default_screen()
        scale = max(1, min(USUAL_SCALE, screen.width // LAYOUT[0], screen.height // LAYOUT[1]))
        config = pyglet.gl.Config(major_version=3, minor_version=3, double_buffer=True)  # type: ignore[abstract]
        window: BaseWindow = pyglet.window.Window(
            LAYOUT[0] * scale, LAYOUT[1] * scale, "Farmtale", resizable=True, config=config
        )
    # Each platform and missing library fails with a class of its own.
    except Exception as error:
        raise NoDisplay(
            "Farmtale needs a desktop with OpenGL 3.3 and could not open a window "
            f"({_cause(error)}); farmtale-sim runs without one."
        ) from None
    window.set_minimum_size(*(side * min(scale, LEAST_LEGIBLE_SCALE) for side in LAYOUT))
    window.set_mouse_visible(False)
    return window


def open_unseen_window() -> "BaseWindow":
    """Only for its OpenGL context. On Linux with no X display, that comes from EGL."""
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options.headless = sys.platform == "linux" and not os.environ.get("DISPLAY")
    warnings.filterwarnings("ignore", "No device available for EGL")  # the sentence below says it
    try:
        config = pyglet.gl.Config(major_version=3, minor_version=3)  # type: ignore[abstract]
        window: BaseWindow = pyglet.window.Window(*LAYOUT, visible=False, config=config)
    except Exception as error:
        raise NoDisplay(
            f"A screenshot needs OpenGL 3.3, which could not be opened ({_cause(error)}); on "
            "Linux, run under xvfb-run, or install libegl1, libgl1 and libgl1-mesa-dri and "
            "unset DISPLAY."
        ) from None
    return window


def _cause(error: Exception) -> str:
    return " ".join(str(error).split()).rstrip(".") or type(error).__name__
