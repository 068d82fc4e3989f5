"""The Dark Forest: rooms, prowlers, rivals, and the marks of its screen."""

import numpy as np

from art.entry import Entry, still, strip
from art.grid import frames, grid, grids
from art.people import animation, figure
from art.wildwood import prowler, rooms, things

MIDDLE, PAWS = (rooms.CX, rooms.CY), (26, 36)
PROWLING = {
    "idle": [(0, 0, 0), (1, 0, 1)],
    "walk": [(0, 3, 0), (1, 0, 0), (0, -3, 0), (1, 0, 0)],
    "strike": [(2, -2, 1), (0, 3, 4)],
}
SNEAKING = {
    "idle": [(0, 0), (0, 1)],
    "walk": [(1, 1), (0, 0), (2, 1), (0, 0)],
    "strike": [(0, 1), (1, 1)],
}


def creatures() -> dict[str, Entry]:
    """All face left."""
    found = {}
    for pose, cycle in PROWLING.items():
        drawn = [prowler.alive(*each) for each in cycle]
        found[f"forest.prowler.{pose}"] = strip(drawn, PAWS, 17)
        found[f"forest.prowler.{pose}@glow"] = strip([prowler.eyes(it) for it in drawn], PAWS)
    for pose, steps in SNEAKING.items():
        found[f"forest.rival.{pose}"] = animation([figure("rival", "left", *it) for it in steps])
    found["forest.prowler.dead"] = still(prowler.dead())
    found["forest.rival.dead"] = still(np.rot90(found["forest.rival.idle"].rows[0][0], -1))
    return found


def sprites() -> dict[str, Entry]:
    marks = [name for name in grids("wildwood") if name.startswith(("do.", "mark.", "fx."))]
    return {
        "forest.room.clearing": strip([rooms.clearing(n) for n in range(4)], MIDDLE),
        "forest.room.gate": still(rooms.gate(), MIDDLE),
        "forest.room.bedroom": still(rooms.bedroom(), MIDDLE),
        "forest.room.warehouse": still(rooms.warehouse(), MIDDLE),
        "forest.room.secret": still(rooms.secret(), MIDDLE),
        "forest.brambles": still(things.brambles(), (20, 26)),
        "forest.ripple": strip([things.ripple(eighth) for eighth in range(8)]),
        "forest.cover": still(things.cover()),
        "forest.tracks": still(grid("wildwood/tracks")),
        **creatures(),
        **{f"forest.{name}": strip(frames(f"wildwood/{name}")) for name in marks},
    }
