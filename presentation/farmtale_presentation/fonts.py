"""Reading the game's own font, and those that packs bring."""

from pathlib import Path

from PIL import ImageFont
from pylopdf_fonts_zh_cn import sans_path

from farmtale_core import BadInput

_UNREADABLE = "cannot be read as a TrueType or OpenType font that scales"


def read_font(path: Path | None, pixels: int) -> ImageFont.FreeTypeFont:
    """With no path, ours. In a pack's, Pillow joins and orders letters if it has Raqm."""
    if not path:
        return ImageFont.truetype(sans_path(), pixels, layout_engine=ImageFont.Layout.BASIC)
    try:
        return ImageFont.FreeTypeFont(path, pixels)
    except OSError:
        raise BadInput(_UNREADABLE).at(path) from None


def has_glyph(font: ImageFont.FreeTypeFont, letter: str) -> bool:
    """A font draws the same box for every character that it lacks."""
    shape, box = ((bytes(font.getmask(it)), font.getlength(it)) for it in (letter, "\uffff"))
    return shape != box
