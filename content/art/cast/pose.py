"""What the figures on stage share: their size, how a pose is written down, arms and leaning."""

from dataclasses import dataclass

import numpy as np

from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, blank, blit

WIDTH, HEIGHT = 64, 104
NECK_Y, HIP_Y = 46, 92


@dataclass(frozen=True)
class Arm:
    """Shoulder, elbow and wrist as points of a path, then a hand's grid and its centre."""

    joints: str
    hand: str = ""
    at: tuple[int, int] = (0, 0)
    flipped: bool = False


@dataclass(frozen=True)
class Pose:
    arms: tuple[Arm, Arm]  # back to front
    lean: int = 0  # how far right of the hips the shoulders are
    nod: tuple[int, int] = (0, 0)  # how far the head is moved on the shoulders


def hand(easel: Easel, arm: Arm) -> None:
    if arm.hand:
        art = grid(f"actor_hands/{arm.hand}")
        x, y = arm.at[0] - art.shape[1] // 2, arm.at[1] - art.shape[0] // 2
        wrist = easel.keyed("uv") & (easel.ys > NECK_Y + 2)
        easel.stamp(np.fliplr(art) if arm.flipped else art, x, y)
        joint = wrist & easel.keyed("b")
        easel.fill(joint, "u")  # no outline between a hand and a bare forearm


def sew(easel: Easel, arm: Arm, before: Sprite, outline: str) -> None:
    """Rub out an arm's outline where it crosses the body at the shoulder."""
    x, y = map(int, arm.joints.split()[0].split(","))
    seam = easel.oval(x, y, 6, 6) & easel.keyed(outline) & (abs(easel.xs - 32) <= abs(x - 32))
    seam &= before > 0
    easel.art[seam] = before[seam]


def leaning(figure: Sprite, lean: int) -> Sprite:
    """Slide the rows between hips and neck; the head moves as one, so the face stays whole."""
    art = blank(WIDTH, HEIGHT)
    for y in range(HEIGHT):
        part = min(max((HIP_Y - y) / (HIP_Y - NECK_Y), 0), 1)
        blit(art, figure[y : y + 1], round(lean * part), y)
    return art
