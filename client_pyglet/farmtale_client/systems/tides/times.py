"""When the water comes and goes, as the HUD and the almanac tell it."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from farmtale_core import Pack
from farmtale_core.api.data import MINUTE
from farmtale_core.api.game import World
from farmtale_core.api.packs import Spot
from farmtale_core.tides import (
    HIGH_WATER,
    cycle_at,
    height_at,
    low_water,
    tidal_levels,
    tide_of,
    within_reach_below,
)
from farmtale_presentation.words import Words

WARNING_MINUTES = 40


class Closing(NamedTuple):
    mark: int
    minutes: int


def closing_soon(world: World) -> Closing | None:
    """If the water is about to reach the player, or to cut them off."""
    pack, player, now = world.pack, world.player, world.state.second
    if player.level not in tidal_levels(pack):
        return None
    mark = within_reach_below(pack, Spot(player.level, *player.tile))
    if mark > HIGH_WATER or now not in (bare := bare_during(pack, cycle_at(pack, now), mark)):
        return None
    minutes = -(-(bare.stop - now) // MINUTE)
    return Closing(mark, minutes) if minutes <= WARNING_MINUTES else None


@lru_cache(maxsize=1024)
def bare_during(pack: Pack, cycle: int, mark: int) -> range:
    """The seconds round that low water in which the water is below the mark."""
    tide, low = tide_of(pack), low_water(pack, cycle).second
    assert tide
    after = range(low, low + tide.minutes_between_lows // 2 * MINUTE, MINUTE)
    minutes = bisect_left(after, mark, key=lambda it: height_at(pack, it))
    return range(low - (minutes - 1) * MINUTE, low + minutes * MINUTE)


def ways(words: Words, pack: Pack) -> Iterator[tuple[str, int]]:
    """The names and marks of the tidal terrains that have a text `tide-way-TERRAIN`."""
    for terrain, mark in tide.ground.items() if (tide := tide_of(pack)) else ():
        if name := words.find(f"tide-way-{terrain}"):
            yield name, mark
