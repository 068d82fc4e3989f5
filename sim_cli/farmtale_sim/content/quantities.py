"""A condition as the ranges that some whole numbers must lie in.

In that form it can be turned round by a `not`, and set against other conditions on the same number.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from math import inf

from farmtale_core import Pack
from farmtale_core.api.data import DAY, TaskState
from farmtale_core.api.game import ENERGY_MAX, Stat
from farmtale_core.api.packs import conditions as c
from farmtale_sim.content.facts import Fact, needed_by

Quantity = Fact
"""Something with one value at any moment, such as ("gold", None) or ("flag", "arrived")."""
Spans = list[tuple[float, float]]
"""The values from each low through its high."""
Ranges = dict[Quantity, Spans]

ANY: Spans = [(-inf, inf)]
YES: Spans = [(1, inf)]
TASK_STATES = (None, TaskState.OPEN, TaskState.DONE, TaskState.FINISHED)


def common(one: Spans, other: Spans) -> Spans:
    met = ((max(a, b), min(y, z)) for a, y in one for b, z in other)
    return [(low, high) for low, high in met if low <= high]


def meet(ordered: Spans, other: Spans) -> bool:
    """Whether they have a value in common. Both the lows and the highs of the first must rise."""
    places = (bisect_left(ordered, low, key=lambda span: span[1]) for low, _ in other)
    return any(
        at < len(ordered) and ordered[at][0] <= high
        for at, (_, high) in zip(places, other, strict=True)
    )


def opposite(spans: Spans) -> Spans:
    """Of spans that are in order and do not overlap."""
    lows = [-inf, *(high + 1 for _, high in spans)]
    highs = [*(low - 1 for low, _ in spans), inf]
    return [(a, z) for a, z in zip(lows, highs, strict=True) if a <= z and a < inf and z > -inf]


def ranges_of(pack: Pack, condition: c.Condition) -> Ranges:
    """What a condition, other than a `not` or `any`, asks for. It holds if all of these do."""
    match condition:
        case c.StageIs(stage, through):
            return {("stage", None): _between(stage, stage if through is None else through)}
        case c.GoldIs(c.Bounds(least, most)):
            return {("gold", None): _between(least, most)}
        case c.EnergyIs(c.EnergyBounds(least, most)):
            return {("energy", None): _between(least, most)}
        case c.CounterIs(counter, least, most):
            return {("counter", counter): _between(least, most)}
        case c.Carrying(item, count):
            return {("carried", item): _between(count, None)}
        case c.Collected(item, count, bought):
            kinds = ("collected",) if bought else ("collected", "unbought")
            return {(kind, item): _between(count, None) for kind in kinds}
        case c.TaskIs(task, state):
            return {("task", task): _exactly(TASK_STATES.index(state)) if state else YES}
        case c.InLevel(level):
            return _in_level(pack, level)
        case c.InArea(area):
            where = _in_level(pack, pack.areas[area].level) if area in pack.areas else {}
            return {("in_area", area): YES} | where
        case c.TimeIs(start, until):
            rest = opposite(_between(until, start - 1))
            return {("time", None): _between(start, until - 1) if start < until else rest}
        case c.DateIs(date):
            year = _between(date.year, date.year)
            return {("year", None): year, ("day", None): list(_days(pack, date))}
        case c.Happened(event, where):
            return {("event", repr((event, sorted(where.items())))): YES}
    return dict.fromkeys(needed_by(condition) or [("other", repr(condition))], YES)


def highest(pack: Pack, stat: Stat) -> int:
    """Of a stat that no tool can change. A perk or another package's system may raise it."""
    raised = pack.needs or any(it.stat == stat.name for perk in pack.perks.values() for it in perk)
    return stat.most if raised else stat.base(pack)


def natural_ranges(pack: Pack) -> Ranges:
    """What the rules allow, whatever the story does."""
    return {
        ("gold", None): _between(0, None),
        ("energy", None): _between(0, highest(pack, ENERGY_MAX)),
        ("time", None): _between(0, DAY - 1),
        ("day", None): _between(0, sum(pack.calendar.month_days) - 1),
    }


def _between(least: int | None, most: int | None) -> Spans:
    return common(ANY, [(-inf if least is None else least, inf if most is None else most)])


def _exactly(value: int) -> Spans:
    return [(value, value)]


def _in_level(pack: Pack, level: str) -> Ranges:
    number = list(pack.levels).index(level) if level in pack.levels else -1
    return {("in_level", None): _exactly(number)}


def _days(pack: Pack, date: c.DateParts) -> Iterator[tuple[int, int]]:
    """Counted from 0 at the start of the year."""
    lengths, seasons = pack.calendar.month_days, pack.calendar.month_seasons
    months = zip(accumulate(lengths, initial=0), lengths, seasons, strict=False)
    for month, (first, length, season) in enumerate(months, 1):
        if date.month in (None, month) and date.season in (None, season):
            if (date.day or 1) <= length:
                yield first + (date.day or 1) - 1, first + (date.day or length) - 1
