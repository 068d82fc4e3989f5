"""The paving of Silver Mist."""

from art.sheet import Entry
from art.sheets.ground import WILD, tiles
from art.town.paving import cobble


def sprites() -> dict[str, Entry]:
    return {"ground.cobble": tiles(cobble, WILD, 6)}
