"""The bubble over something that has goods for the player."""

from math import sin

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import FLAG, Quad
from farmtale_client.paint.viewport import Point

ICON_OFFSET = -8, -21
UNLIT = FLAG, 1.0, 1.0, 1.0


def bubble(atlas: Atlas, item: str, tip: Point) -> list[Quad]:
    x, y = tip[0] + ICON_OFFSET[0], tip[1] + ICON_OFFSET[1]
    return [
        atlas["ui.icon_bubble"].on(*tip, tint=UNLIT),
        atlas[f"item.{item}"].at(x, y, tint=UNLIT),
    ]


def bob(seconds: float) -> float:
    return 1.5 * sin(seconds * 3)
