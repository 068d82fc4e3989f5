"""The buildings again, under snow."""

from art.entry import Entry
from art.sheets import buildings


def sprites() -> dict[str, Entry]:
    return {f"{name}@winter": entry for name, entry in buildings.sprites(winter=True).items()}
