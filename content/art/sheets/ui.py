"""The interface: boxes, icons, pixel numbers, the reach grid's marks and the clock's dial."""

import math

import numpy as np

from art.grid import frames, grid, grids
from art.pixels import Sprite, blank, blit, centred, ellipse, rect
from art.sheet import Entry, strip

DIAL, DIAL_FRAMES = 42, 48
SUNRISE, SUNSET = 6, 19
# From each hour on: three bands of sky from the top down, then the far and the near hill.
SKIES = {0: "ABP32", 5: "BPR32", 6: "DEv45", 8: "DEF46", 17: "Dvy45", 18: "Psy34", 19: "APs32"}
SKIES[20] = SKIES[0]


def dial(hour: float) -> Sprite:
    """A wooden ring round a sky that the sun or the moon crosses."""
    art, face, middle = blank(DIAL, DIAL), blank(DIAL, DIAL), DIAL / 2
    rings = ((21, 0, "a"), (20, 0, "c"), (19.4, 0.5, "f"), (18.6, 0, "e"), (17, 0, "b"))
    for radius, lean, key in rings:
        art[ellipse(art, middle - lean, middle - lean, radius, radius)] = ord(key)
    *sky, far, near = list(SKIES[max(start for start in SKIES if start <= hour)])
    for top, key in zip((0, 16, 22), sky, strict=True):
        rect(face, 0, top, DIAL, DIAL, key)
    if SUNRISE <= hour < SUNSET:
        body, part = grid("ui_marks/sun"), (hour - SUNRISE) / (SUNSET - SUNRISE)
        blit(face, grid("ui_marks/cloud"), 23, 17)
    else:
        body, part = grid("ui_marks/moon"), (hour - SUNSET) % 24 / (24 - SUNSET + SUNRISE)
        blit(face, grid("ui_marks/stars"), 11, 9)
    x, y = middle - 11 * math.cos(math.pi * part), 24 - 13 * math.sin(math.pi * part)
    blit(face, body, round(x - len(body) / 2), round(y - len(body) / 2))
    face[ellipse(face, 30, 35, 15, 10)] = ord(far)
    face[ellipse(face, 13, 37, 17, 10)] = ord(near)
    blit(art, face * ellipse(art, middle, middle, 16, 16), 0, 0)
    for step in range(8):
        x, y = (middle + 18 * turn(step * math.pi / 4) for turn in (math.cos, math.sin))
        rect(art, int(x), int(y), 1, 1, "g")
    return art


def bracketed(corner: Sprite, inset: int) -> Sprite:
    """A tile with this in each of its corners."""
    quarter = blank(8, 8)
    blit(quarter, corner, inset, inset)
    return np.block([[quarter, quarter[:, ::-1]], [quarter[::-1], quarter[::-1, ::-1]]])


def count_glyph(glyph: Sprite) -> Sprite:
    """On a dark plate, to be read over any item."""
    art = blank(5, 7, "b")
    blit(art, glyph, 1, 1)
    return art


def sprites() -> dict[str, Entry]:
    plain = {**grids("ui_boxes"), **grids("ui_icons")}
    thin, bold = frames("ui_marks/bracket")
    small, large = frames("ui_marks/cross")
    digits = [np.pad(glyph, ((0, 0), (1, 1))) for glyph in frames("ui_marks/digits")]
    return {
        **{f"ui.{name}": strip(found) for name, found in plain.items()},
        "ui.reach": strip([bracketed(thin, 1), centred(small[:4], 16, 16)]),
        "ui.aim": strip([bracketed(bold, 0), centred(large, 16, 16)]),
        "ui.count": strip([count_glyph(glyph) for glyph in frames("ui_marks/count")]),
        "ui.digits": strip(digits),
        "ui.photos": strip([blank(240, 135)] * 3),  # room for the thumbnails of saves
        "ui.dial": strip([dial(24 * n / DIAL_FRAMES) for n in range(DIAL_FRAMES)]),
    }
