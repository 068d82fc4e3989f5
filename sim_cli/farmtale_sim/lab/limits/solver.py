"""Solving a programme with HiGHS."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf

import attrs
import numpy as np
from highspy import Highs
from highspy import HighsModelStatus as Status
from numpy.typing import NDArray

from farmtale_core import BadInput
from farmtale_sim.lab.limits.programme import Programme, Row, Solution, Unbounded
from farmtale_sim.lab.limits.weather import Column, Share, Skies

_TINY, _NUDGE = 1e-7, 1e-5
_LARGEST_COST = 1e6
"""HiGHS can mistake a programme with larger ones for unbounded."""
_PRIMAL = 4
"""The simplex method that suits a plan which is still possible, and only no longer the best."""


class Solver:
    """It starts from its last answer, so that solving again with other profits costs little."""

    def __init__(self, programme: Programme) -> None:
        self._activities, self._skies = programme.activities, Skies(programme)
        columns = list(self._skies.columns())
        self._numbers = [it.activity for it in columns]
        taken = (row for it in columns for row, amount in it.flows.items() if amount < 0)
        self._rows = {row: number for number, row in enumerate(dict.fromkeys(taken))}
        """Only what is taken can be overdrawn."""
        starts, rows, amounts = _matrix(columns, self._rows)
        self._units = np.exp(np.bincount(rows, np.log(abs(amounts))) / np.bincount(rows))
        """Each row's typical amount. Counted in these, ticks and hens are numbers of one size,
        which makes a large programme a fifth quicker to solve."""
        dearest = max((abs(it.profit) for it in self._activities), default=0)
        self._gold_unit = max(1, dearest / _LARGEST_COST)
        given = [programme.given.get(it[0], 0) * self._skies.part(it) for it in self._rows]
        least, zeros = -np.array(given) / self._units, np.zeros(len(columns))
        self._highs = highs = Highs()  # type: ignore[no-untyped-call]
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("solver", "ipx")
        none = np.array([], np.int32)
        highs.addRows(len(least), least, np.full(len(least), inf), 0, none, none, np.zeros(0))
        matrix = starts, rows, amounts / self._units[rows]
        highs.addCols(len(columns), zeros, zeros, zeros + inf, len(rows), *matrix)

    def solve(self, losses: Mapping[int, float] = {}) -> Solution:
        """The most profit, if the activities that have these numbers make so much less each."""
        activities = list(self._activities)
        for number, loss in losses.items():
            activities[number] = attrs.evolve(it := activities[number], profit=it.profit - loss)
        if not self._highs.getBasis().valid:  # the first method is slow to settle tiny differences
            self._minimise([-it.profit for it in activities])
        self._minimise([_NUDGE * it.tie_break_cost - it.profit for it in activities])
        found = self._highs.getSolution()
        done, prices = defaultdict[int, float](float), defaultdict[Row, float](float)
        for column, level in zip(self._numbers, found.col_value, strict=True):
            if column is not None:
                done[column] += level
        worths = np.array(found.row_dual) * self._gold_unit / self._units
        for share, price in zip(self._rows, worths.tolist(), strict=True):
            prices[share[0]] += price * self._skies.part(share)
        levels = [(activities[number], level) for number, level in done.items()]
        return Solution(
            sum(it.profit * level for it, level in levels),
            [(it, level) for it, level in levels if level > _TINY],
            {row: price for row, price in prices.items() if price > _TINY},
        )

    def _minimise(self, each: Sequence[float]) -> None:
        """By the interior point method at first, and from then on by the simplex method."""
        highs = self._highs
        costs = np.array([0 if number is None else each[number] for number in self._numbers])
        costs = costs / self._gold_unit
        highs.changeColsCost(len(costs), np.arange(len(costs), dtype=np.int32), costs)
        highs.run()
        if highs.getModelStatus() != Status.kOptimal:  # the simplex method can stall among ties
            highs.setOptionValue("solver", "ipx")
            highs.clearSolver()
            highs.run()
        highs.setOptionValue("solver", "simplex")
        highs.setOptionValue("simplex_strategy", _PRIMAL)
        if (status := highs.getModelStatus()) in (Status.kUnbounded, Status.kUnboundedOrInfeasible):
            raise Unbounded
        if status != Status.kOptimal:
            cause = highs.modelStatusToString(status)
            raise BadInput(f"the solver could not work with this pack's numbers: {cause}")


def _matrix(
    columns: Sequence[Column], numbers: Mapping[Share, int]
) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float64]]:
    """Where each column starts, and then the row and the amount of each entry."""
    starts, rows, amounts = list[int](), list[int](), list[float]()
    for it in columns:
        starts.append(len(rows))
        for row, amount in it.flows.items():
            if amount and (number := numbers.get(row)) is not None:
                rows.append(number)
                amounts.append(amount)
    return np.array(starts, np.int32), np.array(rows, np.int32), np.array(amounts, float)
