"""What is in the air: petals, leaves, snow, rain and fireflies.

Each mote's place is a function of time, wrapped round the view, so none is born or dies.
"""

import numpy as np

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import GOLD
from farmtale_client.paint.frame import FLAG, Quads
from farmtale_client.paint.viewport import Rect
from farmtale_client.world.depth import OPACITY, RED, SOURCE_X, SOURCE_Y, X, Y
from farmtale_core.api.data import Season
from farmtale_presentation.looks import RAIN, Fall

USUAL_AREA = 320 * 194
"""Of the view for which counts are given."""
MARGIN = 16
SPLASHES, SPLASHES_PER_SECOND = 80, 2.6
FIREFLIES = 22
SNOWFALL = 3
"""How many more flakes fall in bad weather, for each that falls in fair."""
_CHANCE = np.random.default_rng(0).random((4, 4096))
"""Four fixed numbers from 0 to 1 for each mote."""


class Air:
    def __init__(self, atlas: Atlas, season: str) -> None:
        self._atlas, self._season = atlas, season
        self.snows = season == Season.WINTER
        """Whether rain falls as snow."""

    def quads(self, view: Rect, seconds: float, rain: float, dark: float) -> list[Quads]:
        view, falling, found = view.grown(MARGIN), self._atlas.looks.falling, []
        shares = {self._season: 1 - rain, RAIN: rain}
        if self.snows:
            shares = {self._season: 1 + SNOWFALL * rain}
        for occasion, share in shares.items():
            if share and (fall := falling.get(occasion)) and fall.sprite:
                found.append(self._falling(fall, share, view, seconds))
        if glow := dark * (1 - rain) * (not self.snows):
            found.append(self._fireflies(glow, view, seconds))
        return found

    def splashes(self, view: Rect, seconds: float, rain: float) -> Quads:
        sprite = self._atlas["fx.splash"]
        a, b, c, d = _motes(SPLASHES * rain, view)
        turn, age = np.divmod(seconds * SPLASHES_PER_SECOND + c, 1)
        x, y = (a + turn * (d + 0.3)) * view.width, (b + turn * (a + 0.3)) * view.height
        quads = _spread(sprite.at(0, 0), view, np.floor(x), np.floor(y))
        quads[:, SOURCE_Y] += np.floor(age * sprite.rows) * sprite.height
        quads[:, OPACITY] = 1 - 0.4 * age
        return quads

    def _falling(self, fall: Fall, share: float, view: Rect, seconds: float) -> Quads:
        sprite = self._atlas[fall.sprite]
        a, b, c, d = _motes(fall.count * share, view)
        time = seconds * (0.7 + 0.6 * c)
        x = a * view.width + fall.across * time + fall.sway * np.sin(time * 1.7 + d * 7)
        quads = _spread(sprite.at(0, 0), view, x, b * view.height + fall.down * time)
        quads[:, SOURCE_X] += np.floor((d + time) % 1 * sprite.frames) * sprite.width
        quads[:, SOURCE_Y] += np.floor(d * sprite.rows) * sprite.height
        return quads

    def _fireflies(self, glow: float, view: Rect, seconds: float) -> Quads:
        a, b, c, _ = _motes(FIREFLIES, view)
        phase = c * 60 + seconds
        x, y = a * view.width + 9 * np.sin(phase * 0.6), b * view.height + 6 * np.cos(phase * 0.45)
        quads = _spread(self._atlas["fx.firefly"].at(0, 0, tint=GOLD), view, x, y)
        quads[:, RED] = FLAG
        quads[:, OPACITY] = np.clip(glow * 1.6 * np.sin(phase * 1.1), 0, 1)
        return quads


def _motes(count: float, view: Rect) -> np.ndarray:
    return _CHANCE[:, : round(count * view.width * view.height / USUAL_AREA)]


def _spread(quad: tuple[float, ...], view: Rect, x: np.ndarray, y: np.ndarray) -> Quads:
    quads = np.empty((len(x), len(quad)), np.float32)
    quads[:] = quad
    quads[:, X] = (x - view.x) % view.width + view.x
    quads[:, Y] = (y - view.y) % view.height + view.y
    return quads
