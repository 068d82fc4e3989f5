"""Opening the window, or saying in one sentence why there can be none."""

from typing import TYPE_CHECKING

import pyglet

from farmtale_client.paint.screen import LAYOUT

if TYPE_CHECKING:
    from pyglet.window import BaseWindow

USUAL_SCALE = 3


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
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise NoDisplay(
            f"Farmtale needs a desktop with OpenGL 3.3 and could not open a window ({cause}); "
            "farmtale-sim runs without one."
        ) from None
    window.set_minimum_size(*LAYOUT)
    window.set_mouse_visible(False)
    return window
