"""Small marks for the corner of a slot."""

from art.entry import Entry, still
from art.grid import grids


def sprites() -> dict[str, Entry]:
    return {f"ui.{name}": still(found[0]) for name, found in grids("badges").items()}
