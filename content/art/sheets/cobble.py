"""The paving of Silver Mist."""

from art.entry import Entry
from art.ground.autotile import WILD, tiles
from art.ground.paving import cobble


def sprites() -> dict[str, Entry]:
    return {"ground.cobble": tiles(cobble, WILD, 6)}
