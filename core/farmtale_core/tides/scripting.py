"""The tide, which anyone can look up in the almanac."""

from functools import lru_cache
from typing import Self

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.kinds import MINUTE
from farmtale_core.tides.tables import tide_of
from farmtale_core.tides.water import cycle_at, height_at, low_water


@frozen
class TideSeen:
    height: int
    rising: bool
    minutes_to_low: int

    def __str__(self) -> str:
        way = "rising" if self.rising else "falling"
        return f"{self.height} and {way}, low in {self.minutes_to_low} minutes"


@define
class Tides(Sight):
    gauges = ("tide", "minutes_to_low_tide")
    tide: TideSeen | None

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        return cls(_tide_at(world.pack, world.state.second // MINUTE))

    def readings(self) -> dict[str, float]:
        it = self.tide
        return {"tide": it.height, "minutes_to_low_tide": it.minutes_to_low} if it else {}


@lru_cache(maxsize=1)
def _tide_at(pack: Pack, minute: int) -> TideSeen | None:
    if not tide_of(pack):
        return None
    second = minute * MINUTE
    low = low_water(pack, cycle := cycle_at(pack, second)).second
    rising = second >= low
    low = low_water(pack, cycle + 1).second if rising else low
    return TideSeen(height_at(pack, second), rising, (low - second) // MINUTE)
