"""The days that a limit covers: their seasons, hours and rain, and the periods that pool them."""

from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from farmtale_core import Game
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.game import date_at
from farmtale_core.api.packs import Condition
from farmtale_core.api.packs import conditions as c
from farmtale_core.api.story import read_ahead
from farmtale_sim.lab.limits.doors import shut_days

WEEK = 7
_FIRST_POOLS = (3, 4, 3, 4)
"""The lengths of the periods that follow the single days. Those after them are weeks."""
_ALL_DAY = (1 << DAY // MINUTE) - 1


class _Minutes(NamedTuple):
    """Of one day and one condition. Each is a bit, from midnight's up."""

    may_hold: int = _ALL_DAY
    may_fail: int = _ALL_DAY


class Timeline:
    """Days count from 0. After `single_days`, several of one season share a period."""

    def __init__(self, game: Game, days: int, single_days: int) -> None:
        pack, second = game.pack, game.state.second
        self.days, self._start = days, second % DAY
        self.dates = [date_at(pack.calendar, second + day * DAY) for day in range(days)]
        self.periods = self._periods(single_days)
        self.period_of = [n for n, period in enumerate(self.periods) for _ in period]
        wake_at, doze = pack.calendar.wake_at, pack.doze
        self.wakes_on_first_day = self._start < max(wake_at, doze.wake_at if doze else 0)
        self.earliest_waking = min(wake_at, doze.wake_at if doze else DAY)
        """The time of day."""
        asleep = (self.earliest_waking - doze.at) % DAY if doze else 0
        self.full_day_ticks = DAY - asleep
        self.ticks = [min(self.full_day_ticks, DAY - self._start)]
        self.ticks += [self.full_day_ticks] * (days - 1)
        night = _between(doze.at, doze.at + asleep) if doze else 0
        self._awake = _ALL_DAY & ~(night | night >> DAY // MINUTE)
        self.rain = [self._chance_of_rain(game, day) for day in range(days)]
        """The chance on each day."""
        self._game = game
        self._known: dict[str, list[_Minutes]] = {}
        self._allowed: dict[str, list[int]] = {}

    def period_with(self, day: int) -> range:
        return self.periods[self.period_of[day]]

    def is_pooled(self, day: int) -> bool:
        return len(self.period_with(day)) > 1

    def allowed(self, when: tuple[Condition, ...]) -> list[int]:
        """The days on which the calendar lets all of these hold."""
        if (key := repr(when)) not in self._allowed:
            self._allowed[key] = [day for day, it in enumerate(self._together(when)) if it]
        return self._allowed[key]

    def last_chance(self, when: tuple[Condition, ...]) -> int:
        """In seconds from the first day's midnight, when these may all hold for the last time."""
        days = enumerate(self._together(when))
        return max((day * DAY + it.bit_length() * MINUTE for day, it in days if it), default=0)

    def open_ticks(self, when: tuple[Condition, ...], overrun: float) -> list[float]:
        """By day, for how long these may all hold while the player is up, on average.

        Each spell of that counts `overrun` ticks longer.
        """
        found = []
        for day, minutes in enumerate(self._together(when)):
            minutes &= self._awake if day else _ALL_DAY
            spells = (minutes & ~(minutes << 1)).bit_count()
            chance = min((self._chance(it, day) for it in when), default=1)
            found.append(chance * (minutes.bit_count() * MINUTE + spells * overrun))
        return found

    def _periods(self, single_days: int) -> list[range]:
        found, lengths = [range(day, day + 1) for day in range(single_days)], iter(_FIRST_POOLS)
        while (first := found[-1].stop if found else 0) < self.days:
            days = range(first, min(self.days, first + next(lengths, WEEK)))
            turns = (day for day in days if self.dates[day].season != self.dates[first].season)
            found.append(range(first, next(turns, days.stop)))
        return found

    def _chance_of_rain(self, game: Game, day: int) -> float:
        rain, date = game.pack.rain, self.dates[day]
        if not rain or not day:
            return bool(rain and game.state.weather == rain.weather)
        dry = date.day in rain.dry_days.get(date.season, ())
        return 0 if dry else rain.percent.get(date.season, 0) / 100

    def _chance(self, condition: Condition, day: int) -> float:
        """That the day's weather lets it hold. Nothing that the player does bears on that."""
        rain = self._game.pack.rain
        match condition:
            case c.WeatherIs(weather) if rain and weather == rain.weather:
                return self.rain[day]
            case c.Not(c.WeatherIs(weather)) if rain and weather == rain.weather:
                return 1 - self.rain[day]
        return 1

    def _together(self, when: tuple[Condition, ...]) -> list[int]:
        """By day, the minutes in which all may hold."""
        played = [_between(self._start, DAY), *[_ALL_DAY] * (self.days - 1)]
        each = ([it.may_hold for it in self._minutes(condition)] for condition in when)
        return [reduce(and_, day) for day in zip(played, *each, strict=True)]

    def _minutes(self, condition: Condition) -> list[_Minutes]:
        if (key := repr(condition)) not in self._known:
            self._known[key] = [_Minutes()] * self.days  # also for a door that asks about itself
            match condition:
                case c.DoorIsOpen(door):
                    shut = shut_days(self._game, door, self.days, self.allowed)
                    self._known[key] = [
                        _Minutes(0) if day in shut else _Minutes() for day in range(self.days)
                    ]
                case c.Not(inner):
                    self._known[key] = [_Minutes(*it[::-1]) for it in self._minutes(inner)]
                case c.AnyOf(ways) if ways:
                    self._known[key] = [
                        _Minutes(
                            reduce(or_, (it.may_hold for it in day)),
                            reduce(and_, (it.may_fail for it in day)),
                        )
                        for day in zip(*map(self._minutes, ways), strict=True)
                    ]
                case _ if condition.is_timed:
                    self._known[key] = [self._read(condition, day) for day in range(self.days)]
        return self._known[key]

    def _read(self, condition: Condition, day: int) -> _Minutes:
        """Each reading says at which time of day to ask again."""
        midnight = self._game.state.second - self._start + day * DAY
        time, found = 0, {True: 0, False: 0}
        while time < DAY:
            reading = read_ahead(condition, self._game.world, midnight + time)
            turns = (at for event, _, at in reading.topics if not event and isinstance(at, int))
            until = min((at for at in turns if at > time), default=DAY)
            found[reading.holds] |= _between(time, until)
            time = until
        return _Minutes(found[True], found[False])


def _between(time: int, until: int) -> int:
    """The minutes that any second from the one up to the other lies in."""
    return (1 << -(-until // MINUTE)) - (1 << time // MINUTE)
