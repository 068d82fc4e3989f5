"""Crops as activities, with the rain and sprinklers that spare their watering.

A player may water late, or leave it to the rain. A small programme follows each crop from day to
day, which covers that exactly. In a large one each crop grows without a pause, and watering can be
done ahead, which covers it more loosely.
"""

from collections.abc import Iterator, Sequence

from farmtale_core.api.packs import Conversion
from farmtale_core.farming import area_size, soil_of, sprinklers_of
from farmtale_sim.bots.valuation import grows_overnight
from farmtale_sim.lab.limits.accounts import (
    DAY_MINUTES,
    PLOTS,
    UNDER_GLASS,
    Entry,
    goods,
    use_of,
)
from farmtale_sim.lab.limits.jobs import Jobs, label_of
from farmtale_sim.lab.limits.labour import strokes
from farmtale_sim.lab.limits.land import TILLED, site_for
from farmtale_sim.lab.limits.programme import Label, Resource

_MOST_STAGES = 4000
"""Of all crops on all days together, for following each from day to day."""
_WATER, _HARVEST = "water", "hoe"
_WAITING = Resource("waiting")
"""Seeds and plants in stock, which stand for crops that are growing at the rain's pace."""


class Fields:
    def __init__(self, jobs: Jobs, crops: Sequence[Conversion]) -> None:
        self._jobs, self._crops, self._accounts = jobs, crops, jobs.accounts
        self._pack, self._timeline = jobs.best.pack, jobs.accounts.timeline
        self._overnight = grows_overnight(self._pack)
        self._per_plot = 1 / area_size(jobs.stats, _WATER)
        self._again = {(it.follows, it.subject): it for it in crops if it.follows}
        self.yields: dict[Resource, dict[Resource, float]] = {}
        """What stocks give while they are kept."""

    def write(self) -> None:
        timeline = self._timeline
        sown = [it for it in self._crops if not it.follows]
        stages = sum(it.minutes / DAY_MINUTES * len(self._days(it)) for it in sown)
        if self._overnight and len(timeline.periods) == timeline.days and stages <= _MOST_STAGES:
            for it in sown:
                self._by_stages(it)
        elif sown:
            for it in self._crops:
                self._without_a_pause(it)
            self._watering_ahead()
        for item, reach in sprinklers_of(self._pack).items():
            for day in (period.start for period in timeline.periods):
                dry = 1 - timeline.rain[day]
                entry = self._accounts.entry(day, Label("water with", item))
                entry.add(strokes(_WATER), day, ((2 * reach + 1) ** 2 - 1) * dry * self._per_plot)
                entry.hold([use_of(goods(item)), site_for(self._pack, item)], day, 1).close()

    def _days(self, it: Conversion) -> list[int]:
        days = range(self._timeline.days)
        return [day for day in days if it.all_year_in or self._jobs.in_season(it, day)]

    def _sow(self, it: Conversion, entry: Entry, day: int) -> None:
        self._jobs.take(entry, it, day)
        for action, count in it.takes.strokes.items():
            if action not in (_WATER, _HARVEST):
                entry.add(strokes(action), day, -count)

    def _harvest(self, it: Conversion, entry: Entry, day: int) -> None:
        self._jobs.give(entry, it, day)
        entry.add(strokes(_HARVEST), day, -it.takes.strokes.get(_HARVEST, 0))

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
        left = [
            Resource("growing", f"{it.kind} {it.subject} {n}") for n in range(max(first, later) + 1)
        ]
        alive = set(days)
        for day in days:
            self._sow(it, entry := accounts.entry(day, label_of(it)), day)
            entry.add(left[first], day, 1).close()
            self._harvest(it, entry := accounts.entry(day).add(left[0], day, -1), day)
            entry.add(left[later], day, bool(again)).close()
            if day + 1 not in alive:
                continue
            land, rain = self._land(it, day, day + 1), self._timeline.rain[day]
            for n, stage in enumerate(left):
                for wet in dict.fromkeys((1, rain) if n else (0,)):
                    entry = accounts.entry(day).add(stage, day, -1).hold(land, day, 1)
                    entry.add(left[n - 1], day + 1, wet).add(stage, day + 1, 1 - wet)
                    entry.add(strokes(_WATER), day, -max(0, wet - rain) * self._per_plot).close()

    def _without_a_pause(self, it: Conversion) -> None:
        span, alive = it.minutes / DAY_MINUTES, set(self._days(it))
        lag, plant = int(span), Resource("plant", f"{it.follows or it.kind} {it.subject}")
        days = [day for day in sorted(alive) if alive.issuperset(range(day, day + lag + 1))]
        for day in self._jobs.telling(days, lag):
            entry = self._accounts.entry(day, label_of(it))
            self._sow(it, entry, day)
            entry.hold(self._land(it, day, day + lag), day, span)
            if it.follows:
                entry.hold([use_of(plant)], day, span)
            elif (it.kind, it.subject) in self._again:
                entry.gain(plant, day + lag, 1)
            for wet_day, waterings in self._waterings(it, day):
                entry.add(strokes(_WATER), wet_day, -waterings * self._per_plot)
            self._harvest(it, entry, day + lag)
            entry.close()
        for stock in (plant, *map(goods, list(it.takes.goods)[:1])):
            self.yields[stock] = {_WAITING: 1}

    def _waterings(self, it: Conversion, day: int) -> Iterator[tuple[int, float]]:
        if self._overnight:
            days = range(day, day + int(it.minutes // DAY_MINUTES))
            yield from ((each, 1 - self._timeline.rain[each]) for each in days)
        else:  # what a watering has left over goes to the next crop
            soil = soil_of(self._pack)
            wet_minutes = max(1, (soil.soaked - soil.wet_above - 1) // soil.dries_per_minute)
            yield day + int(it.minutes // DAY_MINUTES), it.minutes / wet_minutes

    def _watering_ahead(self) -> None:
        accounts, water = self._accounts, strokes(_WATER)
        for day in (period.start for period in self._timeline.periods):
            if day:
                accounts.entry(day).add(water, day - 1, -1).add(water, day, 1).close()
            if rain := self._timeline.rain[day]:
                entry = accounts.entry(day).add(water, day, rain * self._per_plot)
                held = [PLOTS, _WAITING] if self._overnight else [use_of(TILLED)]
                entry.hold(held, day, 1).close()
