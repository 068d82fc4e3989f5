"""Reading a font that a pack brings."""

from pathlib import Path

from PIL import ImageFont

from farmtale_core import BadInput


def read_font(path: Path, pixels: int) -> ImageFont.FreeTypeFont:
    """Where Pillow can, it joins and orders letters as their script asks."""
    try:
        return ImageFont.FreeTypeFont(path, pixels)
    except OSError:
        raise BadInput("cannot be read as a TrueType or OpenType font that scales").at(
            path
        ) from None
