"""The clock's dial, which shows the hour and the weather."""

import math

from art.grid import grid
from art.pixels import Sprite, blank, blit, ellipse, rect

DIAL = 42
SUNRISE, SUNSET = 6, 19
# From each hour on: three bands of sky from the top down, then the far and the near hill.
SKIES = {0: "ABP32", 5: "BPR32", 6: "DEv45", 8: "DEF46", 17: "Dvy45", 18: "Psy34", 19: "APs32"}
SKIES[20] = SKIES[0]
OVERCAST_DAY, OVERCAST_NIGHT = "HHI34", "GGA21"


def dial(hour: float, fall: str = "", snowy: bool = False, moon: str = "moon") -> Sprite:
    """A wooden ring round a sky that the sun or the moon crosses, or that rain or snow fills."""
    art, face, middle = blank(DIAL, DIAL), blank(DIAL, DIAL), DIAL / 2
    rings = ((21, 0, "a"), (20, 0, "c"), (19.4, 0.5, "f"), (18.6, 0, "e"), (17, 0, "b"))
    for radius, lean, key in rings:
        art[ellipse(art, middle - lean, middle - lean, radius, radius)] = ord(key)
    clear = SKIES[max(start for start in SKIES if start <= hour)]
    overcast = OVERCAST_DAY if SUNRISE <= hour < SUNSET else OVERCAST_NIGHT
    *sky, far, near = list(overcast if fall else clear)
    if snowy:
        far, near = "M", "N"
    for top, key in zip((0, 16, 22), sky, strict=True):
        rect(face, 0, top, DIAL, DIAL, key)
    if SUNRISE <= hour < SUNSET:
        body, part = grid("ui_marks/sun"), (hour - SUNRISE) / (SUNSET - SUNRISE)
        blit(face, grid("ui_marks/cloud"), 23, 17)
    else:
        body, part = grid(f"ui_marks/{moon}"), (hour - SUNSET) % 24 / (24 - SUNSET + SUNRISE)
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
