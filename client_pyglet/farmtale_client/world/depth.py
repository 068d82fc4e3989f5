"""Everything that stands on the ground: sorted by its feet, shadowed, and faded when in the way."""

from collections.abc import Sequence, Set

import numpy as np

from farmtale_client.backend.parts import Picture
from farmtale_client.paint.atlas import Sprite
from farmtale_client.paint.colours import SHADOW, faded
from farmtale_client.paint.frame import FLAG, QUAD_SIZE, Quad, Quads
from farmtale_client.paint.viewport import Point, Rect

X, Y, WIDTH, HEIGHT, SOURCE_X, SOURCE_Y, SOURCE_WIDTH = range(7)
RED, BLUE, OPACITY = 8, 10, 11
FOOT_X, FOOT_Y, SHADOW_RADIUS = range(QUAD_SIZE, QUAD_SIZE + 3)
THING_SIZE = QUAD_SIZE + 3
"""A thing is a quad followed by those three columns."""
TALL = 30
BODY, HIDDEN_SHARE = Rect(-5, -22, 10, 22), 0.45
"""Where a figure is, from its feet, and how much of that a thing must cover to be faded."""
SHADOW_REACH = 48
"""How far out of view a thing may stand and still darken it."""
FADED_OPACITY, FADE_PER_SECOND = 0.45, 3.5


def thing(sprite: Sprite, foot: Point, frame: int = 0, row: int = 0, lift: float = 0) -> Quad:
    return (*sprite.on(foot[0], foot[1] - lift, frame, row), *foot, sprite.shadow)


def in_view(parts: list[Quads], view: Rect) -> Quads:
    quads = np.concatenate(parts)
    return quads.compress(_overlap(quads, view.grown(4)), axis=0)


def in_order(parts: list[Quads], view: Rect) -> Quads:
    """A copy of those in or near the view, from back to front."""
    things = in_view(parts, view.grown(SHADOW_REACH))
    return things.take(things[:, FOOT_Y].argsort(kind="stable"), axis=0)


def shadows(things: Quads, disc: Sprite, strength: float) -> Quads:
    """A faint ellipse under each, which seats it on the ground when there is no sun."""
    x, y, across = _shadowed(things)[:, FOOT_X:].T
    down = np.rint(across * 0.36 + 0.4)
    quads = np.empty((len(x), QUAD_SIZE), np.float32)
    quads[:] = disc.at(0, 0, tint=faded(SHADOW, strength))
    quads[:, X], quads[:, Y] = x - across, y - down
    quads[:, WIDTH], quads[:, HEIGHT] = 2 * across, 2 * down
    return quads


def casters(things: Quads) -> Quads:
    casting = _shadowed(things)
    casting[:, RED] = casting[:, FOOT_Y]
    return casting[:, :QUAD_SIZE]


class Fading:
    """Tall things that hide the player or a figure grow clear, and solid again afterwards."""

    def __init__(self, sheet: Picture) -> None:
        self._sheet = sheet
        self._opacities: dict[Point, float] = {}
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def apply(self, things: Quads, feet: Sequence[Point], spared: Set[Point]) -> None:
        step, self._seconds = self._seconds * FADE_PER_SECOND, 0.0
        hiding = {
            (it[FOOT_X], it[FOOT_Y])
            for x, y in feet
            for it in things.compress(
                _overlap(things, Rect(x, y + BODY.y, 1, BODY.height)), axis=0
            ).tolist()
            # A falling tree is soon out of the way.
            if it[FOOT_Y] > y + 1
            and it[HEIGHT] > TALL
            and it[BLUE] < FLAG
            and self._hides(it, x, y)
        } - spared
        before, self._opacities = self._opacities, {}
        for foot in hiding | before.keys():
            opacity = before.get(foot, 1.0) + (-step if foot in hiding else step)
            if opacity < 1:
                self._opacities[foot] = opacity = max(FADED_OPACITY, opacity)
                things[standing_at(things, foot), OPACITY] *= opacity

    def _hides(self, it: list[float], x: float, y: float) -> bool:
        u, v, width, height = map(int, it[SOURCE_X:RED])
        left, top = round(x + BODY.x - it[X]), round(y + BODY.y - it[Y])
        rows, columns = (
            slice(max(0, top), top + BODY.height),
            slice(max(0, left), left + BODY.width),
        )
        over = self._sheet[v : v + height, u : u + width, 3][rows, columns]
        return bool(np.count_nonzero(over) > HIDDEN_SHARE * BODY.width * BODY.height)


def standing_at(things: Quads, foot: Point) -> np.ndarray:
    return np.asarray((things[:, FOOT_X] == foot[0]) & (things[:, FOOT_Y] == foot[1]))


def _shadowed(things: Quads) -> Quads:
    return things.compress(things[:, SHADOW_RADIUS] > 0, axis=0)


def _overlap(things: Quads, rect: Rect) -> np.ndarray:
    x, y = things[:, X], things[:, Y]
    across = (x < rect.right) & (x + things[:, WIDTH] > rect.x)
    return np.asarray(across & (y < rect.bottom) & (y + things[:, HEIGHT] > rect.y))
