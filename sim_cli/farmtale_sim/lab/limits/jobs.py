"""Conversions as activities: what each takes and gives, when, and what it holds meanwhile."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil, inf

import attrs

from farmtale_core.api.data import DAY
from farmtale_core.api.game import Goods, Stats
from farmtale_core.api.packs import Conversion
from farmtale_core.api.packs import conditions as c
from farmtale_core.tides import TideIs
from farmtale_core.trade import paid_for
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.accounts import (
    DAY_MINUTES,
    ENERGY,
    FLOOR_UNDER_GLASS,
    TICKS,
    Accounts,
    Entry,
    goods,
    use_of,
)
from farmtale_sim.lab.limits.labour import strokes
from farmtale_sim.lab.limits.land import room_in, site_for, tiles_under
from farmtale_sim.lab.limits.programme import Label, Resource
from farmtale_sim.lab.profit import SALES


def prime(item: str) -> Resource:
    """Goods of the best quality. Those of a middling one count as part prime and part plain."""
    return Resource("prime", item)


def label_of(it: Conversion) -> Label:
    traded = it.takes.goods if it.kind in SALES else it.gives.goods if it.kind == "buy" else ()
    kind = "sell" if it.kind in SALES else it.kind
    return Label(kind, next(iter(traded), it.subject), it.livelihood)


@attrs.define
class Jobs:
    accounts: Accounts
    best: Advantages
    stats: Stats
    overdraft_units: int
    graded: set[str]
    """The items that can be prime."""

    def write(self, it: Conversion, days: Sequence[int]) -> None:
        """Any conversion but a crop's, as it could begin on each of these days."""
        span, timeline = it.minutes / DAY_MINUTES, self.accounts.timeline
        # What is gathered is had at once, and then its spot has to recover.
        lag = 0 if it.land else int(span)
        days = [day for day in days if day + lag < timeline.days]
        if not it.all_year_in:
            days = [day for day in days if self.in_season(it, day + lag)]
        for day in self.telling(days, lag):
            # A batch that ends within a day may begin as that day does, or end as it does.
            late = (
                ceil(span) - span
                if lag and timeline.period_of[day] != timeline.period_of[day + lag]
                else 0
            )
            for moment in dict.fromkeys((day, day + late)):
                entry = self.accounts.entry(day, label_of(it))
                self._hold(entry, it, moment, span, day + lag)
                self.take(entry, it, max(day, day + lag - 1) if it.home else day)
                self.work(entry, it, day + lag)
                self.give(entry, it, day + lag)
                entry.close(*self._once(it))
            if len(it.takes.goods) == 1 and it.takes.goods.keys() <= self.graded:
                self._with_prime(it, day)

    def telling(self, days: Iterable[int], lag: int) -> Iterator[int]:
        """Of days that begin and end in the same periods, the rest lie between first and last."""
        period_of = self.accounts.timeline.period_of
        for (begins, ends), group in groupby(days, lambda d: (period_of[d], period_of[d + lag])):
            first, *rest = group
            yield from (first, *(rest[-1:] if begins != ends else ()))

    def in_season(self, it: Conversion, day: int) -> bool:
        return not it.seasons or self.accounts.timeline.dates[day].season in it.seasons

    def take(self, entry: Entry, it: Conversion, day: int) -> None:
        entry.earn(day, -it.takes.gold)
        for item, count in it.takes.goods.items():
            entry.add(goods(item), day, -count)

    def work(self, entry: Entry, it: Conversion, day: int) -> None:
        for action, count in it.takes.strokes.items():
            entry.add(strokes(action), day, -count)
        if not it.takes.strokes:
            entry.add(ENERGY, day, -it.takes.energy_units).add(TICKS, day, -it.takes.ticks)
        timeline, uses = self.accounts.timeline, self.best.pack.tool_uses
        for window in (w for w in it.when if isinstance(w, c.TimeIs | TideIs) and it.takes.ticks):
            hours = Resource("hours", repr(window))
            if (hours, 0) not in self.accounts.programme.given:
                for each in range(timeline.days):
                    self.accounts.give(hours, each, timeline.ticks_of(window, each))
            entry.add(hours, day, -it.takes.ticks)
        for group in it.tools:
            if not all(uses.get(tool) in it.takes.strokes for tool in group):
                share = max(1, it.takes.ticks) / timeline.full_day_ticks
                entry.add(self._any_of(group), day, -share)
            if it.land and it.minutes >= DAY_MINUTES and group and _count_of(it):
                entry.add(self._tool_for(it, group), day, -1 / _count_of(it))

    def give(self, entry: Entry, it: Conversion, day: int) -> None:
        entry.earn(day, it.gives.gold)
        if it.gives.energy_units:
            entry.add(ENERGY, day, it.gives.energy_units + self.overdraft_units)
        if it.unlocks:
            entry.gain(Resource("ability", it.unlocks), day, 1)
        graded = graded_by(it)
        for item, count in it.gives.goods.items():
            share = self._prime_share(it.multiple) if item in graded else 0
            if share:
                entry.gain(prime(item), day, count * share)
            entry.gain(goods(item), day, count * (1 - share))

    def write_preparations(self, conversions: Sequence[Conversion]) -> None:
        """Growing up the machines that need it, and passing prime goods off as plain."""
        accounts, timeline = self.accounts, self.accounts.timeline
        waits = {(it.machine, it.ready_after_minutes) for it in conversions if it.machine}
        for item, minutes in sorted(it for it in waits if it[1]):
            lag, grown = int(minutes // DAY_MINUTES), Resource("grown", item)
            for day in self.telling(range(timeline.days - lag), lag):
                entry = accounts.entry(day, Label("set up", item)).add(goods(item), day, -1)
                entry.hold([site_for(self.best.pack, item)], day, lag)
                entry.gain(grown, day + lag, 1).close()
            for day in (period.start for period in timeline.periods):
                accounts.entry(day).add(grown, day, -1).add(goods(item), day, 1).close()
        for item in sorted(self.graded):
            for day in (period.start for period in timeline.periods):
                accounts.entry(day).add(prime(item), day, -1).add(goods(item), day, 1).close()

    def _hold(self, entry: Entry, it: Conversion, moment: float, span: float, end: int) -> None:
        held = []
        if it.machine:
            stock = Resource("grown", it.machine) if it.ready_after_minutes else goods(it.machine)
            where = room_in(it.home) if it.home else site_for(self.best.pack, it.machine)
            held += [use_of(stock), where]
        if it.land and span < inf:
            held.append(spots := Resource("spots", _spots_of(it)))
            if (spots, 0) not in self.accounts.programme.given:
                self.accounts.give_daily(spots, _count_of(it))
                self.accounts.give(spots, 0, _count_of(it) * (span % 1))  # it begins stocked
        if not self.in_season(it, end):
            held += [FLOOR_UNDER_GLASS] * (
                tiles_under(self.best.pack, it.machine) if it.machine else 1
            )
        entry.hold(held, moment, span or max(1, it.takes.ticks) / DAY)

    def _once(self, it: Conversion) -> tuple[Resource | None, float]:
        if it.land and it.minutes == inf:
            return Resource("spots", _spots_of(it)), _count_of(it)
        return Resource("unlocking", it.unlocks) if it.unlocks else None, 1

    def _any_of(self, tools: tuple[str, ...]) -> Resource:
        accounts, group = self.accounts, Resource("tools", " ".join(tools))
        if (group, 0) not in accounts.programme.given:
            accounts.give(group, 0, 0)
            for day in (period.start for period in accounts.timeline.periods):
                for tool in tools:
                    accounts.entry(day).add(use_of(goods(tool)), day, -1).add(group, day, 1).close()
        return group

    def _tool_for(self, it: Conversion, tools: tuple[str, ...]) -> Resource:
        """To work half of the spots in a day takes half a tool, however soon that is done."""
        accounts = self.accounts
        resource = Resource(f"tool for {it.kind} {it.subject} at {_spots_of(it)}", " ".join(tools))
        if (resource, 0) not in accounts.programme.given:
            accounts.give(resource, 0, 0)
            for tool in tools:
                accounts.also_serves[use_of(goods(tool))].append(resource)
        return resource

    def _prime_share(self, multiple: float) -> float:
        if multiple <= 1 or not (quality := self.best.pack.quality):
            return 0
        return (multiple - 1) / (max(it.sell_percent for it in quality.grades) / 100 - 1)

    def _with_prime(self, it: Conversion, day: int) -> None:
        """Quality adds to what goods sell for and restore, and to nothing that is made of them."""
        pack, (item,) = self.best.pack, it.takes.goods
        if not pack.quality or it.kind not in (*SALES, "eat"):
            return
        grades = dict(enumerate(pack.quality.grades, 1))
        top = max(grades, key=lambda number: grades[number].sell_percent)
        entry = self.accounts.entry(day, label_of(it)).add(prime(item), day, -1)
        if it.kind in SALES:
            entry.earn(day, paid_for(pack, self.stats, Goods(item, top)))
        else:
            more = max(
                (grade.energy_percent - 100) / 100 / self._prime_share(grade.sell_percent / 100)
                for grade in grades.values()
                if grade.sell_percent > 100
            )
            entry.add(ENERGY, day, it.gives.energy_units * (1 + more) + self.overdraft_units)
            self.work(entry, it, day)
        entry.close()


def graded_by(it: Conversion) -> list[str]:
    """The goods that it may give prime. A crop's seeds and an animal's extras are always plain."""
    items = list(it.gives.goods) if it.multiple > 1 else []
    return items[:1] if it.land == "plot" or it.home else items


def _spots_of(it: Conversion) -> str:
    """Conversions share their land if they count it alike, or are done at the same spots."""
    if it.land_count is not None or not it.spots:
        return str(it.land)
    level, x, y = it.spots[0].level, it.spots[0].x, it.spots[0].y
    return f"{it.land} {it.subject} (as at {level} {x},{y})"


def _count_of(it: Conversion) -> float:
    return len(it.spots or [None]) if it.land_count is None else it.land_count
