"""The people of Silver Mist and the village, as they walk about."""

from art.entry import Entry
from art.people import villager

TALLER = {
    "wuning": 0,
    "boatman": 0,
    "shopkeeper": 0,
    "furniture_seller": 2,
    "grocer": 0,
    "smith": 2,
}


def sprites() -> dict[str, Entry]:
    return {
        name: entry
        for person, taller in TALLER.items()
        for name, entry in villager(person, taller).items()
    }
