"""Backgrounds for staged scenes, 240x135."""

from art.entry import Entry, still
from art.pixels import blank
from art.scenes.attic import attic
from art.scenes.hall import hall
from art.scenes.indoors import HEIGHT, WIDTH
from art.scenes.island import island
from art.scenes.overlook import overlook


def sprites() -> dict[str, Entry]:
    return {
        "background.black": still(blank(WIDTH, HEIGHT, "#")),
        "background.alf_room": still(attic()),
        "background.hall": still(hall(broken=False)),
        "background.hall_broken": still(hall(broken=True)),
        "background.island": still(island()),
        "background.overlook": still(overlook()),
    }
