"""What X11, Windows and macOS must each be told or asked, beyond what pyglet does.

These modules reach into pyglet's platform code, which is why its version has an upper bound.
"""

import sys

from farmtale_client.gl.platforms.base import Platform


def this_platform() -> Platform:
    """Each module loads its own system's libraries, so only one can be imported."""
    if sys.platform == "darwin":
        from farmtale_client.gl.platforms.macos import MacOS as This
    elif sys.platform == "win32":
        from farmtale_client.gl.platforms.windows import Windows as This
    else:
        from farmtale_client.gl.platforms.x11 import X11 as This
    return This()
