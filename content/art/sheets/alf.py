"""Alf's animations."""

import numpy as np

from art.grid import frames, grid
from art.pixels import Sprite, placed
from art.sheet import Entry, strip


def pose(facing: str, body: int) -> Sprite:
    if facing == "left":
        return np.fliplr(pose("right", body))
    head = grid(f"alf/head_{facing}")
    return placed(16, 25, (frames(f"alf/body_{facing}")[body], 0, 15), (head, 0, min(body, 1)))


def sprites() -> dict[str, Entry]:
    cycles = {"idle": (0, 0), "walk": (1, 0, 2, 0), "run": (1, 0, 2, 0)}
    return {
        f"person.alf.{name}.{facing}": strip([pose(facing, body) for body in cycle], (8, 24), 6)
        for name, cycle in cycles.items()
        for facing in ("down", "up", "left", "right")
    }
