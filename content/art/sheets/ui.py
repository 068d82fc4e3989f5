"""The interface: boxes, icons, pixel numbers, the reach grid's marks and the clock's dial."""

import numpy as np

from art.dial import dial
from art.entry import Entry, strip
from art.grid import frames, grid, grids
from art.pixels import Sprite, blank, blit, centred, rect

DIAL_FRAMES, OVERCAST_FRAMES = 48, 24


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
    clear_hours = [24 * n / DIAL_FRAMES for n in range(DIAL_FRAMES)]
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
        "ui.dial": strip([dial(hour) for hour in clear_hours]),
        "ui.dial@winter": strip([dial(hour, snowy=True) for hour in clear_hours]),
        "ui.dial_rain": strip([dial(hour, "rain") for hour in hours]),
        "ui.dial_snow": strip([dial(hour, "snow", snowy=True) for hour in hours]),
    }
