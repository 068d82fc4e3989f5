"""The farm's long grass, which cannot be hoed, and its lone fence posts."""

from dataclasses import replace

import numpy as np

from art.coast.yard import fence_posts
from art.entry import Entry, varied
from art.farmstead.parts import snowed_on
from art.ground.autotile import WILD, tiles
from art.ground.land import rough
from art.pixels import recolour

SEASONS = {"": "34547", "@summer": "23436", "@fall": "STUTn", "@winter": "LlNMm"}
"""In winter dead stalks stand in shaded snow."""


def sprites() -> dict[str, Entry]:
    grass = tiles(rough, WILD, 4)
    posts = varied((np.delete(it, range(5, 9), 0) for it in fence_posts()), 4)
    found = {"prop.fence_post": posts, "prop.fence_post@winter": snowed_on(posts)}
    for season, tones in SEASONS.items():
        rows = [[recolour(tile, "34567", tones) for tile in row] for row in grass.rows]
        found[f"ground.rough{season}"] = replace(grass, rows=rows)
    return found
