"""The days that a limit covers: their seasons, hours and rain, and the periods that pool them."""

from itertools import groupby, pairwise

from farmtale_core import Game
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.game import date_at, weekday_at
from farmtale_core.api.packs import Condition
from farmtale_core.api.packs import conditions as c
from farmtale_core.tides import TideIs, height_at
from farmtale_sim.lab.limits.doors import shut_days

WEEK = 7
_FIRST_POOLS = (3, 4, 7)
_TIDE_STEP = 10 * MINUTE


class Timeline:
    """Days count from 0. After `single_days`, several of one season share a period."""

    def __init__(self, game: Game, days: int, single_days: int) -> None:
        pack, second = game.pack, game.state.second
        self.days, self._start = days, second % DAY
        self.dates = [date_at(pack.calendar, second + day * DAY) for day in range(days)]
        self._weekdays = [weekday_at(pack.calendar, second + day * DAY) for day in range(days)]
        self.periods: list[range] = []
        pools = [(_pool(day, single_days), self.dates[day].season) for day in range(days)]
        for _, group in groupby(range(days), pools.__getitem__):
            first, *rest = group
            self.periods.append(range(first, first + 1 + len(rest)))
        self.period_of = [n for n, period in enumerate(self.periods) for _ in period]
        wake_at, doze = pack.calendar.wake_at, pack.doze
        self.wakes_on_first_day = self._start < max(wake_at, doze.wake_at if doze else 0)
        self.full_day_ticks = DAY - (min(wake_at, doze.wake_at) - doze.at) % DAY if doze else DAY
        self.ticks = [min(self.full_day_ticks, DAY - self._start)]
        self.ticks += [self.full_day_ticks] * (days - 1)
        rain = pack.rain
        self.rain = [rain.percent.get(it.season, 0) / 100 if rain else 0 for it in self.dates]
        """The chance on each day."""
        self.rain[0] = float(bool(rain and game.state.weather == rain.weather))
        self._tides: dict[int, list[int]] = {}
        self._allowed: dict[str, list[int]] = {}
        self._game, self._shut = game, dict[str, set[int]]()

    def allowed(self, when: tuple[Condition, ...]) -> list[int]:
        """The days on which the calendar lets all of these hold."""
        if (key := repr(when)) not in self._allowed:
            days = range(self.days)
            self._allowed[key] = [d for d in days if False not in (self._on(it, d) for it in when)]
        return self._allowed[key]

    def ticks_of(self, window: c.TimeIs | TideIs, day: int) -> int:
        """For how much of that day it holds, or a little more."""
        if isinstance(window, c.TimeIs):
            return (window.until - window.time) % DAY or DAY
        if day not in self._tides:
            midnight = self._game.state.second - self._start + day * DAY
            seconds = range(midnight, midnight + DAY + 1, _TIDE_STEP)
            self._tides[day] = [height_at(self._game.pack, it) for it in seconds]
        least, most = window.tide.at_least or 0, window.tide.at_most
        return _TIDE_STEP * sum(
            max(ends) + 1 >= least and (most is None or min(ends) - 1 <= most)
            for ends in pairwise(self._tides[day])
        )

    def _on(self, condition: Condition, day: int) -> bool | None:
        """Whether it holds all that day, or None if it may hold for some of it."""
        match condition:
            case c.WeekdayIs(weekday):
                return weekday == self._weekdays[day]
            case c.DateIs(parts):
                wanted = (parts.year, parts.season, parts.month, parts.day)
                return all(a in (None, b) for a, b in zip(wanted, self.dates[day], strict=True))
            case c.TimeIs(opens) if not day and opens < self._start:
                return None if condition.covers(self._start) else False
            case TideIs():
                return None if self.ticks_of(condition, day) else False
            case c.DoorIsOpen(door):
                if door not in self._shut:
                    self._shut[door] = set()  # for a door that opens on a condition about itself
                    self._shut[door] = shut_days(self._game, door, self.days, self.allowed)
                return False if day in self._shut[door] else None
            case c.Not(inner):
                return None if (holds := self._on(inner, day)) is None else not holds
            case c.AnyOf(ways):
                answers = {self._on(it, day) for it in ways}
                return True if True in answers else None if None in answers else False
        return None


def _pool(day: int, single_days: int) -> int:
    """The first day of its period. Periods lengthen to a fortnight as gold stops being short."""
    if (weeks_on := (day - single_days) // WEEK) < 0:
        return day
    if weeks_on < len(_FIRST_POOLS):
        return day - day % WEEK % _FIRST_POOLS[weeks_on]
    return day - day % (2 * WEEK)
