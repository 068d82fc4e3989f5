"""The light at each hour, out of doors and in, and where the sun throws shadows."""

from functools import lru_cache

import numpy as np

from farmtale_client.paint.frame import Lighting
from farmtale_core.api.data import DAY, HOUR

Hourly = dict[float, tuple[float, ...]]
# Tint, lift, dullness, and the strength of lamps.
_NIGHT = (0.32, 0.41, 0.62, 0.015, 0.015, 0.125, 0.17, 1.0)
_DAY = (1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0)
OUTDOORS: Hourly = {
    4.0: _NIGHT,
    5.5: (0.78, 0.68, 0.82, 0.04, 0.01, 0.1, 0.1, 0.6),
    7.0: (1.02, 0.96, 0.94, 0.02, 0.01, 0.03, 0.0, 0.0),
    9.0: _DAY,
    16.0: _DAY,
    17.3: (1.05, 0.95, 0.85, 0.03, 0.01, 0.03, 0.0, 0.0),
    18.3: (1.0, 0.84, 0.72, 0.05, 0.02, 0.08, 0.0, 0.1),
    19.0: (0.82, 0.66, 0.72, 0.05, 0.01, 0.13, 0.04, 0.55),
    20.0: (0.5, 0.47, 0.68, 0.03, 0.01, 0.14, 0.12, 0.9),
    21.0: _NIGHT,
}
"""By hour, eased between."""
_DARK_ROOM = (0.68, 0.62, 0.7, 0.02, 0.01, 0.06, 0.04, 1.0)
_BRIGHT_ROOM = (0.96, 0.94, 0.92, 0.01, 0.01, 0.01, 0.0, 0.5)
INDOORS: Hourly = {4.5: _DARK_ROOM, 7.0: _BRIGHT_ROOM, 17.0: _BRIGHT_ROOM, 20.5: _DARK_ROOM}
CAVE = Lighting((0.6, 0.6, 0.76), (0.01, 0.01, 0.05), lamps=1.0)
RAIN_TINT, RAIN_DULLNESS, RAIN_LAMPS = (0.72, 0.78, 0.88), 0.3, 0.3
# The shadow of a thing one pixel tall, across and down, and its strength. At noon the light
# comes from the top left, as it does in the sprites, and a crown's shadow touches its trunk.
SUN: Hourly = {
    5.0: (-1.2, 0.5, 0.0),
    6.5: (-1.0, 0.45, 0.8),
    9.0: (-0.35, 0.2, 0.8),
    12.0: (0.2, 0.14, 0.8),
    16.0: (0.6, 0.24, 0.85),
    18.5: (1.2, 0.5, 1.0),
    19.8: (1.4, 0.55, 0.0),
}


def hour_of(second: int) -> float:
    return second % DAY / HOUR


@lru_cache(maxsize=1)
def darkness(hour: float) -> float:
    return _eased({4.5: (1,), 6: (0,), 19: (0,), 20.5: (1,)}, hour)[0]


def sky(hour: float) -> str:
    """Which variant of a sprite suits the hour."""
    return "day" if 6.5 <= hour < 17.5 else "dusk" if 5 <= hour < 20 else "night"


@lru_cache(maxsize=1)
def lighting(hour: float, indoors: bool, rain: float) -> Lighting:
    """`rain` is from 0 to 1."""
    *grade, dullness, lamps = _eased(INDOORS if indoors else OUTDOORS, hour)
    gloom = rain * (1 - 0.7 * darkness(hour))  # a wet night must stay light enough to work in
    red, green, blue = (
        it * (1 - gloom * (1 - by)) for it, by in zip(grade, RAIN_TINT, strict=False)
    )
    across, down, shadow = _eased(SUN, hour)
    return Lighting(
        (red, green, blue),
        (grade[3], grade[4], grade[5]),
        dullness=dullness + gloom * RAIN_DULLNESS * (0.4 if indoors else 1),
        lamps=min(1.0, lamps + rain * RAIN_LAMPS),
        sun=(across, down),
        shadow=0.0 if indoors else shadow * (1 - rain),
    )


def _eased(table: Hourly, hour: float) -> list[float]:
    hours, rows = list(table), list(table.values())
    whole, part = divmod(float(np.interp(hour, hours, range(len(hours)))), 1)
    before, after = rows[int(whole)], rows[min(int(whole) + 1, len(rows) - 1)]
    return [a + (b - a) * part for a, b in zip(before, after, strict=True)]
