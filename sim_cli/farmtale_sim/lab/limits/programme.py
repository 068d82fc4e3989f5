"""A linear programme in which activities give and take resources, and none may be overdrawn."""

from collections import defaultdict
from typing import NamedTuple

import attrs

from farmtale_core import BadInput


class Resource(NamedTuple):
    kind: str
    name: str = ""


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
_UNBOUNDED = 3


@attrs.define
class Programme:
    activities: list[Activity] = attrs.Factory(list)
    given: dict[Row, float] = attrs.Factory(lambda: defaultdict(float))

    def solve(self) -> Solution:
        """The most profit."""
        from scipy.optimize import linprog
        from scipy.sparse import csc_array

        if not self.activities:
            return Solution(0, [], {})
        numbers: dict[Row, int] = {}
        rows, values, starts = list[int](), list[float](), [0]
        for it in self.activities:
            rows += [numbers.setdefault(row, len(numbers)) for row in it.flows]
            values += it.flows.values()
            starts.append(len(rows))
        found = linprog(
            [_NUDGE * it.reluctant - it.profit for it in self.activities],
            A_ub=-csc_array((values, rows, starts), (len(numbers), len(self.activities))),
            b_ub=[self.given.get(row, 0) for row in numbers],
            method="highs-ipm",
        )
        if found.status == _UNBOUNDED or "unbounded" in found.message:
            raise Unbounded
        if not found.success:
            raise BadInput(f"the solver could not work with this pack's numbers: {found.message}")
        levels = list(zip(self.activities, map(float, found.x), strict=True))
        prices = zip(numbers, map(float, -found.ineqlin.marginals), strict=True)
        return Solution(
            sum(it.profit * level for it, level in levels),
            [(it, level) for it, level in levels if level > _TINY],
            {row: price for row, price in prices if price > _TINY},
        )
