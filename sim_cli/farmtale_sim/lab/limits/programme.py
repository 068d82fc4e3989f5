"""A linear programme in which activities give and take resources, and none may be overdrawn."""

from collections import defaultdict
from collections.abc import Mapping
from math import inf
from typing import NamedTuple

import attrs

from farmtale_core import BadInput


class Resource(NamedTuple):
    kind: str
    name: str = ""
    day: int | None = None
    """Set for one that is counted by the day, even in a longer period."""


class Label(NamedTuple):
    """What an activity is called in a plan. Mere bookkeeping has none."""

    kind: str
    subject: str
    livelihood: str | None = None


Row = tuple[Resource, int]
"""A resource in one period."""


@attrs.frozen
class Activity:
    label: Label | None
    period: int
    profit: float
    flows: dict[Row, float]
    """What one unit of it gives; below 0, what it takes."""
    reluctant: int = 0
    """Of equally good plans, one that does less of it is chosen. This is its weight in that."""


@attrs.frozen
class Solution:
    profit: float
    levels: list[tuple[Activity, float]]
    """How much is done of each activity that is done at all."""
    prices: dict[Row, float]
    """What one more of each resource that binds would add."""


class Unbounded(Exception):
    """Some activities together make gold from nothing."""


_TINY, _NUDGE = 1e-7, 1e-5
_PRIMAL = 4
"""The simplex method that suits a plan which is still possible, and only no longer the best."""


@attrs.define
class Programme:
    activities: list[Activity] = attrs.Factory(list)
    given: dict[Row, float] = attrs.Factory(lambda: defaultdict(float))


class Solver:
    """It starts from its last answer, so that solving again with other profits costs little."""

    def __init__(self, programme: Programme) -> None:
        import numpy as np
        from highspy import Highs

        self._activities, self._rows = programme.activities, dict[Row, int]()
        rows, values, starts = list[int](), list[float](), list[int]()
        for it in self._activities:
            starts.append(len(rows))
            rows += [self._rows.setdefault(row, len(self._rows)) for row in it.flows]
            values += it.flows.values()
        self._highs = highs = Highs()  # type: ignore[no-untyped-call]
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("solver", "ipx")
        least = np.array([-programme.given.get(row, 0) for row in self._rows])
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
        costs = np.array([_NUDGE * it.reluctant - it.profit for it in activities])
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
        levels = list(zip(activities, found.col_value, strict=True))
        prices = zip(self._rows, found.row_dual, strict=True)
        return Solution(
            sum(it.profit * level for it, level in levels),
            [(it, level) for it, level in levels if level > _TINY],
            {row: price for row, price in prices if price > _TINY},
        )
