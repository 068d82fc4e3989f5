"""Room in the atlas for the picture that the credits are showing."""

from art.entry import Entry, still
from art.pixels import blank


def sprites() -> dict[str, Entry]:
    return {"ui.film": still(blank(480, 270))}
