"""Crops as activities, with the rain and sprinklers that spare their watering.

A player may water late, or leave it to the rain. A small programme follows each crop from day to
day, which covers that exactly. In a large one each crop grows without a pause, and watering can be
done ahead, which covers it more loosely.
"""

from collections.abc import Sequence
from typing import NamedTuple

from farmtale_core.api.packs import Conversion
from farmtale_core.farming import grows_overnight, sprinklers_of, tiles_in_reach
from farmtale_sim.lab.limits.accounts import (
    DAY_MINUTES,
    ENERGY,
    PLOTS,
    TICKS,
    UNDER_GLASS,
    Entry,
    goods,
    on_day,
    use_of,
)
from farmtale_sim.lab.limits.harvests import Harvests
from farmtale_sim.lab.limits.jobs import Jobs, label_of
from farmtale_sim.lab.limits.labour import worked
from farmtale_sim.lab.limits.land import site_for
from farmtale_sim.lab.limits.programme import Label, Resource
from farmtale_sim.lab.limits.watering import WATER, DailyWatering, MinuteWatering

_MOST_STAGES = 16_000
"""Of all crops on all days together, for following each from day to day."""
_HARVEST = "hoe"


class _Growth(NamedTuple):
    """What a crop gains and takes in one day."""

    days: float
    waterings: float
    in_rain: bool | None = None


class Fields:
    def __init__(self, jobs: Jobs, crops: Sequence[Conversion], harvests: Harvests) -> None:
        self._jobs, self._crops, self._accounts = jobs, crops, jobs.accounts
        self._pack, self._timeline = jobs.pack, jobs.accounts.timeline
        self._overnight = grows_overnight(self._pack)
        self._watering = (
            DailyWatering(jobs.accounts)
            if self._overnight
            else MinuteWatering(jobs.accounts, jobs.pack)
        )
        self._again = {(it.follows, it.subject): it for it in crops if it.follows}
        self._unfed = {it.subject: it for it in crops if len(it.takes.goods) == 1}
        self._harvests, self._ripe = harvests, set[tuple[Resource, int]]()
        self.yields: dict[Resource, dict[Resource, float]] = {}
        """What stocks give while they are kept."""

    def write(self, by_sky: bool) -> None:
        """With `by_sky`, rain comes in whole days if crops are followed from day to day."""
        timeline = self._timeline
        sown = [it for it in self._crops if not it.follows]
        stages = sum(it.minutes / DAY_MINUTES * len(self._days(it)) for it in sown)
        if self._overnight and len(timeline.periods) == timeline.days and stages <= _MOST_STAGES:
            self._accounts.programme.rain = timeline.rain if by_sky else []
            has_almanac = bool(self._pack.calendar.weekdays)
            self._accounts.programme.days_seen = 2 if has_almanac else 1
            for it in sown:
                self._by_stages(it)
        elif sown:
            for it in self._crops:
                self._without_a_pause(it)
            self._watering.write([(it, _stock_of(it)) for it in self._crops])
        for item, reach in sprinklers_of(self._pack).items():
            for day in (period.start for period in timeline.periods):
                entry = self._accounts.entry(day, Label("water with", item))
                self._watering.sprinkle(entry, day, tiles_in_reach(self._pack, item, reach))
                entry.hold([use_of(goods(item)), site_for(self._pack, item)], day, 1).close()

    def _days(self, it: Conversion) -> list[int]:
        days = range(self._timeline.days)
        return [day for day in days if it.all_year_in or self._jobs.in_season(it, day)]

    def _sow(self, it: Conversion, entry: Entry, day: int, fed_on: int) -> None:
        """Any fertiliser is worked in on the day `fed_on`."""
        entry.earn(day, -it.takes.gold)
        for number, (item, count) in enumerate(it.takes.goods.items()):
            entry.add(goods(item), fed_on if number else day, -count)
        entry.add(ENERGY, day, -it.takes.energy_units).add(TICKS, day, -it.takes.ticks)

    def _harvest(self, it: Conversion, entry: Entry, day: int) -> None:
        """What it gives is one of several lots, which are written once for each period."""
        ways, period = self._harvests[it.kind, it.subject], self._timeline.period_of[day]
        ripe = Resource("ripe", repr(ways))
        entry.add(worked(_HARVEST), day, -(_HARVEST in it.takes.strokes)).add(ripe, day, 1)
        entry.earn(day, it.gives.gold)
        for way in ways if (ripe, period) not in self._ripe else ():
            lot = self._accounts.entry(day).add(ripe, day, -1)
            for item, count in way.items():
                lot.gain(goods(item), day, count)
            lot.close()
        self._ripe.add((ripe, period))

    def _land(self, it: Conversion, first: int, last: int) -> list[Resource]:
        in_season = all(self._jobs.in_season(it, day) for day in range(first, last + 1))
        return [PLOTS] if in_season else [PLOTS, UNDER_GLASS]

    def _by_stages(self, it: Conversion) -> None:
        accounts, again, days = (
            self._accounts,
            self._again.get((it.kind, it.subject)),
            self._days(it),
        )
        first = int(it.minutes // DAY_MINUTES)
        later = int(again.minutes // DAY_MINUTES) if again else 0
        left = [_growing(it, n) for n in range(max(first, later) + 1)]
        alive = set(days)
        for day in days:
            self._sow(it, entry := accounts.entry(day, label_of(it)), day, day)
            entry.add(left[first], day, 1).close()
            self._feed_late(it, day)
            self._harvest(it, entry := accounts.entry(day).add(left[0], day, -1), day)
            entry.add(left[later], day, bool(again)).close()
            if day + 1 not in alive:
                continue
            land = self._land(it, day, day + 1)
            for n, stage in enumerate(left):
                for way in self._ways_to_grow(day) if n else [_Growth(0, 0)]:
                    entry = accounts.entry(day).add(stage, day, -1).hold(land, day, 1)
                    entry.in_rain = way.in_rain
                    entry.add(left[n - 1], day + 1, way.days).add(stage, day + 1, 1 - way.days)
                    entry.add(WATER, day, -way.waterings).close()

    def _ways_to_grow(self, day: int) -> list[_Growth]:
        """With the can, and without."""
        if self._accounts.programme.rain:
            return [_Growth(1, 1, False), _Growth(0, 0, False), _Growth(1, 0, True)]
        rain = self._timeline.rain[day]
        return [_Growth(wet, wet - rain) for wet in dict.fromkeys((1, rain))]

    def _feed_late(self, it: Conversion, day: int) -> None:
        """Fertiliser may be worked in on any day before the crop is ripe."""
        if (unfed := self._unfed.get(it.subject, it)).kind == it.kind:
            return
        days = int(unfed.minutes // DAY_MINUTES)
        for n in range(1, days + 1):
            entry = self._accounts.entry(day).add(_growing(unfed, n), day, -1)
            for item, count in list(it.takes.goods.items())[1:]:
                entry.add(goods(item), day, -count)
            saved = days - int(it.minutes // DAY_MINUTES)
            entry.add(_growing(it, max(1, n - saved)), day, 1).close()

    def _without_a_pause(self, it: Conversion) -> None:
        span, alive = it.minutes / DAY_MINUTES, set(self._days(it))
        lag, plant = int(span), _plant_of(it)
        days = [day for day in sorted(alive) if alive.issuperset(range(day, day + lag + 1))]
        in_season = {day for day in days if UNDER_GLASS not in self._land(it, day, day + lag)}
        by_day = in_season if self._overnight else set()
        pooled = self._jobs.representative_days(sorted({*days} - by_day), lag)
        for day in sorted(by_day.union(pooled)):
            entry = self._accounts.entry(day, label_of(it))
            self._sow(it, entry, day, max(day, day + lag - 1))
            entry.hold(self._land(it, day, day + lag), day, span)
            for each in range(day, day + lag) if day in by_day else ():
                if self._timeline.is_pooled(each):
                    entry.add(on_day(PLOTS, each), each, -1)
            if it.follows:
                entry.hold([use_of(plant)], day, span)
            elif (it.kind, it.subject) in self._again:
                entry.gain(plant, day + lag, 1)
            self._watering.take(entry, it, _stock_of(it), range(day, day + lag + 1))
            self._harvest(it, entry, day + lag)
            entry.close()
        for stock in (plant, _stock_of(it)):
            self.yields[stock] = {self._watering.waiting(stock): 1}


def _plant_of(it: Conversion) -> Resource:
    return Resource("plant", f"{it.follows or it.kind} {it.subject}")


def _stock_of(it: Conversion) -> Resource:
    """What it grows from."""
    return _plant_of(it) if it.follows else goods(next(iter(it.takes.goods)))


def _growing(it: Conversion, days_left: int) -> Resource:
    return Resource("growing", f"{it.kind} {it.subject} {days_left}")
