"""Finds text that is clipped, overlapping, unreadable or missing, in whatever draws on a canvas."""

import re
from functools import cache
from itertools import combinations

from PIL import ImageFont
from pylopdf_fonts_zh_cn import sans_path

from farmtale_client.paint.canvas import BODY, LEFT, Canvas
from farmtale_client.paint.colours import INK, PLAIN
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Rect

SMALLEST = 6.0
"""In layout units: 18 px in the usual window."""
_KEY = re.compile(r"[a-z]+-[a-z_.-]+|.*\{.*|.*[\u3000-\uffff][a-z]+-[a-z_.-]+[\u3000-\uffff].*")


class Proof(Canvas):
    """A canvas that also notes what it is asked to draw, and where."""

    def __init__(self, ctx):
        ctx.lettering.percent = ctx.settings.text_size
        super().__init__([], ctx.atlas, ctx.lettering, ctx.viewport.scale)
        self._ctx, self._boxes, self.texts, self._faults = ctx, [ctx.viewport.layout], [], []

    @classmethod
    def of(cls, director):
        proof = cls(director.ctx)
        director.screen.draw(Frame(), proof)
        return proof

    @property
    def said(self):
        return [text for text, _ in self.texts]

    def draw_cached(self, kept, shown, draw):
        return draw()

    def sprite(self, name, *args, **options):
        self._check_art(name)
        super().sprite(name, *args, **options)

    def stretch(self, name, *args, **options):
        self._check_art(name)
        super().stretch(name, *args, **options)

    def box(self, name, rect, tint=PLAIN):
        self._check_art(name)
        self._faults += [f"{name} covers {it!r}" for it, at in self.texts if _meet(at, rect)]
        self._boxes.append(rect)
        super().box(name, rect, tint)

    def text(self, text, x, y, size=BODY, colour=INK, align=LEFT, letters=None):
        if not text:
            return
        width, height = self.measure(text, size), self.fitting("", 1, size)
        rect = Rect(x - width * align, y - height / 2, width, height)
        self.texts.append((text, rect))
        plate = next((it for it in reversed(self._boxes) if it.holds((x, y))), None)
        faults = {
            "is clipped": not (plate and _inside(rect, plate) and _inside(rect, self._boxes[0])),
            "is too small": height < SMALLEST,
            "is a key with no message": _KEY.fullmatch(text),
            "has a letter that the font lacks": any(_ink(it) == _ink("\uffff") for it in text),
        }
        self._faults += [f"{text!r} {fault}" for fault, found in faults.items() if found]

    def faults(self):
        pairs = combinations(self.texts, 2)
        overlaps = [f"{a!r} overlaps {b!r}" for (a, at), (b, to) in pairs if _meet(at, to)]
        return self._faults + overlaps

    def _check_art(self, name):
        if name not in self._ctx.atlas:
            self._faults.append(f"there is no sprite {name}")


def _meet(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def _inside(a, b):
    return b.x <= a.x and a.right <= b.right and b.y <= a.y and a.bottom <= b.bottom


@cache
def _font():
    return ImageFont.truetype(sans_path(), 12)


@cache
def _ink(letter):
    return bytes(_font().getmask(letter))
