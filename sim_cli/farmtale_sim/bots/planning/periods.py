"""The stretches of days that a plan is made of.

In a small pack each is one day. In a large one the later periods grow longer, which keeps the
programme small and loses little, since only today's plan is carried out.
"""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import chain, pairwise, repeat
from math import inf

from farmtale_sim.bots.work.outlook import Option, Outlook

_LENGTHS = {
    45: (*[1] * 28, *[2] * 7, 7, 7, 14),
    90: (*[1] * 8, 2, 2, 2, 3, 3, 4, 4, 7, 7, 14),
    inf: (1, 1, 2, 3, 5, 8, 14, 14, 28),
}
"""Of the periods, by the most options. The last length repeats."""


class Periods:
    def __init__(self, outlook: Outlook, options: int) -> None:
        """No period spans two seasons, and the last day is a period of its own."""
        seasons, self.days = outlook.seasons, outlook.days
        breaks = [day for day in range(1, self.days) if seasons[day] != seasons[day - 1]]
        breaks += [self.days - 1, self.days]
        most = min(it for it in _LENGTHS if options <= it)
        lengths = (1,) if outlook.is_small else _LENGTHS[most]
        self.is_coarse, self.starts = most == inf and not outlook.is_small, [0]
        for length in chain(lengths, repeat(lengths[-1])):
            if (day := self.starts[-1]) >= self.days:
                break
            gap = min(it for it in breaks if it > day) - day
            self.starts.append(day + (gap if gap < 1.5 * length else length))
        self.spans = list(pairwise(self.starts))
        self.shares, self.overlaps = cache(self._shares), cache(self._overlaps)

    def _shares(self, day: int) -> list[tuple[int, float]]:
        """What arrives within a period is shared between its start and the next one's."""
        if day >= self.days:
            return []
        period = bisect_right(self.starts, day) - 1
        start, end = self.spans[period]
        late = (day - start) / (end - start)
        return [(period, 1 - late), (period + 1, late)] if late else [(period, 1)]

    def _overlaps(self, day: float, days: float) -> list[tuple[int, float]]:
        parts = ((n, min(b, day + days) - max(a, day)) for n, (a, b) in enumerate(self.spans))
        return [(period, part) for period, part in parts if part > 0]

    def first_days(self, option: Option) -> Iterator[tuple[int, int]]:
        """Each period in which it can be begun, with the first day on which it can."""
        days = option.days
        for period, (start, end) in enumerate(self.spans):
            if days is None or days[start]:
                yield period, start
            elif True in (within := list(days[start:end])):
                yield period, start + within.index(True)

    def uses(self, option: Option, period: int, day: int) -> list[tuple[str, int, float]]:
        """How much of each resource it uses in each period, if it is begun on that day."""
        flows, holds = option.begun_on(day)
        found = [(name, period, -amount) for name, amount, after in flows if not after]
        for name, amount, after in flows:
            if after:
                found += [(name, n, -amount * part) for n, part in self.shares(day + after)]
        for name, amount, start, days in holds:
            if amount:
                found += [(name, n, amount * part) for n, part in self.overlaps(day + start, days)]
        return found
