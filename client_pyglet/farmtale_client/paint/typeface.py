"""Measuring and drawing a line of text, each letter in the first font that has it."""

import re
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from unicodedata import east_asian_width

import numpy as np

from farmtale_client.backend.current import backend
from farmtale_client.backend.parts import Font, Mask
from farmtale_client.paint.wrapping import wrap

WEIGHT = 0.016
"""A stroke of this many ems: a font's regular weight is thin beside pixel art."""
_NARROW = str.maketrans({"“": '"', "”": '"', "…": "..."})
_QUOTED = re.compile("“[^”]*”")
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
            self._font(file)

    def has_glyph(self, letter: str) -> bool:
        return self._font(self._holder(letter)).has_glyph(letter)

    def draw(
        self, text: str, pixels: int, size: tuple[int, int], start: tuple[float, int], edge: int = 0
    ) -> Mask:
        """From `start` along the baseline. With `edge`, it is that much thicker all round."""
        (x, y), mask = start, np.zeros(size[::-1], np.uint8)
        for file, run in self._runs(text):
            font, stroke = self._font(file), edge or pixels * WEIGHT
            np.maximum(mask, font.draw(run, pixels, stroke, size, (x, y)), out=mask)
            x += font.measure(run, pixels)
        return mask

    def _measure(self, text: str, pixels: int) -> float:
        return sum(self._font(file).measure(run, pixels) for file, run in self._runs(text))

    def _lines_of(self, text: str, pixels: int, width: float) -> tuple[str, ...]:
        return tuple(wrap(text, width, lambda part: self.measure(part, pixels)))

    def _runs(self, text: str) -> list[tuple[Path | None, str]]:
        if len(self._files) == 1:
            return [(_OURS, _as_set(text))]
        text = _as_set(text) if self._holder("“") is _OURS else text
        return [(file, "".join(letters)) for file, letters in groupby(text, self._holder)]

    def _find_holder(self, letter: str) -> Path | None:
        return next((file for file in self._files if self._font(file).has_glyph(letter)), _OURS)


def _open(file: Path | None) -> Font:
    return backend().font(file)


def _as_set(text: str) -> str:
    """Our font's curly quotes and dots are as wide as a hanzi, and leave holes in English.

    What they hold may be a name in any script, so it counts only if no words stand round it.
    """
    around = _QUOTED.sub("", text)
    letters = around if any(map(str.isalpha, around)) else text
    wide = any(east_asian_width(letter) in ("W", "F") for letter in letters)
    return text if wide else text.translate(_NARROW).replace(" · ", "·")


OWN_FACE = Typeface()
