"""Measuring and drawing a line of text, each letter in the first font that has it."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from unicodedata import east_asian_width

from PIL import ImageDraw, ImageFont
from pylopdf_fonts_zh_cn import sans_path

from farmtale_client.paint.wrapping import wrap
from farmtale_presentation.fonts import read_font

WEIGHT = 0.016
"""A stroke of this many ems: our font has only a regular weight, which is thin beside pixel art."""
Ink = int | tuple[int, ...]
_STRAIGHT = str.maketrans("“”", '""')
_OURS = None


class Typeface:
    """A pack's `first` fonts come before the game's own, and its `spare` ones after."""

    def __init__(self, first: tuple[Path, ...] = (), spare: tuple[Path, ...] = ()) -> None:
        self._files = (*first, _OURS, *spare)
        self._font = cache(_open)
        self._holder = cache(self._find_holder)
        self.measure = lru_cache(maxsize=4096)(self._measure)
        self.lines_of = lru_cache(maxsize=256)(self._lines_of)
        for file in (*first, *spare):  # a bad one is refused now, and not in mid-frame
            self._font(file, 16)

    def has_glyph(self, letter: str) -> bool:
        return self._holds(self._holder(letter), letter)

    def write(
        self,
        pen: ImageDraw.ImageDraw,
        baseline: tuple[float, float],
        text: str,
        pixels: int,
        ink: Ink,
        edge: tuple[int, Ink] | None = None,
    ) -> None:
        """`edge` is the width and colour of an outline."""
        x, y = baseline
        for file, run in self._runs(text):
            font = self._font(file, pixels)
            width, colour = edge or (pixels * WEIGHT if file is _OURS else 0, ink)
            pen.text((x, y), run, ink, font, "ls", stroke_width=width, stroke_fill=colour)
            x += font.getlength(run)

    def _measure(self, text: str, pixels: int) -> float:
        return sum(self._font(file, pixels).getlength(run) for file, run in self._runs(text))

    def _lines_of(self, text: str, pixels: int, width: float) -> tuple[str, ...]:
        return tuple(wrap(text, width, lambda part: self.measure(part, pixels)))

    def _runs(self, text: str) -> list[tuple[Path | None, str]]:
        if len(self._files) == 1:
            return [(_OURS, _as_set(text))]
        text = _as_set(text) if self._holder("“") is _OURS else text
        return [(file, "".join(letters)) for file, letters in groupby(text, self._holder)]

    def _find_holder(self, letter: str) -> Path | None:
        return next((file for file in self._files if self._holds(file, letter)), _OURS)

    def _holds(self, file: Path | None, letter: str) -> bool:
        """A font draws the same box for every character that it lacks."""
        font = self._font(file, 16)
        shape, box = ((bytes(font.getmask(it)), font.getlength(it)) for it in (letter, "\uffff"))
        return shape != box


def _open(file: Path | None, pixels: int) -> ImageFont.FreeTypeFont:
    if file:
        return read_font(file, pixels)
    return ImageFont.truetype(sans_path(), pixels, layout_engine=ImageFont.Layout.BASIC)


def _as_set(text: str) -> str:
    """Our font's curly quotes are as wide as a hanzi, and leave holes in a line that has none."""
    wide = any(east_asian_width(letter) in ("W", "F") for letter in text)
    return text if wide else text.translate(_STRAIGHT)


OWN_FACE = Typeface()
