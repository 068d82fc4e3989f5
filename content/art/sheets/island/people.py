"""The island's own people and passers-by, everyone's surprise, and the boatman on stage."""

from art.cast import boatman, neighbours
from art.entry import Entry, still
from art.people import villager
from art.sheets import clerk
from art.sheets.villager_portraits import PAINTERS

TALLER = {f"passer_{n}": 0 for n in range(1, 7)}
TALLER |= {"passer_2": -2, "pip": -2, "baker": 2, "clockkeeper": 2}
MOODS = ("neutral", "happy", "sad", "surprised")


def sprites() -> dict[str, Entry]:
    found = {f"actor.boatman.{pose}": still(boatman.actor(pose)) for pose in boatman.POSES}
    for paint in (neighbours.pip, neighbours.baker, neighbours.clockkeeper):
        found |= {f"portrait.{paint.__name__}.{mood}": still(paint(mood)) for mood in MOODS}
    for person, painter in (PAINTERS | {"clerk": clerk.portrait}).items():
        found[f"portrait.{person}.surprised"] = still(painter("surprised"))
    for person, taller in TALLER.items():
        found |= villager(person, taller)
    return found
