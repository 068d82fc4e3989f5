"""The ways in which a crop that grows overnight could be grown, as options."""

from collections import Counter
from collections.abc import Callable, Iterator
from statistics import median_high

import attrs

from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.game import Goods
from farmtale_core.api.packs import Conversion
from farmtale_core.farming import crops_of
from farmtale_core.trade import paid_for
from farmtale_sim.bots.jobs import job, plots
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.outlook import ENERGY, TICKS, Again, Hold, Option, Outlook

_DAY_MINUTES = DAY // MINUTE
_SOWING_SHARE = 0.35
"""Of the effort of sowing and harvesting."""
_WAITS_FOR_RAIN = (2, 4, 6, 9, 12, 15, 18, 21)
"""In days. With more land than it can water, the rain tends the rest."""
_RIPE_FOR_DAYS = (2, 3, 4, 6)
"""A harvest that is too large for one day's energy may be spread over these."""
_REST_GOLD = 0.02
"""It only breaks ties, against leaving a crop alone for nothing."""
_DELAY_SHARE = 0.008
"""Of a crop's worth, for each day that it is put off, since the rain may not come."""


@attrs.frozen
class CropOptions:
    outlook: Outlook
    entry: Entry
    level: str
    solid: bool
    effort: Callable[[Outlook, Conversion], list[Hold]]

    def sown(self, is_dry: bool) -> Iterator[Option]:
        """The options for a new crop: tended from the start, or left to the rain for a while."""
        minutes = self.entry.conversion.minutes
        yield from self._tended(minutes, is_new=True)
        for delay in self._waits_for_rain(minutes, is_dry):
            yield from self._from_today(minutes, delay, is_dry, is_new=True)
        if delays := self._waits_for_rain(minutes, is_due=True):
            yield from self._from_a_later_day(minutes, median_high(delays))
        for day in (0, minutes // _DAY_MINUTES):
            yield from self._with_a_rest(minutes, day, is_new=True)

    def under_way(self, minutes: float, is_due: bool) -> Iterator[Option]:
        """The options for a crop in the ground. It `is_due` if it still needs work today."""
        can_wait = is_due and self.outlook.is_small
        delays = [0, 1, *(() if minutes else _RIPE_FOR_DAYS)] if can_wait else [0]
        for delay in delays + self._waits_for_rain(minutes, is_due):
            yield from self._from_today(minutes, delay, is_due, is_new=False)
        for it in self._with_a_rest(minutes, minutes // _DAY_MINUTES, False) if minutes else ():
            if not is_due:
                it.holds.append(Hold(plots.watered(self.level), -1))
            yield it.only_today()

    @property
    def _rain(self) -> float:
        return plots.chance_of_rain(self.outlook, self.level, self.outlook.seasons[0])

    @property
    def _can_pause(self) -> bool:
        """Whether the plan weighs leaving this crop alone on days to come."""
        regrows = crops_of(self.outlook.game.pack)[self.entry.conversion.subject].regrow
        return self.outlook.is_small and not regrows

    def _waits_for_rain(self, minutes: float, is_due: bool) -> list[int]:
        days = minutes // _DAY_MINUTES
        if not (self._can_pause and days > (0 if is_due else 1)):
            return []
        return [it for it in _WAITS_FOR_RAIN if 0 < self._rain * it < days + 1]

    def _from_today(
        self, minutes: float, delay: int, is_due: bool, is_new: bool
    ) -> Iterator[Option]:
        """Left alone for `delay` days, from the first on which it needs anything."""
        start = 0 if is_due else 1
        for it in self._delayed(minutes, start, delay, max(0, start + delay - 1), is_new):
            it.is_put_off = bool(delay and is_due)
            yield it.only_today()

    def _with_a_rest(self, minutes: float, day: float, is_new: bool) -> Iterator[Option]:
        """Left alone for one day: that of its sowing, or that on which it is ripe. So a field that
        takes all day to water can still be reaped and sown at once."""
        if self._can_pause:
            for it in self._tended(minutes + _DAY_MINUTES, is_new):
                it.key, it.is_put_off = (it.key, "rest", day), is_new and not day
                it.holds.append(Hold(plots.watered(self.level), -1, day))
                it.penalty = _REST_GOLD
                yield it

    def _from_a_later_day(self, minutes: float, delay: int) -> Iterator[Option]:
        """Options to sow later in a season like today's, which show what more plots are worth."""
        seasons = self.outlook.seasons
        later = [day > 0 and it == seasons[0] for day, it in enumerate(seasons)]
        for it in self._delayed(minutes, 0, delay, delay, is_new=True):
            it.key, it.days = (it.key, "later"), list(map(min, it.days or (), later))
            yield it

    def _delayed(
        self, minutes: float, start: int, delay: int, unseen_days: int, is_new: bool
    ) -> Iterator[Option]:
        """Left alone for `delay` days after its first `start`. Rain may come on `unseen_days`."""
        outlook, pack, water = self.outlook, self.outlook.game.pack, plots.watered(self.level)
        tended = max(1, minutes // _DAY_MINUTES - start)
        rained = min(1, self._rain * unseen_days / tended)
        spared = [Hold(water, -1, 0, 0 if is_new else start), Hold(water, -1, start, delay)]
        spared.append(Hold(water, -rained, start + delay, tended))
        fruits = self.entry.conversion.gives.goods.items()
        worth = sum(count * paid_for(pack, outlook.stats, Goods(item)) for item, count in fruits)
        options = list(self._tended(minutes + delay * _DAY_MINUTES, is_new))
        options += [attrs.evolve(it, again=None) for it in options[:1] if it.again]
        for it in options:
            it.key, it.holds = (it.key, delay), it.holds + spared
            it.penalty = _DELAY_SHARE * delay * max(1, worth)
            yield it

    def _tended(self, minutes: float, is_new: bool) -> Iterator[Option]:
        """The options to tend it daily. One that regrows stays while it can, or for a season."""
        outlook, entry, level, it = self.outlook, self.entry, self.level, self.entry.conversion
        seasons = () if level in it.all_year_in else it.seasons
        sown_free = plots.sowing_can_be_free(outlook.stats)

        def holds(part: Conversion, days: float) -> tuple[list[Hold], list[Hold]]:
            """What it holds on each day that it grows, and the effort of each harvest."""
            daily = plots.under_a_crop(level, it, self.solid, days)
            effort = Counter({each.resource: each.amount for each in self.effort(outlook, part)})
            if sown_free:
                sowings = part.takes.strokes.get("sow", 0)
                effort.subtract({ENERGY: sowings * outlook.stats.work["sow"].energy})
            daily.append(Hold(plots.watered(level), 1, 0, days))
            effort.subtract({ENERGY: part.upkeep.energy_units, TICKS: part.upkeep.ticks})
            return daily, [Hold(*each) for each in effort.items()]

        wait = int(minutes // _DAY_MINUTES)
        reaped_on, sold_on = wait, wait
        if outlook.stays_up:  # it reaps by night, on what the day before left over
            reaped_on, sold_on = max(0, wait - 1), max(1, wait)
        daily, effort = holds(it, wait)
        for resource, amount, *_ in effort:
            early = 0 if resource == ENERGY and sown_free else _SOWING_SHARE
            daily.append(Hold(resource, amount * early if is_new else 0))
            daily.append(Hold(resource, amount * (1 - early), reaped_on))
        flows, days = job.gives(it, sold_on), outlook.days_within(seasons, wait)
        first = Option((entry.key, level), entry.ways, flows, daily, days, level=level)
        if not (next_one := outlook.menu.sequels.get((it.kind, it.subject))):
            yield first
            return
        again = next_one.conversion
        every = int(again.minutes // _DAY_MINUTES)
        daily, effort = holds(again, every)
        peaks = effort if outlook.is_small else []
        if not peaks:
            daily += [Hold(each.resource, each.amount / every, 1) for each in effort]
        flows = job.gives(again, 0)
        for one_season in (False,) if len(seasons) == 1 else (False, True):
            rest = Again(wait, every, flows, daily, outlook.last_days(seasons, one_season), peaks)
            yield attrs.evolve(first, key=(first.key, one_season), again=rest)
