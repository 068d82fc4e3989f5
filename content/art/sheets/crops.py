"""Crops in four frames: sown, sprout, growing, ripe."""

import numpy as np

from art.entry import Entry, standing
from art.grid import grids
from art.pixels import Sprite, parse, recolour

# The light and dark side of each crop's seeds, which hint at what was sown.
SEEDS = {
    "carrot": "yx",
    "tomato": "sr",
    "eggplant": "QP",
    "cabbage": "87",
    "wheat": "zy",
    "pumpkin": "WK",
    "cucumber": "FE",
}


def sown(seeds: str) -> Sprite:
    mound = parse("....WW.... ...lKKml.. .WWmmlWWk. lKKlllKKkj jkiikkiijj .iiiiiiii.")
    return recolour(mound, "WK", seeds)


def raised(frame: Sprite) -> Sprite:
    """A crop grows from within its plot, not from the front edge where other things stand."""
    return np.pad(frame, ((0, 1), (0, 0)))


def sprites() -> dict[str, Entry]:
    return {
        f"crop.{crop}": standing([[raised(it) for it in (sown(SEEDS[crop]), *stages)]], 4, sink=0)
        for crop, stages in grids("crops").items()
    }
