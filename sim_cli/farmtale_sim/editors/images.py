"""Images: opening them within limits, flipping them, and saving them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image

from farmtale_core import BadInput
from farmtale_sim.editors.files import is_file

FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF")
SUFFIXES = (".bmp", ".gif", ".jpeg", ".jpg", ".png", ".webp")
MAX_IMAGE_SIDE = 8192
_FLIPS = {
    "d": Image.Transpose.TRANSPOSE,
    "h": Image.Transpose.FLIP_LEFT_RIGHT,
    "v": Image.Transpose.FLIP_TOP_BOTTOM,
}


@contextmanager
def _opened(file: Path | None) -> Iterator[Image.Image]:
    if not file or not is_file(file):
        raise BadInput("is missing")
    too_large = BadInput(f"is over {MAX_IMAGE_SIDE:,} pixels a side")
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(file, formats=FORMATS) as image,
        ):
            if max(image.size) > MAX_IMAGE_SIDE:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except BadInput:
        raise
    except (OSError, ValueError, SyntaxError):
        raise BadInput(f"cannot be read as any of {', '.join(FORMATS)}") from None


def read_image(file: Path | None) -> Image.Image:
    with _opened(file) as image:
        return image.convert("RGBA")


def size_of(file: Path | None) -> tuple[int, int]:
    """0 by 0 if it cannot be read."""
    try:
        with _opened(file) as image:
            return image.size
    except BadInput:
        return 0, 0


def flip(image: Image.Image, flips: str) -> Image.Image:
    """The diagonal comes first, in both editors and in a level's art."""
    for letter, how in _FLIPS.items():
        image = image.transpose(how) if letter in flips else image
    return image


def png_of(image: Image.Image) -> bytes:
    image.save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()
