"""The farm's long grass, which cannot be hoed, and what still stands of its fence."""

from dataclasses import replace

from art.coast.yard import old_fences
from art.entry import Entry, varied
from art.farmstead.parts import snowed_on
from art.ground.autotile import WILD, tiles
from art.ground.land import rough
from art.pixels import recolour

SEASONS = {"": "34547", "@summer": "23436", "@fall": "STUTn", "@winter": "LlNMm"}
"""In winter dead stalks stand in shaded snow."""


def sprites() -> dict[str, Entry]:
    grass = tiles(rough, WILD, 4)
    fence = varied(old_fences(), 4)
    found = {"prop.old_fence": fence, "prop.old_fence@winter": snowed_on(fence)}
    for season, tones in SEASONS.items():
        rows = [[recolour(tile, "34567", tones) for tile in row] for row in grass.rows]
        found[f"ground.rough{season}"] = replace(grass, rows=rows)
    return found
