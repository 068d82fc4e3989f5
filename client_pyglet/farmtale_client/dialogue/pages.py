"""Breaking a long line into pages, at the end of a sentence where there is one."""

import re
from functools import lru_cache

from farmtale_client.paint.typeface import Typeface

Page = tuple[str, ...]

_CLOSERS = "[\"'”’」』）)》]*"
_SENTENCE = re.compile(
    rf"(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.!?…]+{_CLOSERS}(?=\s)|[。！？]+{_CLOSERS}|……{_CLOSERS}|\n"
)
_CLAUSE = re.compile(rf"[,;:]{_CLOSERS}(?=\s)|[，；、]{_CLOSERS}")
STRAY = 0.15
LEAST_FILL = 0.3
"""A page is not ended early at a stop that would leave it emptier than this."""


@lru_cache(maxsize=64)
def pages_of(face: Typeface, text: str, pixels: int, width: float, rows: int) -> tuple[Page, ...]:
    """`pixels` is the size of the letters, and `width` is in screen pixels too."""
    pages, text = [], text.strip()
    ample = max(1, int(rows * width * 8 / pixels))  # more letters than a page could hold
    while len(lines := face.lines_of(text[:ample], pixels, width)) > rows or len(text) > ample:
        end = 0
        for line in lines[:rows]:
            end = text.index(line, end) + len(line)
        end = _last_stop(text[:ample], end)
        pages.append(_page(face, text[:end].rstrip(), pixels, width))
        text = text[end:].lstrip()
    return (*pages, _page(face, text, pixels, width))


def _page(face: Typeface, text: str, pixels: int, width: float) -> Page:
    """Wrapped a little narrower if that gives a stray last word some company."""
    lines = face.lines_of(text, pixels, width)
    if len(lines) > 1 and face.measure(lines[-1], pixels) < width * STRAY:
        narrower = face.lines_of(text, pixels, width * (1 - STRAY))
        return narrower if len(narrower) == len(lines) else lines
    return lines


def _last_stop(text: str, room: int) -> int:
    for pattern in (_SENTENCE, _CLAUSE):
        ends = [it.end() for it in pattern.finditer(text) if room * LEAST_FILL <= it.end() <= room]
        if ends:
            return ends[-1]
    return room
