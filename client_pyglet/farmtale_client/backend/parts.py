"""The parts of a back end. Drawing has `paint.passes.Gpu`, and input goes to the `Director`."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

import attrs
import numpy as np
from numpy.typing import NDArray

from farmtale_core.storage.resumable import Steps

if TYPE_CHECKING:
    from farmtale_client.audio.catalogue import Catalogue
    from farmtale_client.audio.library import Library
    from farmtale_client.audio.mixer import Output

T = TypeVar("T")
Picture = NDArray[np.uint8]
"""Rows of pixels, each of red, green, blue and opacity."""
Mask = NDArray[np.uint8]
"""Rows of opacities."""


class Pictures(Protocol):
    def decode_png(self, png: bytes) -> Picture:
        """Raises `ValueError` if it is no whole PNG."""

    def encode_png(self, picture: Picture) -> bytes: ...

    def encode_gif(
        self, frames: Iterable[Picture], durations_ms: Sequence[int]
    ) -> Steps[bytes]: ...


class Font(Protocol):
    """Sizes are in pixels to the em."""

    def has_glyph(self, letter: str) -> bool: ...

    def measure(self, text: str, pixels: int) -> float: ...

    def draw(
        self, text: str, pixels: int, stroke: float, size: tuple[int, int], start: tuple[float, int]
    ) -> Mask:
        """From `start` along the baseline, and thickened by `stroke` pixels all round."""


class Speakers(Protocol):
    def open(self, warn: Callable[[str], None]) -> "Output | None":
        """None if there is no device."""

    def library(self, catalogue: "Catalogue", warn: Callable[[str], None]) -> "Library": ...


class Files(Protocol):
    """Files that pass between the game and its player. They come in by `Shell.receive`."""

    def hand_out(self, kind: str, name: str, content: bytes) -> Path:
        """Returns where to look for it. `kind` is a folder's name, such as `pictures`."""

    def ask_for(self, suffix: str) -> bool:
        """Open a chooser. False if there is none, so that the file has to be dropped."""


class Background(Protocol):
    def __call__(self, work: Steps[T], patience_seconds: float = 0) -> Future[T]:
        """It returns once the work is done, or the patience is used up."""


@attrs.frozen
class Backend:
    pictures: Pictures
    font: Callable[[Path | None], Font]
    """Of a font file or, with none, the game's own."""
    speakers: Speakers
    files: Files
    in_background: Background
    in_browser: bool = False
    ask_for_text: Callable[[str, str], str | None] | None = None
    """A box of the system's own, which has a phone's keyboard and input methods. It is given a
    question and the answer so far, and returns None if it is cancelled."""
