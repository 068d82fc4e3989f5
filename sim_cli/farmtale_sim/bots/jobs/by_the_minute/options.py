"""The ways in which a crop that grows by the minute could be grown, as options.

Such a crop loses nothing by standing dry. So each option leaves it alone for some days, in which
rain or a sprinkler may water it, and then tends it until it is ripe. A crop that takes more than a
day's energy is planned in parts, some tended today and some later.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

import attrs

from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.game import carries
from farmtale_core.farming import soil_of, sprinklers_of, steps_to_a_watering
from farmtale_sim.bots.jobs import job, plots
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.outlook import ENERGY, TICKS, Again, Hold, Option, Outlook

_A_NIGHTS_ENERGY = "a night's energy"
"""The resource that limits how much is sown a day ahead."""
_EARLY_TICKS, _EARLY_PLOT_TICKS = "ticks before closing", "plot ticks before closing"
"""The player's time, and the soil's, before the shops shut."""
_WAITS, _FEW_WAITS = (0, 1, 2, 3, 5, 8, 13), (0, 1, 2)
"""In days, for a crop that is in the ground: in a small plan, and in a large one."""
_LEFT_TO_NATURE = (0.25, 0.5, 1)
"""The shares of a crop's watering that it may leave to the rain or a sprinkler."""
_DELAY_GOLD = 0.002
"""For each day of waiting. It only breaks ties."""


class _Wait(NamedTuple):
    """Before a crop is tended."""

    days: int
    waterings: float
    """What it gets for nothing meanwhile."""
    is_sprinkled: bool = False


def provide_minutes(outlook: Outlook, soil: int) -> None:
    """What these options draw on, on a farm with so many tiles of soil."""
    outlook.provide(_A_NIGHTS_ENERGY, outlook.stats.energy_max)
    if hours := outlook.trading_hours:
        today = hours.closes - outlook.game.state.second % DAY
        later = hours.closes - outlook.start_second
        for resource, count in {_EARLY_TICKS: 1, _EARLY_PLOT_TICKS: soil}.items():
            outlook.provide(resource, count * max(0, today), 0, 1)
            outlook.provide(resource, count * max(0, later), 1)


@attrs.frozen
class MinuteOptions:
    outlook: Outlook
    entry: Entry
    level: str
    solid: bool

    def begun(self) -> Iterator[Option]:
        """The options for a new crop, or for one more harvest of a plant."""
        it = self.entry.conversion
        waterings = it.minutes / self._wet_minutes
        for wait in self._waits((0,) if it.follows else (0, 1), waterings):
            by_hand = max(0, waterings - wait.waterings)
            sowing = [] if it.follows else self._sowing(by_hand, is_ahead=wait.days == 1)
            yield from self._tended(wait, it.minutes, waterings, sowing)

    def under_way(self, minutes: float, waterings: int) -> Iterator[Option]:
        """The options for a crop in the ground, which lacks so much."""
        days = (*_WAITS, self.outlook.days - 1) if self.outlook.is_small else _FEW_WAITS
        for wait in self._waits(days, waterings):
            yield from (it.only_today() for it in self._tended(wait, minutes, waterings, []))

    @property
    def _wet_minutes(self) -> int:
        return steps_to_a_watering(soil_of(self.outlook.game.pack))

    def _waits(self, days: Sequence[int], waterings: float) -> list[_Wait]:
        """Of so many days, and of those in which rain or a sprinkler does a share of the work."""
        outlook, last_day = self.outlook, self.outlook.days - 1
        rain = plots.chance_of_rain(outlook, self.level, outlook.seasons[0])

        def free(daily: float) -> list[int]:
            return [min(last_day, ceil(it * waterings / daily)) for it in _LEFT_TO_NATURE if daily]

        found = [_Wait(it, it * rain) for it in (*days, *free(rain))]
        if sprinklers_of(outlook.game.pack):
            useful = (it for it in (*days, *free(1)) if 0 < it <= ceil(waterings))
            found += [_Wait(it, it, is_sprinkled=True) for it in useful]
        return [it for it in dict.fromkeys(found) if it.days <= last_day]

    def _tended(
        self, wait: _Wait, minutes: float, waterings: float, sowing: list[Hold]
    ) -> Iterator[Option]:
        """One that regrows may then stay, for as long as its seasons last or for this one."""
        outlook, entry, level, it = self.outlook, self.entry, self.level, self.entry.conversion
        seasons = () if level in it.all_year_in else it.seasons
        by_hand = max(0, waterings - wait.waterings)
        span = self._days_for(min(minutes, by_hand * self._wet_minutes) if wait.days else minutes)
        ripe_on, plant = wait.days + int(span), plots.planted(level, it)
        work = [
            *sowing,
            Hold(plots.watered(level), wait.is_sprinkled, 1, wait.days),
            *self._watering(by_hand, wait.days, max(1, span)),
            *self._stroke("hoe", ripe_on),
        ]

        def standing(day: float, days: float) -> list[Hold]:
            holds = [Hold(plant, 1)] if it.follows else plots.under_a_crop(level, it, self.solid)
            return [each._replace(day=day, days=days) for each in holds]

        def option(holds: list[Hold], one_season: bool | None = None) -> Option:
            return Option(
                (entry.key, level, wait, one_season), entry.ways, job.gives(it, ripe_on),
                work + holds, outlook.days_within(seasons, ripe_on), level=level,
                is_put_off=wait.days > 0, by_the_minute=True, penalty=_DELAY_GOLD * wait.days,
            )  # fmt: skip

        found = [option(standing(0, wait.days + span))]
        if (it.kind, it.subject) in outlook.menu.sequels:
            first = [*standing(0, ripe_on + 1), Hold(plant, -1, wait.days + span, 1 - span % 1)]
            daily = [*standing(1, 1), Hold(plant, -1, 1)]
            for one_season in (False,) if len(seasons) == 1 else (False, True):
                stays = Again(ripe_on, 1, [], daily, outlook.last_days(seasons, one_season))
                found.append(attrs.evolve(option(first, one_season), again=stays))
        lacks_seed = bool(sowing) and not carries(outlook.game.world, next(iter(it.takes.goods)))
        for each in found:
            yield from self._by_closing_time(each, ripe_on, span % 1, lacks_seed)

    def _by_closing_time(
        self, option: Option, ripe_on: int, share_of_day: float, lacks_seed: bool
    ) -> Iterator[Option]:
        """Where the shops shut early, a harvest is either in by then, or of use from the next day.
        It takes that share of its last day to ripen."""
        outlook, ticks = self.outlook, share_of_day * self.outlook.working_ticks
        if not (hours := outlook.trading_hours):
            yield option
            return
        flows = [it._replace(day=ripe_on + 1) for it in option.flows]
        yield attrs.evolve(option, key=(option.key, "late"), flows=flows)
        if outlook.start_second + ticks < hours.closes:
            begins = max(outlook.game.state.second % DAY, hours.opens if lacks_seed else 0)
            days = list(option.days or ())
            days[0] &= ripe_on > 0 or begins + ticks < hours.closes
            labour = sum(it.amount * it.days for it in option.holds if it.resource == TICKS)
            early = [Hold(_EARLY_TICKS, labour, ripe_on), Hold(_EARLY_PLOT_TICKS, ticks, ripe_on)]
            yield attrs.evolve(option, holds=option.holds + early, days=days)

    def _days_for(self, minutes: float) -> float:
        """To grow for so long. It goes on after work, until the day's last watering has dried."""
        working = self.outlook.working_ticks / MINUTE
        if minutes < working:
            return minutes / working
        growing = (working // self._wet_minutes + 1) * self._wet_minutes
        return max(1, minutes / min(growing, DAY / MINUTE))

    def _sowing(self, waterings: float, is_ahead: bool) -> list[Hold]:
        """The effort of sowing, and the part of the last watering that is left over and wasted.

        Sowing is free for an exhausted player, and a crop that follows a harvest at once has that
        water. One that is sown a day ahead can count on whichever is worth more, for as many as a
        night's energy will tend. The others count on half of the water. But a crop that feeds
        little more than it tires counts on none, or it might be grown for food at a loss.
        """
        outlook, it, left_over = self.outlook, self.entry.conversion, ceil(waterings) - waterings
        if not is_ahead:
            items = outlook.game.pack.items
            food = sum((items[item].restore or 0) * n for item, n in it.gives.goods.items())
            wasted = 1 if 0 < food < 2 * it.takes.energy_units else 1 / 2
            return self._stroke("sow", 0) + self._watering(wasted * left_over, 0)
        sow, water = outlook.stats.work["sow"], outlook.stats.work["water"]
        ahead = [Hold(_A_NIGHTS_ENERGY, it.takes.energy_units)]
        if sow.needs_energy or left_over * water.energy > sow.energy:
            return ahead + self._stroke("sow", 0)
        return ahead + plots.stroke(outlook, "sow", energy_share=0) + self._watering(left_over, 1)

    def _watering(self, times: float, day: int, days: float = 1) -> list[Hold]:
        it = self.entry.conversion
        share = times / days / max(1, ceil(it.minutes / self._wet_minutes))
        amounts = {ENERGY: it.upkeep.energy_units, TICKS: it.upkeep.ticks}
        holds = [Hold(name, share * amount, day, days) for name, amount in amounts.items()]
        can = plots.lacking(self.outlook, "water") if times else []
        return holds + [it._replace(day=day) for it in can]

    def _stroke(self, action: str, day: int) -> list[Hold]:
        """The effort for one plot, with the walk to it."""
        return [it._replace(day=day) for it in plots.stroke(self.outlook, action)]
