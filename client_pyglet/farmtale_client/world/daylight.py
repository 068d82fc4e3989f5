"""The light at each hour, and the fireflies that come out when it has gone."""

from collections.abc import Iterator, Sequence
from math import cos, sin

import numpy as np

from farmtale_client.paint.atlas import Sprite
from farmtale_client.paint.colours import GOLD, faded
from farmtale_client.paint.frame import Lighting, Quad
from farmtale_client.paint.screen import Rect
from farmtale_client.world.tiles import Point, noise
from farmtale_core.schema.kinds import DAY, HOUR

_NIGHT = (0.34, 0.42, 0.64, 0.015, 0.015, 0.125)
_DAY = (1.0, 1.0, 1.0, 0.0, 0.0, 0.0)
GRADES = {
    4.0: _NIGHT,
    5.5: (0.72, 0.62, 0.74, 0.05, 0.01, 0.08),
    7.0: (1.0, 0.96, 0.92, 0.02, 0.01, 0.02),
    9.0: _DAY,
    16.0: _DAY,
    18.0: (1.04, 0.9, 0.8, 0.12, 0.03, 0.05),
    19.0: (0.8, 0.64, 0.7, 0.12, 0.03, 0.13),
    21.0: _NIGHT,
}
"""Tint and lift by hour, eased between."""
INDOORS = Lighting((0.98, 0.92, 0.84), (0.02, 0.01, 0.01))
GLOW_RADIUS = 62
FIREFLY_SPACING = 56


def hour_of(second: int) -> float:
    return second % DAY / HOUR


def darkness(hour: float) -> float:
    return float(np.interp(hour, (4.5, 6, 19, 20.5), (1, 0, 0, 1)))


def sun_lean(hour: float) -> float:
    return float(np.interp(hour, (4, 6, 19, 21), (0, -1, 1, 0)))


def lighting(hour: float, glowing: Sequence[Point]) -> Lighting:
    """After dark a glow lies round each of `glowing`, so that work can go on."""
    hours = list(GRADES)
    grade = [float(np.interp(hour, hours, each)) for each in zip(*GRADES.values(), strict=True)]
    dark = darkness(hour)
    lamps = tuple((x, y - 4, GLOW_RADIUS, dark) for x, y in glowing) if dark else ()
    return Lighting((grade[0], grade[1], grade[2]), (grade[3], grade[4], grade[5]), lamps)


def fireflies(solid: Sprite, view: Rect, hour: float, seconds: float) -> Iterator[Quad]:
    if not (dark := darkness(hour)):
        return
    step, look = FIREFLY_SPACING, solid.at(0, 0)[4:8]
    for row in range(int(view.y // step) - 1, int(view.bottom // step) + 1):
        for column in range(int(view.x // step) - 1, int(view.right // step) + 1):
            phase = noise(column, row, 10) + seconds
            x = column * step + noise(column, row, 11) % step + 9 * sin(phase * 0.6)
            y = row * step + noise(column, row, 12) % step + 6 * cos(phase * 0.45)
            if (glow := dark * sin(phase * 1.1) * 1.6) > 0:
                halo = faded(faded(GOLD, glow), 0.3)
                yield (x - 1, y, 3, 1, *look, *halo)
                yield (x, y - 1, 1, 3, *look, *halo)
                yield (x, y, 1, 1, *look, *faded(GOLD, glow))
