"""Text, rasterised by Pillow at the window's resolution into the atlas's spare room."""

from functools import cache, lru_cache
from math import ceil
from unicodedata import east_asian_width

from PIL import Image, ImageDraw, ImageFont
from pylopdf_fonts_zh_cn import sans_path

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.colours import CREAM, NIGHT
from farmtale_client.paint.wrapping import wrap
from farmtale_presentation.packing import SPARE_HEIGHT, Shelves

WEIGHT = 0.016
"""A stroke of this many ems: the font has only a regular weight, which is thin beside pixel art."""
_STRAIGHT = str.maketrans("“”", '""')


def _as_set(text: str) -> str:
    """The font's curly quotes are as wide as a hanzi, and leave holes in a line that has none."""
    wide = any(east_asian_width(letter) in ("W", "F") for letter in text)
    return text if wide else text.translate(_STRAIGHT)


@cache
def _font(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(sans_path(), pixels, layout_engine=ImageFont.Layout.BASIC)


@cache
def has_glyph(letter: str) -> bool:
    """The font draws the same box for every character that it lacks."""
    shape, box = (bytes(_font(16).getmask(it)) for it in (letter, "\uffff"))
    return shape != box


@lru_cache(maxsize=4096)
def measure(text: str, pixels: int) -> float:
    return _font(pixels).getlength(_as_set(text))


@lru_cache(maxsize=256)
def lines_of(text: str, pixels: int, width: float) -> tuple[str, ...]:
    return tuple(wrap(text, width, lambda part: measure(part, pixels)))


def caption(picture: Image.Image, text: str, corner: tuple[int, int], pixels: int) -> None:
    """Light letters with a dark edge, from their bottom left, on a picture that is to be a file."""
    light, dark = (tuple(round(part * 255) for part in it[:3]) for it in (CREAM, NIGHT))
    pen, font = ImageDraw.Draw(picture), _font(pixels)
    pen.text(corner, _as_set(text), light, font, "ls", stroke_width=3, stroke_fill=dark)


class Lettering:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self.percent = 100
        """The text size that the player has chosen."""
        self._shelves = Shelves(atlas.picture.width, atlas.spare_top)
        self._drawn: dict[tuple[str, int], Sprite] = {}

    def make_room(self) -> None:
        """Call between frames, when no quad points at the old lines any more."""
        if self._shelves.bottom > self._atlas.spare_top + SPARE_HEIGHT * 3 // 4:
            self._shelves = Shelves(self._atlas.picture.width, self._atlas.spare_top)
            self._drawn.clear()
            self._atlas.patches.clear()

    def line(self, text: str, pixels: int) -> Sprite | None:
        """White, anchored at the middle of its left edge. None if it must wait for room."""
        if sprite := self._drawn.get((text, pixels)):
            return sprite
        margin, height = 1 + pixels // 8, pixels * 3 // 2
        width = min(ceil(measure(text, pixels)) + 2 * margin, self._atlas.picture.width)
        u, v = self._shelves.place(width, height)
        if v + height > self._atlas.picture.height:
            return None
        mask = Image.new("L", (width, height))
        baseline = margin, round(height / 2 + pixels * 0.37)
        ImageDraw.Draw(mask).text(
            baseline, _as_set(text), 255, _font(pixels), "ls", stroke_width=pixels * WEIGHT
        )
        patch = Image.new("RGBA", mask.size, "white")
        patch.putalpha(mask)
        self._atlas.patches.append((u, v, patch))
        sprite = Sprite(u, v, width, height, anchor=(margin, height // 2))
        self._drawn[text, pixels] = sprite
        return sprite
