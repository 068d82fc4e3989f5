"""Icons of what is found in the Dark Forest, 16x16."""

from art.grid import grids
from art.pixels import centred
from art.sheet import Entry, still


def sprites() -> dict[str, Entry]:
    return {f"item.{name}": still(centred(it[0], 16, 16)) for name, it in grids("finds").items()}
