"""The later waves of the water, which the client plays in turn after the first."""

from functools import partial

from art.entry import Entry
from art.ground.autotile import WILD, tiles
from art.ground.water import deep, water


def sprites() -> dict[str, Entry]:
    return {
        f"ground.{painter.__name__}@wave{wave}": tiles(partial(painter, wave=wave), WILD, 4)
        for painter in (water, deep)
        for wave in (1, 2, 3)
    }
