"""The most that a tool, or a thing that helps the plots around it, could add to a year's gold.

Each figure errs high. A player without the thing could follow any plan that has it, less the part
of its work that they could not manage, so the thing is worth no more than that part.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.packs import Conversion
from farmtale_core.farming import PLOT
from farmtale_core.trade import BUYING
from farmtale_sim.lab.advantages import Advantages, paired
from farmtale_sim.lab.audits.exchanges import Worth, best_worths, exchange
from farmtale_sim.lab.audits.uses import Uses
from farmtale_sim.lab.investments import costs_of


class _Job(NamedTuple):
    work: Conversion
    gold: float
    """What the thing adds, each time that the work is done."""


class BestYear:
    def __init__(self, best: Advantages, uses: Uses) -> None:
        self._best, self._uses, self._pack = best, uses, best.pack

    def of_plots(self, count: int) -> float:
        """All that could be grown on so many."""
        crops = (it for it in self._uses.conversions if it.land == PLOT)
        jobs = [_Job(it, self._profit(it)) for it in crops]
        return sum(days * self._by_land(its, count) for days, its in self._months(jobs))

    def of_tool(self, tool: str, rival: str | None) -> float:
        """Beyond what the rival would earn. Land, hours and energy each set a limit."""
        jobs, plots = self._jobs_of(tool, rival), self._plots()
        once = sum(it.gold * _places(it.work) for it in jobs if it.work.minutes == inf)
        lasting = [it for it in jobs if it.work.minutes != inf]
        return once + sum(
            days * min(self._by_land(its, plots), _by_hours(its), self._by_energy(its))
            for days, its in self._months(lasting)
        )

    def _jobs_of(self, tool: str, rival: str | None) -> list[_Job]:
        best = self._best
        own = [it for it in best.conversions(best.stats([tool])) if _can_use(it, tool)]
        others = best.conversions(best.stats([rival])) if rival else []
        twins = {id(it): twin for it, twin in paired(own, others) if _can_use(twin, rival)}
        jobs = (_Job(it, self._added(it, twins.get(id(it)))) for it in own)
        return [it for it in jobs if it.gold > 0]

    def _added(self, work: Conversion, by_rival: Conversion | None) -> float:
        if by_rival is None:
            return inf if work.defeats else max(self._uses.gain(work), self._profit(work))
        less, more = work.takes, by_rival.takes
        efforts = (less.energy_units, more.energy_units), (less.ticks, more.ticks)
        managed = min([1, *(own / other for own, other in efforts if other)])
        return self._profit(work) - managed * max(0, self._profit(by_rival))

    def _profit(self, work: Conversion) -> float:
        costs, gives, takes = costs_of(self._pack), work.gives, work.takes
        got = sum(self._worth(item) * count for item, count in gives.goods.items()) * work.multiple
        spent = sum(costs[item] * count for item, count in takes.goods.items())
        return gives.gold + got - takes.gold - spent

    def _worth(self, item: str) -> float:
        """What it can be sold for or made into or, if it has a use, what it would cost to buy."""
        saved = costs_of(self._pack)[item] if item in self._uses.wanted else 0
        return max(self._made_into.get(item, Worth()).gold, self._uses.paid(item), saved)

    @cached_property
    def _made_into(self) -> dict[str, Worth]:
        indoors = (it for it in self._uses.conversions if not it.land and it.kind != BUYING)
        return best_worths([exchange(it) for it in indoors], costs_of(self._pack))

    def _months(self, jobs: list[_Job]) -> Iterator[tuple[int, list[_Job]]]:
        """The days of each, and the jobs that are then in season."""
        calendar = self._pack.calendar
        for days, season in zip(calendar.month_days, calendar.month_seasons, strict=True):
            yield days, [it for it in jobs if _is_in_season(it.work, season)]

    def _plots(self) -> int:
        return sum(sum(map(bool, self._pack.layout(it).tillable)) for it in self._pack.levels)

    def _by_land(self, jobs: list[_Job], plots: int) -> float:
        """A day's gold, with the best crop on every plot and no other land ever idle."""
        crops = _most((it.gold, it.work.minutes) for it in jobs if it.work.land == PLOT)
        rest = (it for it in jobs if it.work.land != PLOT)
        elsewhere = sum(_most([(it.gold, it.work.minutes)]) * _places(it.work) for it in rest)
        return (crops * plots + elsewhere) * DAY / MINUTE

    def _by_energy(self, jobs: list[_Job]) -> float:
        """A day's gold, where sleep alone gives energy. The last stroke may take more than is
        left."""
        stats = self._best.stats()
        strokes = [stats.work[name] for it in jobs for name in it.work.takes.strokes]
        is_refilled = any(it.gives.energy_units for it in self._uses.conversions)
        if is_refilled or any(it.energy and not it.needs_energy for it in strokes):
            return inf
        units = stats.energy_max + max((it.energy for it in strokes), default=0)
        return units * _most((it.gold, it.work.takes.energy_units) for it in jobs)


def _by_hours(jobs: list[_Job]) -> float:
    return DAY * _most((it.gold, it.work.takes.ticks) for it in jobs)


def _most(gold_for: Iterable[tuple[float, float]]) -> float:
    """The most gold for one unit of something, given the gold for so many units."""
    return max((gold / units if units else inf for gold, units in gold_for if gold > 0), default=0)


def _places(work: Conversion) -> float:
    return work.land_count or (len(work.spots) if work.land and work.spots else inf)


def _can_use(work: Conversion, tool: str | None) -> bool:
    return any(tool in group for group in work.tools)


def _is_in_season(work: Conversion, season: str) -> bool:
    return not work.seasons or season in work.seasons or bool(work.all_year_in)
