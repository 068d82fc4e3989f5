"""Picture files and glyphs, by Pillow."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from farmtale_client.backend.parts import Mask, Picture
from farmtale_core.storage.resumable import Steps
from farmtale_presentation.fonts import has_glyph, read_font


class PillowPictures:
    def decode_png(self, png: bytes) -> Picture:
        try:
            with Image.open(BytesIO(png), formats=["PNG"]) as image:
                return np.asarray(image.convert("RGBA"))
        except (OSError, SyntaxError, Image.DecompressionBombError) as error:
            raise ValueError(error) from None

    def encode_png(self, picture: Picture) -> bytes:
        Image.fromarray(picture).convert("RGB").save(file := BytesIO(), "PNG")
        return file.getvalue()

    def encode_gif(self, frames: Iterable[Picture], durations_ms: Sequence[int]) -> Steps[bytes]:
        images = []
        for frame in frames:
            opaque = Image.fromarray(frame).convert("RGB")
            images.append(opaque.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
            yield
        first, *rest = images
        file, durations = BytesIO(), list(durations_ms)
        first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
        return file.getvalue()


class PillowFont:
    def __init__(self, file: Path | None) -> None:
        self._font = cache(partial(read_font, file))
        self._font(16)  # a bad one is refused now

    def has_glyph(self, letter: str) -> bool:
        return has_glyph(self._font(16), letter)

    def measure(self, text: str, pixels: int) -> float:
        return self._font(pixels).getlength(text)

    def draw(
        self, text: str, pixels: int, stroke: float, size: tuple[int, int], start: tuple[float, int]
    ) -> Mask:
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).text(start, text, 255, self._font(pixels), "ls", stroke_width=stroke)
        return np.asarray(mask)
