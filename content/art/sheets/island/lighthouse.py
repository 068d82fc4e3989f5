"""The lighthouse from outside, with an overlay for each mended floor, and its great beam."""

from art.entry import Entry, still, strip
from art.lighthouse.tower import ANCHOR, LAMP_HEIGHT, TURN, beam, lit, storey, tower
from art.pixels import blank

BEAM_IN_FRONT = 32
"""The beam stands this far south of the tower, so as to be drawn over it."""


def sprites() -> dict[str, Entry]:
    anchor = (100, 50 + LAMP_HEIGHT + BEAM_IN_FRONT)
    found = {
        "prop.lighthouse_beam": still(blank(1, 1)),
        "prop.lighthouse_beam@glow": strip([beam(step) for step in range(TURN)], anchor),
    }
    for when, winter in (("", False), ("@winter", True)):
        found[f"prop.lighthouse{when}"] = still(tower(False, winter), ANCHOR, 20)
        for floor in range(1, 6):
            mended = tower(True, winter) * storey(floor)
            found[f"prop.lighthouse_storey_{floor}{when}"] = still(mended, ANCHOR)
    found["prop.lighthouse@glow"] = still(lit(tower(False, False)), ANCHOR)
    for floor in range(2, 6):
        glow = lit(tower(True, False)) * storey(floor)
        found[f"prop.lighthouse_storey_{floor}@glow"] = still(glow, ANCHOR)
    return found
