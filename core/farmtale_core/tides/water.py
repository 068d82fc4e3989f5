"""The height of the water: a function of the calendar alone, which changes by whole minutes."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from farmtale_core.pack.conditions import is_in_bounds, thresholds
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.clock import CalendarChanged
from farmtale_core.rules.readings import Reading, Topic
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY, MINUTE
from farmtale_core.tides.tables import HIGH_WATER, Tide, TideIs, TideIsRising, TideWillBe, tide_of

_DAY_MINUTES = DAY // MINUTE


class LowWater(NamedTuple):
    second: int
    height: int


def height_at(pack: Pack, second: int) -> int:
    """It eases from each low to `HIGH_WATER` and down to the next."""
    low = low_water(pack, cycle_at(pack, second))
    return _height_from(low, _tide(pack).minutes_between_lows // 2, second)


def _height_from(low: LowWater, half: int, second: int) -> int:
    """`half` is the minutes from a low to a high."""
    along = min(1000, abs(second // MINUTE - low.second // MINUTE) * 1000 // half)
    eased = along * along * (3000 - 2 * along) // 1_000_000
    return low.height + (HIGH_WATER - low.height) * eased // 1000


def is_rising(pack: Pack, second: int) -> bool:
    return second >= low_water(pack, cycle_at(pack, second)).second


def cycle_at(pack: Pack, second: int) -> int:
    """The number of the nearest low water. It goes up by one at each high water."""
    tide = _tide(pack)
    minutes = second // MINUTE - tide.first_low // MINUTE
    return (minutes + tide.minutes_between_lows // 2) // tide.minutes_between_lows


@lru_cache(maxsize=8)
def low_water(pack: Pack, cycle: int) -> LowWater:
    tide = _tide(pack)
    minute = tide.first_low // MINUTE + cycle * tide.minutes_between_lows
    fortnight = tide.moon_days * _DAY_MINUTES // 2
    nearness = abs(2 * (minute % fortnight) - fortnight)
    drop = (tide.highest_low - tide.lowest_low) * nearness // fortnight
    return LowWater(minute * MINUTE, tide.highest_low - drop)


def lows_on(pack: Pack, day: int) -> list[LowWater]:
    """On that day, counted from 0 at the start of year 1."""
    cycles = range(cycle_at(pack, day * DAY), cycle_at(pack, (day + 1) * DAY) + 1)
    return [low for it in cycles if (low := low_water(pack, it)).second // DAY == day]


def moon_at(pack: Pack, second: int) -> int:
    """In eighths: 0 is new, and 4 is full."""
    month = _tide(pack).moon_days * DAY
    return (second % month * 8 + month // 2) // month % 8


def next_turn(pack: Pack, second: int) -> int:
    """The first second after this one at which the water begins to rise or to fall."""
    cycle = cycle_at(pack, second)
    if (low := low_water(pack, cycle).second) > second:
        return low
    return low_water(pack, cycle + 1).second - _tide(pack).minutes_between_lows // 2 * MINUTE


def next_crossing(pack: Pack, second: int, marks: Sequence[int]) -> int:
    """When the water next reaches or falls below one of these rising marks, or else turns."""
    low, half = low_water(pack, cycle_at(pack, second)), _tide(pack).minutes_between_lows // 2

    def band(at: int) -> int:
        return bisect_right(marks, _height_from(low, half, at))

    minutes = range((second // MINUTE + 1) * MINUTE, next_turn(pack, second), MINUTE)
    now = band(second)
    return minutes.start + MINUTE * bisect_left(minutes, True, key=lambda at: band(at) != now)


def is_at_height(it: TideIs, world: World) -> bool:
    return is_in_bounds(height_at(world.pack, world.state.second), it.tide)


def read_height(it: TideIs, world: World, _: object) -> Reading:
    second = world.state.second
    height = height_at(world.pack, second)
    holds = is_in_bounds(height, it.tide)
    turn = next_crossing(world.pack, second, sorted(thresholds(it.tide)))
    return Reading(holds, height, _until(turn))


def read_ahead(it: TideWillBe, world: World, _: object) -> Reading:
    pack, marks = world.pack, sorted(thresholds(it.tide_ahead))
    second = now = world.state.second
    end = next_time(now, it.before)
    while second < end and not is_in_bounds(height_at(pack, second), it.tide_ahead):
        second = next_crossing(pack, second, marks)
    return Reading(second < end, second < end, _until(min(end, next_crossing(pack, now, marks))))


def read_direction(it: TideIsRising, world: World, _: object) -> Reading:
    rising = is_rising(world.pack, world.state.second)
    topics = _until(next_turn(world.pack, world.state.second))
    return Reading(rising == it.tide_rising, "rising" if rising else "falling", topics)


def _until(second: int) -> tuple[Topic, ...]:
    return (None, "", second % DAY), (CalendarChanged, "", None)


def _tide(pack: Pack) -> Tide:
    tide = tide_of(pack)
    assert tide
    return tide
