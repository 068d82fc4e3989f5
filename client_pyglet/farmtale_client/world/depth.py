"""Everything that stands on the ground: sorted by its feet, shadowed, and faded when in the way."""

import numpy as np

from farmtale_client.paint.atlas import Sprite
from farmtale_client.paint.colours import SHADOW, faded
from farmtale_client.paint.frame import QUAD_SIZE, Quad, Quads
from farmtale_client.paint.screen import Rect
from farmtale_client.world.tiles import Point

X, Y, WIDTH, HEIGHT, OPACITY = 0, 1, 2, 3, 11
FOOT_X, FOOT_Y, SHADOW_RADIUS = range(QUAD_SIZE, QUAD_SIZE + 3)
THING_SIZE = QUAD_SIZE + 3
"""A thing is a quad followed by those three columns."""
TALL = 30
FADED_OPACITY, FADE_PER_SECOND = 0.45, 3.5


def thing(sprite: Sprite, foot: Point, frame: int = 0, row: int = 0, lift: float = 0) -> Quad:
    return (*sprite.on(foot[0], foot[1] - lift, frame, row), *foot, sprite.shadow)


def in_order(parts: list[Quads], view: Rect) -> Quads:
    """A copy of those in view, from back to front."""
    things = np.concatenate(parts)
    things = things[_overlap(things, view.grown(16))]
    return np.asarray(things[np.argsort(things[:, FOOT_Y], kind="stable")])


def shadows(things: Quads, disc: Sprite, lean: float, strength: float) -> Quads:
    """Two faint ellipses each, which makes a soft edge. `lean` is -1 at sunrise, 1 at sunset."""
    casting = things[things[:, SHADOW_RADIUS] > 0]
    quads = np.empty((2, len(casting), QUAD_SIZE), np.float32)
    quads[:] = disc.at(0, 0, tint=faded(SHADOW, strength))
    for ring, extra in zip(quads, (1, -1), strict=True):
        across = casting[:, SHADOW_RADIUS] + extra
        down = np.round(casting[:, SHADOW_RADIUS] * 0.36 + extra * 0.6)
        ring[:, X] = casting[:, FOOT_X] - across + np.round(casting[:, SHADOW_RADIUS] * lean * 0.3)
        ring[:, Y] = casting[:, FOOT_Y] - down
        ring[:, WIDTH], ring[:, HEIGHT] = 2 * across, 2 * down
    return quads.reshape(-1, QUAD_SIZE)


class Fading:
    """Tall things that hide the player grow clear, and solid again afterwards."""

    def __init__(self) -> None:
        self._opacities: dict[Point, float] = {}
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def apply(self, things: Quads, feet: Point) -> None:
        step, self._seconds = self._seconds * FADE_PER_SECOND, 0.0
        tall = things[:, HEIGHT] > TALL
        body = Rect(feet[0], feet[1] - 12, 1, 6)
        hides = _overlap(things, body) & (things[:, FOOT_Y] > feet[1] + 1)
        before, self._opacities = self._opacities, {}
        for index in np.flatnonzero(tall):
            foot = float(things[index, FOOT_X]), float(things[index, FOOT_Y])
            opacity = before.get(foot, 1.0) + (-step if hides[index] else step)
            if opacity < 1:
                things[index, OPACITY] = self._opacities[foot] = max(FADED_OPACITY, opacity)


def _overlap(things: Quads, rect: Rect) -> np.ndarray:
    x, y = things[:, X], things[:, Y]
    across = (x < rect.right) & (x + things[:, WIDTH] > rect.x)
    return np.asarray(across & (y < rect.bottom) & (y + things[:, HEIGHT] > rect.y))
