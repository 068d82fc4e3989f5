"""The farm's buildings and the cabin's additions: as they are, under snow, and lit."""

import numpy as np

from art.entry import Entry, standing, still
from art.farmstead import buildings
from art.farmstead.parts import icons
from art.pixels import keyed, recolour
from art.sheets.night import lit_windows

SINK = 2
BUILT = (buildings.coop, buildings.barn, buildings.greenhouse)
ADDITIONS = (buildings.dormer, buildings.hatch)


def lit_greenhouse() -> Entry:
    """Only the upright panes shine, so that the glow suits a roof under snow too."""
    house, snowy = buildings.greenhouse(winter=False), buildings.greenhouse(winter=True)
    ys, xs = np.indices(house.shape)
    upright = (ys > 40) | (ys > 27 + abs(xs - 44.5))
    glass = keyed(house, "CDEF") & (house == snowy) & upright
    return standing([[np.asarray(recolour(house, "CDEF", "xyzz") * glass)]], sink=SINK)


def sprites() -> dict[str, Entry]:
    found = {}
    for when, winter in (("", False), ("@winter", True)):
        for build in BUILT:
            found[f"furniture.{build.__name__}{when}"] = standing([[build(winter)]], sink=SINK)
        for addition in ADDITIONS:
            overlay = buildings.added(addition, winter)
            found[f"prop.cabin_{addition.__name__}{when}"] = standing([[overlay]], sink=SINK)
    for name in ("furniture.coop", "furniture.barn", "prop.cabin_dormer"):
        found[f"{name}@glow"] = still(lit_windows(found[name].rows[0][0]), found[name].anchor)
    found["furniture.greenhouse@glow"] = lit_greenhouse()
    return found | icons("island_buildings", "coop barn greenhouse cabin_loft cabin_cellar")
