"""The bubble over something that has goods for the player."""

from math import sin

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import FLAG, Quad, Quads
from farmtale_client.paint.viewport import Point
from farmtale_client.world import depth

ICON_OFFSET = -8, -21
UNLIT = FLAG, 1.0, 1.0, 1.0
OVER_THE_PLAYER = 0.3
"""The opacity of a bubble that would hide them."""


def bubble(atlas: Atlas, item: str, tip: Point) -> list[Quad]:
    x, y = tip[0] + ICON_OFFSET[0], tip[1] + ICON_OFFSET[1]
    return [
        atlas["ui.icon_bubble"].on(*tip, tint=UNLIT),
        atlas[f"item.{item}"].at(x, y, tint=UNLIT),
    ]


def bob(seconds: float) -> float:
    return 1.5 * sin(seconds * 3)


def fade_over(bubbles: Quads, feet: Point) -> None:
    """Those that would hide whoever stands there."""
    across = abs(bubbles[:, depth.X] + bubbles[:, depth.WIDTH] / 2 - feet[0])
    down = abs(bubbles[:, depth.Y] + bubbles[:, depth.HEIGHT] / 2 - feet[1] + 13)
    bubbles[(across < 20) & (down < 26), depth.OPACITY] = OVER_THE_PLAYER
