"""Conversions as activities: what each takes and gives, when, and what it holds meanwhile."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil, inf

import attrs

from farmtale_core import Pack
from farmtale_core.api.data import DAY
from farmtale_core.api.packs import Conversion
from farmtale_core.shipping import SALES
from farmtale_core.trade import BUYING, SELLING
from farmtale_sim.lab.limits.accounts import (
    DAY_MINUTES,
    ENERGY,
    FLOOR_UNDER_GLASS,
    TICKS,
    Accounts,
    Entry,
    goods,
    grown,
    use_of,
)
from farmtale_sim.lab.limits.hours import hours_for
from farmtale_sim.lab.limits.land import room_in, site_for, tiles_under
from farmtale_sim.lab.limits.programme import Label, Resource


def label_of(it: Conversion) -> Label:
    traded = it.takes.goods if it.kind in SALES else it.gives.goods if it.kind == BUYING else ()
    kind = SELLING if it.kind in SALES else it.kind
    return Label(kind, next(iter(traded), it.subject))


@attrs.define
class Jobs:
    accounts: Accounts
    pack: Pack
    overdraft_units: int
    _spots_given: dict[Resource, set[int]] = attrs.Factory(dict)
    """On which days."""

    def write(self, it: Conversion, days: Sequence[int]) -> None:
        """Any conversion but a crop's, as it could begin on each of these days."""
        span, timeline = it.minutes / DAY_MINUTES, self.accounts.timeline
        # What is gathered is had at once, and then its spot has to recover.
        lag = 0 if it.land else int(span)
        days = [day for day in days if day + lag < timeline.days]
        if not it.all_year_in:
            days = [day for day in days if self.in_season(it, day + lag)]
        if it.land and span < inf:
            self._give_spots(it, span, days)
        for day in self.representative_days(days, lag):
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

    def representative_days(self, days: Iterable[int], lag: int) -> Iterator[int]:
        """The days worth writing down, for work that takes `lag` days.

        Of those that begin and end in the same periods, the first and last stand for the rest.
        """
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
        """A tool must be owned on the day. So half of the day's hours takes half a tool, and so
        does half of the spots that recover in a day or more, however soon they are done."""
        accounts, ticks = self.accounts, it.takes.ticks
        entry.add(ENERGY, day, -it.takes.energy_units)
        for hours in (TICKS, *hours_for(accounts, it)):
            entry.add(hours, day, -ticks)
        for group in it.tools:
            share = max(1, ticks) / accounts.timeline.full_day_ticks
            entry.add(accounts.tool(group, "time"), day, -share)
            if it.land and it.minutes >= DAY_MINUTES and _count_of(it):
                entry.add(accounts.tool(group, _spots_of(it)), day, -1 / _count_of(it))

    def give(self, entry: Entry, it: Conversion, day: int) -> None:
        entry.earn(day, it.gives.gold)
        if it.gives.energy_units:
            entry.add(ENERGY, day, it.gives.energy_units + self.overdraft_units)
        if it.unlocks:
            entry.gain(Resource("ability", it.unlocks), day, 1)
        for item, count in it.gives.goods.items():
            entry.gain(goods(item), day, count)

    def write_preparations(self, conversions: Sequence[Conversion]) -> None:
        """Growing up the machines that need it."""
        accounts, timeline = self.accounts, self.accounts.timeline
        waits = {(it.machine, it.ready_after_minutes) for it in conversions if it.machine}
        for item, minutes in sorted(it for it in waits if it[1]):
            lag = int(minutes // DAY_MINUTES)
            for day in self.representative_days(range(timeline.days - lag), lag):
                entry = accounts.entry(day, Label("set up", item)).add(goods(item), day, -1)
                entry.hold([site_for(self.pack, item)], day, lag)
                entry.gain(grown(item), day + lag, 1).close()
            for day in (period.start for period in timeline.periods):
                accounts.entry(day).add(grown(item), day, -1).add(goods(item), day, 1).close()

    def _give_spots(self, it: Conversion, span: float, days: Sequence[int]) -> None:
        """What comes afresh each day is lost on those on which nobody can get at it."""
        spots, count = Resource("spots", _spots_of(it)), _count_of(it)
        if spots not in self._spots_given:
            self.accounts.give(spots, 0, count * (span % 1))  # it begins stocked
        given = self._spots_given.setdefault(spots, set())
        for day in set(days if span == 1 else range(self.accounts.timeline.days)) - given:
            self.accounts.give(spots, day, count)
            given.add(day)

    def _hold(self, entry: Entry, it: Conversion, moment: float, span: float, end: int) -> None:
        held = []
        if it.machine:
            stock = grown(it.machine) if it.ready_after_minutes else goods(it.machine)
            where = room_in(it.home) if it.home else site_for(self.pack, it.machine)
            held += [use_of(stock), where]
        if it.land and span < inf:
            held.append(Resource("spots", _spots_of(it)))
        if not self.in_season(it, end):
            held += [FLOOR_UNDER_GLASS] * (tiles_under(self.pack, it.machine) if it.machine else 1)
        entry.hold(held, moment, span or max(1, it.takes.ticks) / DAY)

    def _once(self, it: Conversion) -> tuple[Resource | None, float]:
        if it.land and it.minutes == inf:
            return Resource("spots", _spots_of(it)), _count_of(it)
        return Resource("unlocking", it.unlocks) if it.unlocks else None, 1


def _spots_of(it: Conversion) -> str:
    """Conversions share their land if they count it alike, or are done at the same spots."""
    if it.land_count is not None or not it.spots:
        return str(it.land)
    level, x, y = it.spots[0].level, it.spots[0].x, it.spots[0].y
    return f"{it.land} {it.subject} (as at {level} {x},{y})"


def _count_of(it: Conversion) -> float:
    return len(it.spots or [None]) if it.land_count is None else it.land_count
