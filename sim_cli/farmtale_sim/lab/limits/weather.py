"""Rain in whole days: a programme with a plan for each sky that a player can see.

A player knows today's weather and, from the almanac, tomorrow's. So each day is written once for
each of those skies, in the share of games that have it. A wet day's spare hours and energy then do
nothing for a dry one. What is handed on to a later day is shared among its skies by their chances,
since nobody can tell which will come. Any way of playing fits this on average.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from farmtale_sim.lab.limits.programme import Activity, Programme, Row

_DAYS_SEEN = 2
Sky = tuple[bool, ...]
"""Whether it rains, from a day on. With no days, it stands for all skies together."""
Share = tuple[Row, Sky]


class Column(NamedTuple):
    activity: int | None
    """Its number. None only moves a resource from one sky to all."""
    flows: dict[Share, float]


class Skies:
    def __init__(self, programme: Programme) -> None:
        self._programme, self._rain = programme, programme.rain
        self._shares = cache(self._shares_of)
        flows = ((it.period, row) for it in programme.activities for row in it.flows)
        self._common = {row for day, row in flows if row[1] < day} if self._rain else set()
        """Tallies over the whole run, and hours that are already those of one weather."""
        self._common.update(row for row in programme.given if row[0].kind == "hours")

    def part(self, share: Share) -> float:
        """Of what the player is given of its resource."""
        row, sky = share
        if not self._rain or row in self._common:
            return 1
        return _chance(self._rain[row[1] :], sky) if sky else 0

    def columns(self) -> Iterator[Column]:
        drawn_on = dict[Row, None]()
        for number, it in enumerate(self._programme.activities):
            for sky, _ in self._shares(it.period, ()):
                if it.in_rain is None or sky[0] == it.in_rain:
                    yield Column(number, self._flows(it, sky, drawn_on))
        for row in drawn_on:
            for sky, _ in self._shares(row[1], ()):
                yield Column(None, {(row, sky): -1, (row, ()): 1})

    def _flows(self, it: Activity, sky: Sky, drawn_on: dict[Row, None]) -> dict[Share, float]:
        """What it takes from a later day may come from any of that day's skies."""
        found = defaultdict[Share, float](float)
        for row, amount in it.flows.items():
            if not sky or row in self._common:
                found[row, ()] += amount
            elif amount < 0 and row[1] > it.period:
                found[row, ()] += amount
                drawn_on[row] = None
            else:
                for later, chance in self._shares(row[1], sky[row[1] - it.period :]):
                    found[row, later] += amount * chance
        return found

    def _shares_of(self, day: int, known: Sky) -> list[tuple[Sky, float]]:
        """That day's skies which begin as is known, each with its chance."""
        unknown = self._rain[day + len(known) : day + _DAYS_SEEN]
        rests = product((False, True), repeat=len(unknown))
        return [(known + it, chance) for it in rests if (chance := _chance(unknown, it))]


def _chance(rain: Sequence[float], sky: Sky) -> float:
    return prod(chance if wet else 1 - chance for chance, wet in zip(rain, sky, strict=False))
