"""Portraits of the people of Silver Mist and the village, 48x48."""

from art.cast import townsfolk, wuning
from art.entry import Entry, still

PAINTERS = {
    "boatman": townsfolk.boatman,
    "shopkeeper": townsfolk.shopkeeper,
    "furniture_seller": townsfolk.furniture_seller,
    "grocer": townsfolk.grocer,
    "smith": townsfolk.smith,
}


def sprites() -> dict[str, Entry]:
    faces = {f"portrait.wuning.{mood}": still(wuning.portrait(mood)) for mood in wuning.POSES}
    return faces | {
        f"portrait.{person}.{mood}": still(paint(mood))
        for person, paint in PAINTERS.items()
        for mood in ("neutral", "happy", "sad")
    }
