"""The linear programme: how often to begin each option in each period, to end with the most gold.

Its dual values say what one more of each resource would be worth.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf

import attrs

from farmtale_core.trade import BUYING
from farmtale_sim.bots.planning.periods import Periods
from farmtale_sim.bots.work.outlook import GOLD, GROWING, Option, Outlook

_SHOPPING_AHEAD_DAYS = 5
"""Beyond these, what can only be bought is taken to be bought when it is needed. A small plan
takes that only of what is sold every day."""
_INTEREST = 2e-4
"""A day, on gold in hand. It only breaks ties, in favour of selling early and buying late."""
_COARSE_INTEREST = 1.5e-3
"""Long periods flatter the future, so that without this it would put off work and hoard goods."""
_NOTHING = 1e-7

Cell = tuple[str, int]
"""A resource in a period."""
Counts = Mapping[tuple[Option, int], tuple[float, float]]
"""The least and the most of some options to begin on some days."""


@attrs.frozen
class Plan:
    programme: "Programme"
    worth: float
    begun: dict[Option, list[tuple[int, int, float]]]
    """How many, by period and day."""
    prices: dict[Cell, float]
    """In gold of the last day."""
    kept: dict[Cell, float]
    """What is left of each item as a period ends."""

    @property
    def periods(self) -> Periods:
        return self.programme.periods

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

    def cost(self, option: Option) -> float:
        """What beginning one today uses up, at these prices."""
        uses = self.periods.uses(option, 0, 0)
        return sum(amount * self.price(name, n) for name, n, amount in uses if amount > 0)

    def gain(self, option: Option, period: int, day: int) -> float:
        """What beginning one more would gain, at these prices."""
        uses = self.periods.uses(option, period, day)
        return -sum(amount * self.prices.get((name, n), 0) for name, n, amount in uses)


def solve(
    outlook: Outlook, options: Sequence[Option], periods: Periods | None = None
) -> Plan | None:
    """The best plan. None if there is none, as when gold can be made from nothing."""
    return Programme(outlook, options, periods or Periods(outlook, len(options))).best({})


class Programme:
    """A row for each resource in each period, and a column for each thing that could be done."""

    def __init__(self, outlook: Outlook, options: Sequence[Option], periods: Periods) -> None:
        import numpy as np  # these are slow to import, and only this bot needs them
        from scipy.sparse import csc_array

        self.options, self.periods, self._first_rows = options, periods, dict[str, int]()
        self._rows, self._columns, self._values = list[int](), list[int](), list[float]()
        self._gains, self._limits = list[float](), defaultdict[int, float](float)
        self._starts = list[tuple[Option, int, int]]()
        """For each of the first columns: the option that it begins, the period and the day."""
        self._carrying = dict[Cell, int]()
        self._add_options(options)
        self._add_keeping(outlook, options)
        self._add_column([(GOLD, len(periods.spans) - 1, 1)], 1)
        self._add_what_there_is(outlook)
        self._there_is = np.zeros(len(self._first_rows) * len(periods.spans))
        self._there_is[list(self._limits)] = np.maximum(0, list(self._limits.values()))
        shape = len(self._there_is), len(self._gains)
        self._matrix = csc_array((self._values, (self._rows, self._columns)), shape=shape)

    def best(self, counts: Counts) -> Plan | None:
        """The best plan that keeps to these counts, if there is one."""
        import numpy as np
        from scipy.optimize import linprog

        bounds = np.full((len(self._gains), 2), (0, inf))
        for column, (option, _, day) in enumerate(self._starts) if counts else ():
            if (option, day) in counts:
                bounds[column] = counts[option, day]
        costs = -np.array(self._gains)
        result = linprog(costs, self._matrix, self._there_is, bounds=bounds, method="highs-ds")
        if not result.success:
            return None
        amounts, duals = result.x.tolist(), (-result.ineqlin.marginals).tolist()
        begun: dict[Option, list[tuple[int, int, float]]] = {}
        for (option, period, day), amount in zip(self._starts, amounts, strict=False):
            if amount > _NOTHING:
                begun.setdefault(option, []).append((period, day, amount))
        rows, periods = self._first_rows.items(), range(len(self.periods.spans))
        prices = {(name, n): duals[first + n] for name, first in rows for n in periods}
        kept = {cell: amounts[column] for cell, column in self._carrying.items()}
        return Plan(self, -result.fun, begun, prices, kept)

    def _row(self, name: str) -> int:
        """That of a resource's first period."""
        return self._first_rows.setdefault(name, len(self._first_rows) * len(self.periods.spans))

    def _add_column(self, uses: Sequence[tuple[str, int, float]], gain: float) -> None:
        first_rows = self._first_rows
        self._rows.extend([(first_rows.get(name) or self._row(name)) + n for name, n, _ in uses])
        self._values.extend([amount for *_, amount in uses])
        self._columns.extend([len(self._gains)] * len(uses))
        self._gains.append(gain)

    def _add_options(self, options: Sequence[Option]) -> None:
        for number, option in enumerate(options):
            for period, day in self.periods.first_days(option):
                uses = self.periods.uses(option, period, day)
                if option.most < inf:
                    uses.append((f"most {number}", 0, 1))
                    self._limits[self._row(f"most {number}")] = option.most
                reward = option.reward(day) if option.reward else 0
                self._add_column(uses, reward - option.penalty)
                self._starts.append((option, period, day))

    def _add_keeping(self, outlook: Outlook, options: Sequence[Option]) -> None:
        """Gold and goods can be carried from each period to the next."""
        stocks = {it.resource for option in options for it in option.flows if it.amount < 0}
        stocks = {it for it in stocks if not it.startswith(GROWING)} | {GOLD}
        own = {it.resource for it in outlook.arrivals} | {GOLD}
        for option in options:
            is_buying = option.ways and option.ways[0].kind == BUYING
            if not is_buying or (outlook.is_small and not all((option.days or ())[1:])):
                own.update(it.resource for it in option.flows if it.amount > 0)
        rate = _COARSE_INTEREST if self.periods.is_coarse else _INTEREST
        for name in sorted(stocks):
            for period, (start, end) in enumerate(self.periods.spans[:-1]):
                interest = rate * (end - start) if name == GOLD else 0
                if name in own or start < _SHOPPING_AHEAD_DAYS:
                    self._carrying[name, period] = len(self._gains)
                    self._add_column([(name, period, 1), (name, period + 1, -1)], interest)

    def _add_what_there_is(self, outlook: Outlook) -> None:
        for name, amount, day in outlook.arrivals:
            for period, part in self.periods.shares(day):
                self._limits[self._row(name) + period] += amount * part
        for name, holds in outlook.room.items():
            for hold in holds if name in self._first_rows else ():
                for period, part in self.periods.overlaps(hold.day, hold.days):
                    self._limits[self._row(name) + period] += hold.amount * part
