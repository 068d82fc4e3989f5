"""A linear programme in which activities give and take resources, and none may be overdrawn."""

from collections import defaultdict
from typing import NamedTuple

import attrs


class Resource(NamedTuple):
    kind: str
    name: str = ""
    day: int | None = None
    """Set for one that is counted by the day, even in a longer period."""


class Label(NamedTuple):
    """What an activity is called in a plan. Mere bookkeeping has none."""

    kind: str
    subject: str


Row = tuple[Resource, int]
"""A resource in one period."""


@attrs.frozen
class Activity:
    label: Label | None
    period: int
    profit: float
    flows: dict[Row, float]
    """What one unit of it gives; below 0, what it takes."""
    tie_break_cost: int = 0
    """Of equally good plans, one that does less of it is chosen. This is its weight in that."""
    in_rain: bool | None = None
    """Set if it can be done only on a wet day, or only on a dry one."""


class Unbounded(Exception):
    """Some activities together make gold from nothing."""


@attrs.frozen
class Solution:
    profit: float
    levels: list[tuple[Activity, float]]
    """How much is done of each activity that is done at all."""
    prices: dict[Row, float]
    """What one more of each resource that binds would add."""


@attrs.define
class Programme:
    activities: list[Activity] = attrs.Factory(list)
    given: dict[Row, float] = attrs.Factory(lambda: defaultdict(float))
    rain: list[float] = attrs.Factory(list)
    """The chance on each day, if wet days are planned apart from dry ones."""
    days_seen: int = 1
    """Of that weather, counting today's."""
