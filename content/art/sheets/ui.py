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
OVERCAST_DAY, OVERCAST_NIGHT, OVERCAST_FRAMES = "HHI34", "GGA21", 24


def dial(hour: float, fall: str = "") -> Sprite:
    """A wooden ring round a sky that the sun or the moon crosses, or that rain or snow fills."""
    art, face, middle = blank(DIAL, DIAL), blank(DIAL, DIAL), DIAL / 2
    rings = ((21, 0, "a"), (20, 0, "c"), (19.4, 0.5, "f"), (18.6, 0, "e"), (17, 0, "b"))
    for radius, lean, key in rings:
        art[ellipse(art, middle - lean, middle - lean, radius, radius)] = ord(key)
    clear = SKIES[max(start for start in SKIES if start <= hour)]
    overcast = OVERCAST_DAY if SUNRISE <= hour < SUNSET else OVERCAST_NIGHT
    *sky, far, near = list(overcast if fall else clear)
    if fall == "snow":
        far, near = "M", "N"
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
    if fall:
        cloud_over(face, fall)
    blit(art, face * ellipse(art, middle, middle, 16, 16), 0, 0)
    for step in range(8):
        x, y = (middle + 18 * turn(step * math.pi / 4) for turn in (math.cos, math.sin))
        rect(art, int(x), int(y), 1, 1, "g")
    return art


def cloud_over(face: Sprite, fall: str) -> None:
    for lift, key in ((0, "I"), (1.5, "J")):
        for x, y, radius in ((12, 15, 5), (19, 12, 6), (26, 14, 5), (31, 16, 4)):
            face[ellipse(face, x, y - lift, radius + 1, radius - 1)] = ord(key)
    for x, y in ((10, 21), (15, 24), (19, 19), (23, 24), (27, 20), (32, 22)):
        if fall == "snow":
            rect(face, x - 1, y, 2, 2, "W")
        else:
            rect(face, x, y, 1, 2, "F")
            rect(face, x - 1, y + 2, 1, 2, "E")


def outlined_tile() -> Sprite:
    """Light within dark, to be seen on grass, soil and snow alike."""
    art = blank(16, 16)
    for inset, key in ((1, "2"), (2, "W")):
        rect(art, inset, inset, 16 - 2 * inset, 16 - 2 * inset, key)
    art[3:13, 3:13] = 0
    art[1:15:13, 1:15:13] = 0
    return art


def way_arrow(eighth: int) -> Sprite:
    """Turned clockwise from the east."""
    art = blank(11, 11)
    shape = np.rot90(frames("ui_marks/way")[eighth % 2], -(eighth // 2))
    blit(art, shape, 1, 1)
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
    bracket, alarm = frames("ui_marks/bracket")
    warning = bracketed(alarm, 0)
    blit(warning, grid("ui_marks/warning"), 6, 3)
    hours = [24 * n / OVERCAST_FRAMES for n in range(OVERCAST_FRAMES)]
    digits = [np.pad(glyph, ((0, 0), (1, 1))) for glyph in frames("ui_marks/digits")]
    return {
        **{f"ui.{name}": strip(found) for name, found in plain.items()},
        "ui.reach": strip([outlined_tile()]),
        "ui.aim": strip([bracketed(bracket, 0), centred(grid("ui_marks/cross"), 16, 16), warning]),
        "ui.way": strip([way_arrow(eighth) for eighth in range(8)]),
        "ui.count": strip([count_glyph(glyph) for glyph in frames("ui_marks/count")]),
        "ui.digits": strip(digits),
        "ui.photos": strip([blank(240, 135)] * 3),  # room for the thumbnails of saves
        "ui.dial": strip([dial(24 * n / DIAL_FRAMES) for n in range(DIAL_FRAMES)]),
        "ui.dial_rain": strip([dial(hour, "rain") for hour in hours]),
        "ui.dial_snow": strip([dial(hour, "snow") for hour in hours]),
    }
