"""Making a plan's counts whole where that matters, by trying each way and keeping the best.

A linear programme is content with a tenth of a machine, or with a seed and a half. Each trial is
another solve, so this is for small packs. In large ones `wishes` bids for the whole thing instead.
"""

from collections.abc import Collection, Hashable, Iterable, Iterator
from math import floor, inf
from typing import NamedTuple

import attrs

from farmtale_core.shipping import SALES
from farmtale_sim.bots.planning.programme import Counts, Plan
from farmtale_sim.bots.work.orders import round_down, round_up
from farmtale_sim.bots.work.outlook import Option

_MOST_FIRSTS, _MOST_ROUNDED = 4, 12
_SOON_DAYS = 14
"""A thing that the plan begins on later than this can be left in parts for now."""
_WAITS = (0, 1, 2, 3, 4, 6, 8, 11, 14, 21)
"""In days, from when the plan first has a part of a thing to when it might have all of it."""
_SHARE_AT_STAKE = 0.01
"""Of the plan's worth. What costs less than this is simply rounded when it is ordered."""


class _Trial(NamedTuple):
    plan: Plan
    counts: Counts


def in_whole_numbers(plan: Plan) -> Plan:
    """The plan with a day for each first thing of its kind, and then with today's counts whole."""
    best = _Trial(plan, {})
    while never := _never_finished(best.plan):
        banned = {(it, day): (0, 0) for it in never for day in range(plan.periods.days)}
        if not (trial := _best(_tried(best, banned))):
            break
        best = trial
    for _ in range(_MOST_FIRSTS):
        first = _first_in_part(best.plan)
        if not (first and (timed := _best(_days_to_get(best, first)))):
            break
        best = timed
    prices = best.plan.prices  # rounding one day's counts would distort them
    for _ in range(_MOST_ROUNDED):
        parts = (it for it in best.plan.begun if _is_in_part(best.plan, it) and _matters(plan, it))
        option = max(parts, key=plan.cost, default=None)
        if not (option and (rounded := _best(_up_and_down(best, option)))):
            break
        best = rounded
    return attrs.evolve(best.plan, prices=prices)


def _best(trials: Iterable[_Trial]) -> _Trial | None:
    return max(trials, key=lambda it: it.plan.worth, default=None)


def _tried(before: _Trial, more: Counts) -> Iterator[_Trial]:
    """With these counts as well, if any plan keeps to them."""
    counts = {**before.counts, **more}
    if plan := before.plan.programme.best(counts):
        yield _Trial(plan, counts)


def _never_finished(plan: Plan) -> list[Option]:
    """The ways to sow a crop of which the whole plan grows only a part of one."""

    def sown(it: Option) -> bool:
        return it.by_the_minute and any(way.takes.goods for way in it.ways)

    for option in filter(sown, plan.begun):
        ways = [it for it in plan.programme.options if it.ways is option.ways]
        count = sum(plan.within(it, plan.periods.days) for it in ways)
        if not round_down(count) and not any(it.again for it in ways if it in plan.begun):
            return ways
    return []


def _first_in_part(plan: Plan) -> Option | None:
    """The soonest of the first or only things of their kinds that the plan begins on a part of."""
    plants = (it for it in plan.begun if it.by_the_minute and it.again)
    seeds = {item for it in plants for way in it.ways for item in way.takes.goods}

    def comes_whole(it: Option) -> bool:
        """A part of a plant can be tended, but not bought."""
        gives_seed = any(seeds.intersection(way.gives.goods) for way in it.ways)
        return it.whole or it.most == 1 or (gives_seed and not it.by_the_minute)

    days = {it: starts[0][1] for it, starts in plan.begun.items() if comes_whole(it)}
    for option in sorted(filter(_is_no_sale, days), key=days.__getitem__):
        count = sum(plan.within(it, days[option] + 1) for it in _alike(option, plan.begun))
        if days[option] < _SOON_DAYS and not round_down(count):
            return max(_alike(option, plan.begun), key=lambda it: bool(it.reward))
    return None


def _days_to_get(before: _Trial, option: Option) -> Iterator[_Trial]:
    """Doing without it, and getting all of it on each later day until that begins to lose."""
    plan, worth = before.plan, -inf
    ways = _alike(option, plan.programme.options)

    def not_before(day: int) -> Counts:
        return {(it, n): (0, 0) for it in ways for n in range(day)}

    yield from _tried(before, not_before(plan.periods.days))
    first = min(plan.begun[it][0][1] for it in _alike(option, plan.begun))
    open_days = {day for _, day in plan.periods.first_days(option)}
    for day in (first + wait for wait in _WAITS if first + wait in open_days):
        for trial in _tried(before, {**not_before(day), (option, day): (1, inf)}):
            if trial.plan.worth < worth:
                return
            worth = trial.plan.worth
            yield trial


def _alike(option: Option, among: Collection[Option]) -> list[Option]:
    """Those that get the same thing."""

    def name(it: Option) -> Hashable:
        return it.brings or it.key

    return [it for it in among if name(it) == name(option)]


def _up_and_down(before: _Trial, option: Option) -> Iterator[_Trial]:
    least, most = before.counts.get((option, 0), (0, inf))
    below = floor(before.plan.within(option, 1))
    yield from _tried(before, {(option, 0): (least, below)})
    yield from _tried(before, {(option, 0): (below + 1, most)})


def _is_in_part(plan: Plan, option: Option) -> bool:
    count = plan.within(option, 1)
    return round_down(count) < round_up(count)


def _matters(plan: Plan, option: Option) -> bool:
    can_be_split = option.by_the_minute and plan.periods.days > 1
    is_ordered = bool(option.ways) and _is_no_sale(option) and not can_be_split
    return is_ordered and plan.cost(option) > _SHARE_AT_STAKE * plan.worth


def _is_no_sale(option: Option) -> bool:
    """A sale need not be whole, as it takes whatever there turns out to be."""
    return not any(it.kind in SALES for it in option.ways)
