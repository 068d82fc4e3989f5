"""The later waves of the water, which the client plays in turn after the first."""

from functools import partial

from art import terrain
from art.sheet import Entry
from art.sheets.ground import WILD, tiles


def sprites() -> dict[str, Entry]:
    return {
        f"ground.{painter.__name__}@wave{wave}": tiles(partial(painter, wave=wave), WILD, 4)
        for painter in (terrain.water, terrain.deep)
        for wave in (1, 2, 3)
    }
