"""The rod and its line, drawn dot by dot so that they can bend."""

from collections.abc import Iterator
from math import cos, dist, radians, sin

from farmtale_client.paint.atlas import Sprite
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.viewport import Point
from farmtale_client.world.depth import thing

WIND_UP, THROW, WAIT, REEL, STRAIN = 0, 1, 2, 3, 5
"""The frames of the pose `fish`. Reeling has two."""
OUTLINE, GRIP, SHAFT, RING = range(4)
"""The frames of a sprite `pole.ITEM`."""
LENGTH = 21
# By facing and frame: the hand from the feet, and the rod's degrees up from level, to the right.
_HOLDS = {
    "right": ((-5, -10, 140), (6, -6, 18), (4, -5, 40), (3, -6, 52), (3, -5, 48), (3, -7, 68)),
    "down": ((8, -11, 80), (3, -3, -65), (3, -5, -42), (3, -5, -20), (3, -5, -24), (3, -7, 5)),
    "up": ((9, -9, 10), (8, -11, 88), (7, -7, 72), (7, -7, 62), (7, -7, 65), (8, -9, 50)),
}


def rod_points(feet: Point, facing: str, frame: int, bend: float) -> list[Point]:
    """From the hand to the tip. With a `bend` of 1 it is about to break."""
    x, y, degrees = _HOLDS["right" if facing == "left" else facing][frame]
    way, points = -1 if facing == "left" else 1, list[Point]()
    curl = bend * {"up": 120, "down": -85}.get(facing, -115)
    across, down = float(x), float(y)
    for step in range(LENGTH):
        points.append((round(feet[0]) + way * round(across) - (way < 0), round(feet[1] + down)))
        angle = radians(degrees + curl * (step / LENGTH) ** 1.5)
        across, down = across + cos(angle), down - sin(angle)
    return points


def rod_things(pole: Sprite, points: list[Point], depth: float) -> Iterator[Quad]:
    """`depth` is the y by which it is sorted among all that stands."""
    for step, (x, y) in enumerate(points):
        for dx, dy in ((0, 1), (1, 0), (-1, 0), (0, -1))[: 4 if step < LENGTH * 0.6 else 1]:
            yield thing(pole, (x + dx, depth), OUTLINE, lift=depth - y - dy)
    for step, (x, y) in enumerate(points):
        colour = GRIP if step < 5 else RING if step % 5 == 4 else SHAFT
        yield thing(pole, (x, depth), colour, lift=depth - y)


def line_points(tip: Point, end: Point, sag: float) -> set[Point]:
    """It hangs `sag` pixels below straight at its middle."""
    steps = max(1, round(dist(tip, end) + sag))
    return {
        (
            round(tip[0] + (end[0] - tip[0]) * along),
            round(tip[1] + (end[1] - tip[1]) * along + 4 * sag * along * (1 - along)),
        )
        for along in (step / steps for step in range(steps + 1))
    }
