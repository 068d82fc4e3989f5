"""Solving a programme with HiGHS."""

from collections import defaultdict
from collections.abc import Mapping
from math import inf

import attrs

from farmtale_core import BadInput
from farmtale_sim.lab.limits.programme import Programme, Row, Solution
from farmtale_sim.lab.limits.weather import Share, Skies

_TINY, _NUDGE = 1e-7, 1e-5
_PRIMAL = 4
"""The simplex method that suits a plan which is still possible, and only no longer the best."""


class Unbounded(Exception):
    """Some activities together make gold from nothing."""


class Solver:
    """It starts from its last answer, so that solving again with other profits costs little."""

    def __init__(self, programme: Programme) -> None:
        import numpy as np
        from highspy import Highs

        self._activities, self._rows = programme.activities, dict[Share, int]()
        self._skies = Skies(programme)
        self._numbers = list[int | None]()
        rows, values, starts = list[int](), list[float](), list[int]()
        for it in self._skies.columns():
            self._numbers.append(it.activity)
            starts.append(len(rows))
            rows += [self._rows.setdefault(row, len(self._rows)) for row in it.flows]
            values += it.flows.values()
        self._highs = highs = Highs()  # type: ignore[no-untyped-call]
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("solver", "ipx")
        least = np.array(
            [-programme.given.get(it[0], 0) * self._skies.part(it) for it in self._rows]
        )
        none, zeros = np.array([], np.int32), np.zeros(len(starts))
        highs.addRows(len(least), least, np.full(len(least), inf), 0, none, none, np.zeros(0))
        matrix = np.array(starts, np.int32), np.array(rows, np.int32), np.array(values)
        highs.addCols(len(starts), zeros, zeros, zeros + inf, len(rows), *matrix)

    def solve(self, losses: Mapping[int, float] = {}) -> Solution:
        """The most profit, if the activities that have these numbers make so much less each."""
        import numpy as np
        from highspy import HighsModelStatus as Status

        highs, activities = self._highs, list(self._activities)
        for number, loss in losses.items():
            activities[number] = attrs.evolve(it := activities[number], profit=it.profit - loss)
        each = [_NUDGE * it.reluctant - it.profit for it in activities]
        costs = np.array([0 if number is None else each[number] for number in self._numbers])
        highs.changeColsCost(len(costs), np.arange(len(costs), dtype=np.int32), costs)
        highs.run()
        highs.setOptionValue("solver", "simplex")
        highs.setOptionValue("simplex_strategy", _PRIMAL)
        if (status := highs.getModelStatus()) in (Status.kUnbounded, Status.kUnboundedOrInfeasible):
            raise Unbounded
        if status != Status.kOptimal:
            cause = highs.modelStatusToString(status)
            raise BadInput(f"the solver could not work with this pack's numbers: {cause}")
        found = highs.getSolution()
        done, prices = defaultdict[int, float](float), defaultdict[Row, float](float)
        for column, level in zip(self._numbers, found.col_value, strict=True):
            if column is not None:
                done[column] += level
        for share, price in zip(self._rows, found.row_dual, strict=True):
            prices[share[0]] += price * self._skies.part(share)
        levels = [(activities[number], level) for number, level in done.items()]
        return Solution(
            sum(it.profit * level for it, level in levels),
            [(it, level) for it, level in levels if level > _TINY],
            {row: price for row, price in prices.items() if price > _TINY},
        )
