"""Icons of what is found in the Dark Forest, 16x16."""

from art.entry import Entry, still
from art.grid import grids
from art.pixels import centred


def sprites() -> dict[str, Entry]:
    return {f"item.{name}": still(centred(it[0], 16, 16)) for name, it in grids("finds").items()}
