"""Dates: from the calendar's seconds to years, months and days, and back."""

from typing import NamedTuple

from farmtale_core.pack.numbers import Calendar, Hours
from farmtale_core.schema.kinds import DAY
from farmtale_core.schema.names import Season


class Date(NamedTuple):
    year: int
    season: Season
    month: int
    day: int


def date_at(calendar: Calendar, second: int) -> Date:
    year, day = divmod(second // DAY, sum(calendar.month_days))
    month = 0
    while day >= calendar.month_days[month]:
        day -= calendar.month_days[month]
        month += 1
    return Date(year + 1, calendar.month_seasons[month], month + 1, day + 1)


def second_at(calendar: Calendar, year: int, month: int, day: int, time: int) -> int:
    """A day past the month's end counts as its last."""
    months = calendar.month_days
    days = (year - 1) * sum(months) + sum(months[: month - 1]) + min(day, months[month - 1]) - 1
    return days * DAY + time


def next_time(second: int, time: int) -> int:
    """The first second after this one at which it is that time of day."""
    return second + (time - second - 1) % DAY + 1


def weekday_at(calendar: Calendar, second: int) -> str | None:
    days = calendar.weekdays
    return days[second // DAY % len(days)] if days else None


def is_within(calendar: Calendar, hours: Hours, second: int) -> bool:
    in_time = (second - hours.opens) % DAY < ((hours.closes - hours.opens) % DAY or DAY)
    return in_time and not (hours.closed_on and weekday_at(calendar, second) in hours.closed_on)
