"""Picture files and glyphs, by the page's codecs and its canvas."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from farmtale_client.backend.parts import Mask, Picture
from farmtale_core.storage.resumable import Steps
from farmtale_presentation.png import UNREADABLE, png_size
from farmtale_web.page.host import JsBytes, JsGlyphs, JsPictures


class PagePictures:
    def __init__(self, js: JsPictures) -> None:
        self._js = js

    def decode_png(self, png: bytes) -> Picture:
        if (pixels := self._js.decodePng(png)) is None:
            raise ValueError(UNREADABLE)
        return _picture(pixels, png_size(png))

    def encode_png(self, picture: Picture) -> bytes:
        height, width, _ = picture.shape
        return self._js.encodePng(np.ascontiguousarray(picture), width, height).to_bytes()

    def encode_gif(self, frames: Iterable[Picture], durations_ms: Sequence[int]) -> Steps[bytes]:
        gif = self._js.newGif()
        for frame, duration_ms in zip(frames, durations_ms, strict=True):
            gif.add(np.ascontiguousarray(frame), frame.shape[1], frame.shape[0], duration_ms)
            yield
        return gif.finish().to_bytes()


class CanvasFont:
    def __init__(self, js: JsGlyphs, file: Path | None) -> None:
        self._js, self._family = js, js.addFont(file.read_bytes()) if file else js.own

    def has_glyph(self, letter: str) -> bool:
        return self._js.hasGlyph(self._family, letter)

    def measure(self, text: str, pixels: int) -> float:
        return self._js.measure(self._family, text, pixels)

    def draw(
        self, text: str, pixels: int, stroke: float, size: tuple[int, int], start: tuple[float, int]
    ) -> Mask:
        drawn = self._js.draw(self._family, text, pixels, stroke, *size, *start)
        return _picture(drawn, size)[..., 3]


def _picture(pixels: JsBytes, size: tuple[int, int]) -> Picture:
    return np.frombuffer(pixels.to_bytes(), np.uint8).reshape(size[1], size[0], 4)
