"""Opening the audio device, or saying in one sentence that there is none."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from farmtale_client.audio.catalogue import Catalogue
from farmtale_client.audio.library import Library
from farmtale_client.audio.mixer import Output
from farmtale_client.desktop.sound_library import ThreadLibrary
from farmtale_core.storage.home import home

STDERR = 2
NO_DEVICE = (
    "No audio device was found, so the game runs silent: connect one (on Linux, install "
    "PulseAudio or OpenAL) and start again, or pass --no-audio."
)


class DesktopSpeakers:
    def open(self, warn: Callable[[str], None]) -> Output | None:
        with _libraries_hushed():
            from farmtale_client.desktop.sound_device import Device

            if Device.is_present():
                return Device()
        warn(NO_DEVICE)
        return None

    def library(self, catalogue: Catalogue, warn: Callable[[str], None]) -> Library:
        return ThreadLibrary(catalogue, home() / "sound-cache", warn)


@contextmanager
def _libraries_hushed() -> Iterator[None]:
    """ALSA lists every card that it cannot find, straight to the error stream's descriptor."""
    with ExitStack() as undo:
        with suppress(OSError):  # a program with no console has no such stream
            kept = os.dup(STDERR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, STDERR)
            os.dup2(undo.enter_context(Path(os.devnull).open("wb")).fileno(), STDERR)
        yield
