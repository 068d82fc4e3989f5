"""The almanac's tide table: each low water, the moon, and when the ways over the flats are open."""

from collections.abc import Iterator

from farmtale_client.framework.pages import DayEntry
from farmtale_client.systems.tides.times import bare_during, ways
from farmtale_core import Pack
from farmtale_core.api.data import DAY
from farmtale_core.tides import cycle_at, lows_on, moon_at, tide_of
from farmtale_presentation.words import Words, hour_and_minute

DEPTHS = ("lowest", "low", "slight")
FULL = 4


def tide_table(words: Words, pack: Pack, days: range) -> Iterator[DayEntry]:
    """A way that every low bares is noted under each. A rarer one has a line of its own."""
    if not (tide := tide_of(pack)):
        return
    named, spread = list(ways(words, pack)), tide.highest_low - tide.lowest_low + 1
    key, springs = words.say("almanac-moon-key"), words.say("almanac-spring-tides")
    for day in days:
        lows, moon = lows_on(pack, day), moon_at(pack, day * DAY + DAY // 2)
        if day * 2 % tide.moon_days < 2:
            name = words.say("almanac-full-moon" if moon >= FULL - 1 else "almanac-new-moon")
            yield DayEntry(day, f"ui.moon_{moon}", name, springs, routine=True, key=key)
        for low in lows:
            depth = DEPTHS[(low.height - tide.lowest_low) * len(DEPTHS) // spread]
            text = words.say(f"almanac-low.{depth}", time=hour_and_minute(low.second))
            usual = (it for it in named if it[1] > tide.highest_low)
            notes = (f"{way} {_hours(pack, low.second, mark)}" for way, mark in usual)
            yield DayEntry(day, "ui.wave", text, next(notes, ""), routine=True)
        for way, mark in (it for it in named if it[1] <= tide.highest_low):
            if spans := [_hours(pack, it.second, mark) for it in lows if it.height < mark]:
                text = words.say("almanac-way-open", way=way)
                yield DayEntry(day, "ui.wave", text, "  ".join(spans), routine=True)


def _hours(pack: Pack, low: int, mark: int) -> str:
    bare = bare_during(pack, cycle_at(pack, low), mark)
    return f"{hour_and_minute(bare.start)}–{hour_and_minute(bare.stop)}"
