"""The linear programme: how often to begin each option in each period, to end with the most gold.

The first periods are single days and later ones grow longer, since only today's plan is carried
out. Its dual values say what one more of each resource would be worth.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import inf

import attrs

from farmtale_core.trade import BUYING
from farmtale_sim.bots.opening import WEEK_DAYS
from farmtale_sim.bots.work.outlook import GOLD, GROWING, Option, Outlook

_LENGTHS = {
    45: (*[1] * 28, *[2] * 7, 7, 7, 14),
    90: (*[1] * 8, 2, 2, 2, 3, 3, 4, 4, 7, 7, 14),
    inf: (1, 1, 2, 3, 5, 8, 14, 14, 28),
}
"""Of the periods, by the most options. The last length repeats."""
_SHOPPING_AHEAD_DAYS = 5
"""Beyond these, what can only be bought is taken to be bought when it is needed."""
_INTEREST = 2e-4
"""A day, on gold in hand. It only breaks ties, in favour of selling early and buying late."""
_COARSE_INTEREST = 1.5e-3
"""Long periods flatter the future, so that without this it would put off work and hoard goods."""
_NOTHING = 1e-7

Cell = tuple[str, int]
"""A resource in a period."""


class Periods:
    def __init__(self, outlook: Outlook, options: int) -> None:
        """No period spans two seasons, and the last day is a period of its own."""
        seasons, self.days = outlook.seasons, outlook.days
        breaks = [day for day in range(1, self.days) if seasons[day] != seasons[day - 1]]
        breaks += [self.days - 1, self.days]
        most = min(it for it in _LENGTHS if options <= it or outlook.is_small)
        self.is_coarse, self.starts, lengths = most == inf, [0], iter(_LENGTHS[most])
        while (day := self.starts[-1]) < self.days:
            length, gap = (
                next(lengths, _LENGTHS[most][-1]),
                min(it for it in breaks if it > day) - day,
            )
            if outlook.is_small and length > 1:  # so that they stay the same from plan to plan
                self.starts.append(day + (gap % WEEK_DAYS or WEEK_DAYS))
            else:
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


@attrs.frozen
class Plan:
    periods: Periods
    worth: float
    begun: dict[Option, list[tuple[int, int, float]]]
    """How many, by period and day."""
    prices: dict[Cell, float]
    """In gold of the last day."""
    kept: dict[Cell, float]
    """What is left of each item as a period ends."""

    def within(self, option: Option, days: int) -> float:
        return sum(count for _, day, count in self.begun.get(option, ()) if day < days)

    def price(self, resource: str, period: int = 0) -> float:
        return self.prices.get((resource, period), 0)

    def used(self, resource: str, day: int) -> float:
        """How much of a daily resource the plan uses on that day, as the mean of its period."""
        period = bisect_right(self.periods.starts, day) - 1
        total = sum(
            amount * count
            for it, starts in self.begun.items()
            for n, first, count in starts
            for name, at, amount in (self.periods.uses(it, n, first) if n <= period else ())
            if (name, at) == (resource, period)
        )
        return total / len(range(*self.periods.spans[period]))

    def gain(self, option: Option, period: int, day: int) -> float:
        """What beginning one more would gain, at these prices."""
        uses = self.periods.uses(option, period, day)
        return -sum(amount * self.prices.get((name, n), 0) for name, n, amount in uses)


def solve(
    outlook: Outlook, options: Sequence[Option], periods: Periods | None = None
) -> Plan | None:
    """The best plan. None if there is none, as when gold can be made from nothing."""
    import numpy as np  # these are slow to import, and only this bot needs them
    from scipy.optimize import linprog
    from scipy.sparse import csc_array

    periods, first_rows = periods or Periods(outlook, len(options)), dict[str, int]()
    count = len(periods.spans)
    rows, columns, values = list[int](), list[int](), list[float]()
    gains, starts = list[float](), list[tuple[Option, int, int]]()
    limits = defaultdict[int, float](float)

    def row(name: str) -> int:
        return first_rows.setdefault(name, len(first_rows) * count)

    def add_column(uses: Sequence[tuple[str, int, float]], gain: float) -> None:
        rows.extend([(first_rows.get(name) or row(name)) + n for name, n, _ in uses])
        values.extend([amount for *_, amount in uses])
        columns.extend([len(gains)] * len(uses))
        gains.append(gain)

    for number, option in enumerate(options):
        for period, day in periods.first_days(option):
            uses = periods.uses(option, period, day)
            if option.most < inf:
                uses.append((f"most {number}", 0, 1))
                limits[row(f"most {number}")] = option.most
            add_column(uses, option.reward(day) if option.reward else 0)
            starts.append((option, period, day))
    stocks = {it.resource for option in options for it in option.flows if it.amount < 0} | {GOLD}
    stocks -= {it for it in stocks if it.startswith(GROWING)}
    own = {it.resource for it in outlook.arrivals} | {GOLD}
    for option in (it for it in options if not (it.ways and it.ways[0].kind == BUYING)):
        own.update(it.resource for it in option.flows if it.amount > 0)
    carrying, rate = {}, _COARSE_INTEREST if periods.is_coarse else _INTEREST
    for name in sorted(stocks):
        for period, (start, end) in enumerate(periods.spans[:-1]):
            interest = rate * (end - start) if name == GOLD else 0
            if name in own or start < _SHOPPING_AHEAD_DAYS:
                carrying[name, period] = len(gains)
                add_column([(name, period, 1), (name, period + 1, -1)], interest)
    add_column([(GOLD, count - 1, 1)], 1)
    for name, amount, day in outlook.arrivals:
        for period, part in periods.shares(day):
            limits[row(name) + period] += amount * part
    for name, holds in outlook.room.items():
        for hold in holds if name in first_rows else ():
            for period, part in periods.overlaps(hold.day, hold.days):
                limits[row(name) + period] += hold.amount * part

    bounds = np.zeros(len(first_rows) * count)
    bounds[list(limits)] = np.maximum(0, list(limits.values()))
    matrix = csc_array((values, (rows, columns)), shape=(len(bounds), len(gains)))
    result = linprog(-np.array(gains), matrix, bounds, method="highs-ds")
    if not result.success:
        return None
    amounts, duals = result.x.tolist(), (-result.ineqlin.marginals).tolist()
    begun: dict[Option, list[tuple[int, int, float]]] = {}
    for (option, period, day), amount in zip(starts, amounts, strict=False):
        if amount > _NOTHING:
            begun.setdefault(option, []).append((period, day, amount))
    prices = {
        (name, n): duals[first + n] for name, first in first_rows.items() for n in range(count)
    }
    kept = {cell: amounts[column] for cell, column in carrying.items()}
    return Plan(periods, -result.fun, begun, prices, kept)
