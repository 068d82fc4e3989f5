"""Water for crops that a programme grows without a pause: from the can, rain and sprinklers.

A real crop may stand for longer, and be watered early or by the rain meanwhile. In a programme,
those are days on which its seed or its plant is kept in stock, and water can be saved up.
"""

from functools import cached_property

import attrs

from farmtale_core import Pack
from farmtale_core.api.packs import Conversion
from farmtale_core.farming import soil_of, sprinklers_of, steps_to_a_watering
from farmtale_sim.lab.limits.accounts import DAY_MINUTES, PLOTS, PLOTS_AT_MIDNIGHT, Accounts, Entry
from farmtale_sim.lab.limits.labour import worked
from farmtale_sim.lab.limits.programme import Resource

WATER = worked("water")
_WAITING = Resource("waiting")
_SPRINKLED = Resource("sprinkled")
"""In tiles."""


@attrs.frozen
class DailyWatering:
    """For crops that grow overnight."""

    accounts: Accounts

    def waiting(self, stock: Resource) -> Resource:
        """What a seed or a plant gives for each day that it is kept."""
        return _WAITING

    def take(self, entry: Entry, it: Conversion, stock: Resource, days: range) -> None:
        """What a crop needs that grows from this stock, and is reaped on the last of the days."""
        for day in days[:-1]:
            entry.add(WATER, day, self.accounts.timeline.rain[day] - 1)

    def sprinkle(self, entry: Entry, day: int, tiles: int) -> None:
        dry = 1 if self.accounts.programme.rain else 1 - self.accounts.timeline.rain[day]
        entry.add(WATER, day, tiles * dry)

    def write(self, crops: list[tuple[Conversion, Resource]]) -> None:
        """Saving up, and the rain on waiting crops. Each crop comes with its stock."""
        accounts = self.accounts
        _save_up(accounts, WATER)
        for day in (period.start for period in accounts.timeline.periods):
            if rain := accounts.timeline.rain[day]:
                accounts.entry(day).add(WATER, day, rain).hold([PLOTS, _WAITING], day, 1).close()


@attrs.frozen
class MinuteWatering:
    """For crops that grow by the minute. What a watering has left over goes to the next crop.

    Rain or a sprinkler gives a plot one watering, at midnight. That is of use only to the kind of
    crop which stands there, so each kind has its own water, which the can adds to.
    """

    accounts: Accounts
    pack: Pack

    def waiting(self, stock: Resource) -> Resource:
        return Resource(f"waiting {stock.kind}", stock.name)

    def take(self, entry: Entry, it: Conversion, stock: Resource, days: range) -> None:
        waterings = it.minutes / steps_to_a_watering(soil_of(self.pack))
        entry.add(_water_of(it) if self._is_ever_free else WATER, days[-1], -waterings)
        for day in days:
            entry.add(self.waiting(stock), day, len(self.accounts.timeline.period_with(day)))

    def sprinkle(self, entry: Entry, day: int, tiles: int) -> None:
        entry.add(_SPRINKLED, day, tiles if day else 0)  # play begins after the first midnight

    def write(self, crops: list[tuple[Conversion, Resource]]) -> None:
        accounts, timeline = self.accounts, self.accounts.timeline
        _save_up(accounts, WATER)
        for it, stock in crops if self._is_ever_free else ():
            water, held = _water_of(it), [PLOTS_AT_MIDNIGHT, self.waiting(stock)]
            if steps_to_a_watering(soil_of(self.pack)) >= DAY_MINUTES:
                held.pop()  # a seed that is got on a later day may still find the soil wet
            _save_up(accounts, water)
            for day in (period.start for period in timeline.periods):
                accounts.entry(day).add(WATER, day, -1).add(water, day, 1).close()
                if rain := max(timeline.rain[each] for each in timeline.period_with(day)):
                    accounts.entry(day).add(water, day, rain).hold(held, day, 1).close()
                if sprinklers_of(self.pack):
                    accounts.entry(day).add(water, day, 1).hold([*held, _SPRINKLED], day, 1).close()

    @cached_property
    def _is_ever_free(self) -> bool:
        return any(self.accounts.timeline.rain) or bool(sprinklers_of(self.pack))


def _water_of(it: Conversion) -> Resource:
    return Resource("water", f"{it.kind} {it.subject}")


def _save_up(accounts: Accounts, water: Resource) -> None:
    for period in accounts.timeline.periods[1:]:
        day = period.start
        accounts.entry(day).add(water, day - 1, -1).add(water, day, 1).close()
