"""When something will be possible, as far as a player can tell from the calendar and shop doors."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from farmtale_core import Game, Pack
from farmtale_core.api.data import DAY
from farmtale_core.api.game import date_at
from farmtale_core.api.packs import Condition, leaves, per_pack, steps
from farmtale_core.api.packs import conditions as c
from farmtale_core.api.story import all_hold

WEEK_DAYS = 7
When = tuple[Condition, ...]


class Window(NamedTuple):
    """In the calendar's seconds."""

    opens: int
    closes: int


def _is_date(it: c.DateIs, pack: Pack, second: int) -> bool:
    date = date_at(pack.calendar, second)
    return all(getattr(it.date, part) in (None, getattr(date, part)) for part in date._fields)


def _is_weekday(it: c.WeekdayIs, pack: Pack, second: int) -> bool:
    days = pack.calendar.weekdays
    return days[second // DAY % len(days)] == it.weekday


def _is_unlocked(it: c.DoorIsOpen, pack: Pack, second: int) -> bool:
    def due(whens: list[When]) -> bool:
        return any(all(_holds(part, pack, second) for part in when) for when in whens)

    shutting, opening = _timed_doors(pack)[it.door_open]
    return due(opening) and not due(shutting)


BY_CALENDAR: dict[type, Callable[[Any, Pack, int], bool]] = {
    c.TimeIs: lambda it, _, second: it.covers(second),
    c.DateIs: _is_date,
    c.WeekdayIs: _is_weekday,
}
"""The conditions that can be foreseen. Any other is taken to stay as it is now."""


def _holds(it: Condition, pack: Pack, second: int) -> bool:
    match it:
        case c.Not(inner):
            return not _holds(inner, pack, second)
        case c.AnyOf(parts):
            return any(_holds(part, pack, second) for part in parts)
        case c.DoorIsOpen():
            return _is_unlocked(it, pack, second)
    return BY_CALENDAR[type(it)](it, pack, second)


@per_pack
def _timed_doors(pack: Pack) -> dict[str, tuple[list[When], list[When]]]:
    """For each door that chains both shut and open by the calendar, when they do each."""
    found: dict[str, tuple[list[When], list[When]]] = {}
    for chain in pack.chains.values():
        if all(type(it) in BY_CALENDAR for it in leaves(chain.when)):
            for step in chain.steps:
                if isinstance(step, steps.SetDoor):
                    shutting, opening = found.setdefault(step.door, ([], []))
                    (opening if step.open else shutting).append(chain.when)
    return {door: whens for door, whens in found.items() if all(whens)}


class Timetable:
    """Some conditions, with what the calendar decides set apart from the rest."""

    def __init__(self, pack: Pack, when: When) -> None:
        doors = _timed_doors(pack)

        def is_timed(it: Condition) -> bool:
            return type(it) in BY_CALENDAR or (
                isinstance(it, c.DoorIsOpen) and it.door_open in doors
            )

        self.pack = pack
        self.timed = tuple(it for it in when if all(map(is_timed, leaves((it,)))))
        self.others = tuple(it for it in when if it not in self.timed)
        parts = leaves(self.timed)
        for door in [it.door_open for it in parts if isinstance(it, c.DoorIsOpen)]:
            parts += [it for whens in doors[door] for its in whens for it in leaves(its)]
        times = (t for it in parts if isinstance(it, c.TimeIs) for t in (it.time, it.until))
        self._changes_at = sorted({0, *times})
        self._windows: dict[int, list[Window]] = {}

    def is_known(self, game: Game) -> bool:
        """Whether all holds but what the calendar decides."""
        return all_hold(self.others, game.world)

    def windows(self, day: int) -> list[Window]:
        """When it is open on one day of the calendar, counted from its first."""
        if day not in self._windows:
            found = self._windows[day] = []
            times = [day * DAY + time for time in (*self._changes_at, DAY)]
            for start, end in pairwise(times):
                if all(_holds(it, self.pack, start) for it in self.timed):
                    joins = found and found[-1].closes == start
                    found.append(Window(found.pop().opens if joins else start, end))
        return self._windows[day]

    def between(self, start: int, end: int) -> Window | None:
        """The first window that is open at some time from one second up to another."""
        if not self.timed:
            return Window(0, end + DAY) if start < end else None
        windows = self.windows(start // DAY) if start < end else ()
        return next((it for it in windows if it.opens < end and it.closes > start), None)


def timetable(pack: Pack, when: When) -> Timetable:
    known = _timetables(pack)
    if (name := repr(when)) not in known:  # some conditions cannot be hashed
        known[name] = Timetable(pack, when)
    return known[name]


def confined_to(when: When) -> str:
    """The level in which the player must be, or "" for any."""
    return next((it.in_level for it in when if isinstance(it, c.InLevel)), "")


def timetable_there(pack: Pack, when: When) -> Timetable:
    """The timetable for a player who goes to whatever level these conditions ask for."""
    return timetable(pack, tuple(it for it in when if not isinstance(it, c.InLevel)))


@per_pack
def _timetables(_: Pack) -> dict[str, Timetable]:
    return {}
