"""Rain in whole days: a programme with a plan for each sky that a player can be under.

A player knows today's weather and, from the almanac if there is one, tomorrow's. Their farm also
shows whether they have lately been lucky with the rain. So each day is written once for each such
sky, in the share of games that have it. A wet day's spare hours and energy then do nothing for a
dry one, nor a wet spell's growth for a drought. What is handed on to a later day is shared among
its skies by their chances, since nobody can tell which will come. Any way of playing fits this on
average.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from farmtale_sim.lab.limits.programme import Activity, Programme, Row


class Sky(NamedTuple):
    is_lucky: bool
    """A wet day makes it so, until a dry one on which rain was due. Any memory of past weather
    would give a true limit. This one is short, and lowers it more than a count of wet days does."""
    wet: tuple[bool, ...]
    """Today, and on each further day that can be seen."""


Share = tuple[Row, Sky | None]
"""With None, under all skies together."""


class Column(NamedTuple):
    activity: int | None
    """Its number. None only moves a resource from one sky to all."""
    flows: dict[Share, float]


class Skies:
    def __init__(self, programme: Programme) -> None:
        self._programme, self._rain = programme, programme.rain
        self._usual = [round(it) for it in accumulate(self._rain, initial=0.0)]
        """How many wet days come before each day, on average. Rain is due where this rises."""
        self._chances = cache(self._chances_of)
        flows = ((it.period, row) for it in programme.activities for row in it.flows)
        self._common = {row for day, row in flows if row[1] < day} if self._rain else set()
        """Tallies over the whole run, and hours that are already those of one weather."""
        self._common.update(row for row in programme.given if row[0].kind == "hours")

    def part(self, share: Share) -> float:
        """Of what the player is given of its resource."""
        row, sky = share
        if not self._rain or row in self._common:
            return 1
        return self._on(row[1])[sky] if sky else 0

    def columns(self) -> Iterator[Column]:
        drawn_on = dict[Row, None]()
        for number, it in enumerate(self._programme.activities):
            for sky in self._on(it.period) if self._rain else [None]:
                if not sky or it.in_rain in (None, sky.wet[0]):
                    yield Column(number, self._flows(it, sky, drawn_on))
        for row in drawn_on:
            for sky in self._on(row[1]):
                yield Column(None, {(row, sky): -1, (row, None): 1})

    def _flows(
        self, it: Activity, sky: Sky | None, drawn_on: dict[Row, None]
    ) -> dict[Share, float]:
        """What it takes from a later day may come from any of that day's skies."""
        found = defaultdict[Share, float](float)
        for row, amount in it.flows.items():
            if not sky or row in self._common:
                found[row, None] += amount
            elif amount < 0 and row[1] > it.period:
                found[row, None] += amount
                drawn_on[row] = None
            else:
                for later, chance in self._chances(row[1], it.period, sky).items():
                    found[row, later] += amount * chance
        return found

    def _on(self, day: int) -> dict[Sky, float]:
        """The chance of each sky, starting from dry days before the first."""
        seen = self._programme.days_seen
        return self._chances(day, -seen, Sky(False, (False,) * seen))

    def _chances_of(self, day: int, since: int, then: Sky) -> dict[Sky, float]:
        """Of each sky on a day, given the one on an earlier day."""
        if day == since:
            return {then: 1}
        found, furthest = defaultdict[Sky, float](float), day + len(then.wet) - 1
        rain = self._rain[furthest] if furthest < len(self._rain) else 0
        was_due = day > 0 and self._usual[day] > self._usual[day - 1]
        for sky, chance in self._chances(day - 1, since, then).items():
            is_lucky = sky.is_lucky + sky.wet[0] > was_due
            for is_wet, share in ((False, 1 - rain), (True, rain)):
                if share:
                    found[Sky(is_lucky, (*sky.wet[1:], is_wet))] += chance * share
        return found
