"""Item icons, 16x16."""

from art.grid import grids
from art.pixels import centred
from art.sheet import Entry, still


def sprites() -> dict[str, Entry]:
    icons = grids("items").items()
    return {f"item.{name}": still(centred(found[0], 16, 16)) for name, found in icons}
