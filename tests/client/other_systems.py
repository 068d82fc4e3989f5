"""pyglet's own code for Windows and macOS, run over stand-ins for those systems' libraries."""

import ctypes
import sys
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet

pyglet.options.shadow_window = False
PYGLET = Path(pyglet.__file__).parent
import_module("pyglet.window")
import_module("pyglet.media")


class Version(tuple):
    major, minor, build = 10, 0, 22631


@contextmanager
def _standing_in(*packages, **modules):
    """The packages' files can still be imported. All that is imported meanwhile is forgotten."""
    for name in packages:
        folder = PYGLET.parent.joinpath(*name.split("."))
        modules[name] = MagicMock(__path__=[str(folder)], __spec__=ModuleSpec(name, None))
    with patch.dict(sys.modules, modules), patch.object(pyglet.options, "dpi_scaling"):
        yield


@contextmanager
def windows():
    """Yields `ctypes.windll`."""
    absent = ["libs.win32.types", "display.win32", "media.drivers.xaudio2.lib_xaudio2"]
    absent += ["media.devices", "media.devices.base"]
    with (
        _standing_in("pyglet.libs.win32", **{f"pyglet.{it}": MagicMock() for it in absent}),
        patch.object(pyglet, "compat_platform", "win32"),
        patch.object(sys, "getwindowsversion", lambda: Version((10, 0, 22631)), create=True),
        patch.object(ctypes, "windll", MagicMock(), create=True) as libraries,
    ):
        package = sys.modules["pyglet.libs.win32"]
        package._user32 = libraries.user32
        for name in ("constants", "winkey"):
            setattr(package, name, import_module(f"pyglet.libs.win32.{name}"))
        yield libraries


def windows_window():
    """With all of pyglet's handlers, and nothing on a screen."""
    module = import_module("pyglet.window.win32")
    with patch.object(pyglet.window.BaseWindow, "__init__", return_value=None):
        window = module.Win32Window()
    window._enable_event_queue, window._get_modifiers = False, lambda *_: 0
    window.close = lambda: None
    window.send = window._get_window_proc(window._event_handlers)
    return window


@contextmanager
def macos():
    """Yields Cocoa and Carbon."""
    with _standing_in("pyglet.libs.darwin", "pyglet.window.cocoa"):
        darwin = sys.modules["pyglet.libs.darwin"]
        darwin.quartzkey = import_module("pyglet.libs.darwin.quartzkey")
        cocoa = sys.modules["pyglet.libs.darwin.cocoapy"] = darwin.cocoapy
        cocoa.ObjCSubclass.return_value.method = lambda encoding: lambda method: method
        cocoa.cfstring_to_string = str
        ours = import_module("farmtale_client.gl.platforms.macos")
        with (
            patch.object(ctypes, "CDLL") as library,
            patch.object(ours, "_constant", lambda _, name: name),
        ):
            view = import_module("pyglet.window.cocoa.pyglet_view").PygletView_Implementation
            yield SimpleNamespace(
                cocoa=cocoa, carbon=library.return_value, view=view, platform=ours.MacOS()
            )
