"""Paints the water on a relief: wet sand, the thin sheet, foam and the deep, as runs of pixels."""

from enum import IntEnum, auto
from functools import cache
from math import sin

import numpy as np
from numpy.typing import NDArray

from farmtale_client.paint.atlas import Sprite
from farmtale_client.paint.colours import Colour
from farmtale_client.paint.frame import FLAG, Quads, as_array
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.tides.levels import Levels
from farmtale_client.systems.tides.relief import STEPS, Mask, Relief, grown
from farmtale_client.world.depth import OPACITY, RED


class Paint(IntEnum):
    """Each covers those before it."""

    DRY = 0
    DAMP = auto()
    WET = auto()
    SHEET = auto()
    LACE = auto()
    SHALLOW = auto()
    DEEP = auto()
    DEEPER = auto()
    OPEN_SEA = auto()
    RIPPLE = auto()
    FOAM = auto()


BODY, SHALLOWS, FOAM, WET_SAND = range(4)
"""The frames of the sprite `tide.SEA`."""
COLOURS: dict[Paint, tuple[int, Colour]] = {
    Paint.DAMP: (WET_SAND, (1, 1, 1, 0.14)),
    Paint.WET: (WET_SAND, (1, 1, 1, 0.29)),
    Paint.SHEET: (SHALLOWS, (0.72, 1.1, 1.18, 0.42)),
    Paint.LACE: (FOAM, (1, 1, 1, 0.7)),
    Paint.SHALLOW: (SHALLOWS, (0.75, 1, 1.05, 0.78)),
    Paint.DEEP: (BODY, (0.5, 1.12, 1.1, 0.74)),
    Paint.DEEPER: (BODY, (0.7, 1.04, 1.06, 0.83)),
    Paint.OPEN_SEA: (BODY, (1, 1, 1, 0.8)),
    Paint.RIPPLE: (SHALLOWS, (1.1, 1.06, 1.03, 0.9)),
    Paint.FOAM: (FOAM, (1, 1, 1, 1)),
}
"""A frame and its tint. Water over sand is given less red, or the two would mix to grey."""
SWASH, SWASH_RADIANS = 0.07, 1.5
"""How far, in bands, a wave runs up, and how fast."""
FOAM_GLOW = 0.4
"""How much of the foam the dark leaves alone, so that the water's edge shows at night."""
REACH = 6
"""How many pixels away the ground can be and still decide a pixel's paint."""
PATTERN = 128
"""The side of the pattern of ripples and glints, which repeats."""


def painted(relief: Relief, area: Rect, levels: Levels, seconds: float) -> NDArray[np.uint8]:
    """The `Paint` of each pixel of an area that lies within the relief."""
    left, top, width, height = (int(it) for it in area)
    xs, ys = np.arange(left, left + width), np.arange(top, top + height)
    window = relief.window(area)
    across = np.sin(xs * 0.11 + seconds * 1.1) + 0.6 * np.sin(xs * 0.29 - seconds * 0.8)
    down = np.sin(ys * 0.17 - seconds * 0.9) + 0.5 * np.sin(ys * 0.37 + seconds * 0.7)
    ground = relief.heights[window]
    rough = ground + (across * 5).astype(np.int16) + (down * 5).astype(np.int16)[:, None]
    wave = SWASH * sin(seconds * SWASH_RADIANS)

    def under(level: float) -> Mask:
        return rough < int(level * STEPS)

    deep = under(levels.deep + wave / 2)
    sheet = under(levels.sheet + wave) | deep
    fleck = np.tile(np.roll(_pattern(), (-top, -left), (0, 1)), _repeats(height, width))
    fleck = fleck[:height, :width]
    lit = (fleck > 0) & (fleck + np.uint8(int(seconds * 40) % 256) < 90)
    rim = deep & grown(grown(~deep))
    shallow = grown(grown(grown(rim)))
    layers = {
        Paint.DAMP: ground < int((levels.damp + 3 * SWASH) * STEPS),
        Paint.WET: ground < int((levels.wet + 1.5 * SWASH) * STEPS),
        Paint.SHEET: sheet,
        Paint.LACE: sheet & (grown(~sheet) | lit),
        Paint.SHALLOW: deep,
        Paint.DEEP: deep & ~shallow,
        Paint.DEEPER: under(levels.deep - 1.2) & ~shallow,
        Paint.OPEN_SEA: (ground < STEPS // 5) & ~shallow,
        Paint.RIPPLE: deep & lit,
        Paint.FOAM: rim & (grown(~deep) | (across > 0)),
    }
    paints = np.zeros(ground.shape, np.uint8)
    for paint, mask in layers.items():
        np.maximum(paints, mask.view(np.uint8) * np.uint8(paint), out=paints)
    paints[(paints - np.uint8(1) < Paint.WET) & lit & (fleck % 4 == 0)] = Paint.LACE  # glints
    return np.asarray(paints * relief.wettable[window])


def runs(paints: NDArray[np.uint8], area: Rect, swatches: Sprite) -> Quads:
    """One quad for each stretch of a row that has one paint, and any just like it below."""
    (height, width), flat = paints.shape, paints.ravel()
    begins = np.ones(flat.shape, np.bool_)
    begins[1:] = flat[1:] != flat[:-1]
    begins[::width] = True
    starts = np.flatnonzero(begins)
    lengths, kept = np.diff(starts, append=len(flat)), flat[starts] > 0
    ys, xs = np.divmod(starts[kept], width)
    shape = len(Paint), width, width + 1, height + 1
    keys = np.sort(np.ravel_multi_index((flat[starts[kept]], xs, lengths[kept], ys), shape))
    tops = np.flatnonzero(np.diff(keys, prepend=-2) != 1)
    inks, xs, lengths, ys = np.unravel_index(keys[tops], shape)
    quads = _inks(swatches)[inks]
    quads[:, 0], quads[:, 1] = xs + area.x, ys + area.y
    quads[:, 2], quads[:, 3] = lengths, np.diff(tops, append=len(keys))
    glow = quads[inks == Paint.FOAM]
    glow[:, RED], glow[:, OPACITY] = FLAG, FOAM_GLOW
    return np.concatenate([quads, glow])


@cache
def _inks(swatches: Sprite) -> Quads:
    inks = (COLOURS.get(it, (0, (0, 0, 0, 0))) for it in Paint)
    return as_array([swatches.at(0, 0, frame, 0, tint) for frame, tint in inks])


def _repeats(height: int, width: int) -> tuple[int, int]:
    return -(-height // PATTERN), -(-width // PATTERN)


@cache
def _pattern() -> NDArray[np.uint8]:
    """Short dashes, each with the moment at which it shows. Their ends come a little later."""
    rng, pattern = np.random.default_rng(1), np.zeros((PATTERN, PATTERN), np.uint8)
    for x, y, moment in rng.integers(1, (PATTERN - 6, PATTERN - 1, 230), (56, 3)):
        pattern[y, x + 1 : x + 3 + moment % 3] = moment + 21
        pattern[y + 1, (x, x + 3 + moment % 3)] = moment
    return pattern
