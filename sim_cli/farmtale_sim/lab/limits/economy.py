"""A pack's whole economy, from one scenario, as a linear programme."""

from collections.abc import Collection, Hashable, Sequence

from farmtale_core import Pack
from farmtale_core.api.game import ENERGY_MAX
from farmtale_core.api.packs import EATING, Conversion
from farmtale_core.farming import PLOT
from farmtale_core.shipping import SALES
from farmtale_core.trade import BUYING
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.accounts import ENERGY, Accounts, use_of
from farmtale_sim.lab.limits.dates import Dates
from farmtale_sim.lab.limits.fields import Fields
from farmtale_sim.lab.limits.gifts import Gift, Story, write_gifts
from farmtale_sim.lab.limits.grades import graded_by, with_grades
from farmtale_sim.lab.limits.harvests import harvests
from farmtale_sim.lab.limits.hours import give_hours
from farmtale_sim.lab.limits.jobs import Jobs
from farmtale_sim.lab.limits.labour import Labour
from farmtale_sim.lab.limits.land import soil_in, write_land
from farmtale_sim.lab.limits.menu import Menu, named
from farmtale_sim.lab.limits.programme import Resource
from farmtale_sim.lab.limits.pruning import worthwhile
from farmtale_sim.lab.limits.purse import write_purse, write_refunds
from farmtale_sim.lab.limits.start import Start
from farmtale_sim.lab.limits.tags import COUNT_AS
from farmtale_sim.lab.limits.timeline import WEEK, Timeline
from farmtale_sim.lab.profit import used_to_earn

_MOST_DAILY_JOBS = 24_000
"""Conversions times days. With more, only the first weeks are worked out day by day."""
_MOST_SINGLE_DAYS = 32 * WEEK
_MOST_JOBS_BY_SKY = 1000
"""The same, for planning wet days apart from dry ones, which takes ten times as long."""
_SINGLE_DAYS = WEEK
_SHORT_RUN = 8 * WEEK
"""One of no more days has time for twice as many single ones."""


class Economy:
    """It writes the programme. With `tiles`, the player may use no more than so many."""

    def __init__(self, pack: Pack, scenario: str, days: int, tiles: int | None = None) -> None:
        self.best = best = Advantages(pack, scenario)
        self._pack, self._start = best.pack, Start(best, scenario)
        sold = (it.unlocks for it in best.reach.possible_conversions() if it.takes.gold)
        self._upgrades = {name: units for name in sold if name and (units := self._rests(name))}
        """The energy that each adds to a night's. Other upgrades are granted."""
        self.menu = Menu(best)
        self._conversions = self.menu.conversions(self._upgrades)
        making = sum(it.kind not in (*SALES, BUYING, EATING, COUNT_AS) for it in self._conversions)
        single_days = min(days, _SINGLE_DAYS * (2 if days <= _SHORT_RUN else 1))
        is_daily = making * days * 2 <= _MOST_DAILY_JOBS and days <= _MOST_SINGLE_DAYS
        self.single_days = days if is_daily else single_days
        self._is_small = making * days <= _MOST_JOBS_BY_SKY
        self.timeline = Timeline(self._start.game, days, self.single_days)
        self._accounts = Accounts(self.timeline)
        self.programme = self._accounts.programme
        self._graded = set[str]()
        self._written: list[tuple[Hashable, Conversion, range]] = []
        """Each conversion but a crop's, with its name and the numbers of its activities."""
        self._write(tiles)

    def losses(self, without: Collection[str]) -> dict[int, float]:
        """By its number, how much less gold an activity leaves without these abilities."""
        found, twins, inputs = dict[int, float](), self._named(without), used_to_earn(self._pack)
        for name, it, numbers in self._written:
            twin = twins.get(name, it)
            is_refunded = it.kind == BUYING and inputs.isdisjoint(it.gives.goods)
            loss = it.gives.gold - twin.gives.gold + twin.takes.gold - it.takes.gold
            if loss and not is_refunded:
                found |= dict.fromkeys(numbers, loss)
        return found

    def _named(self, without: Collection[str]) -> dict[Hashable, Conversion]:
        """The conversions of a player who lacks these abilities."""
        lacking = {*without, *self._upgrades}
        stats, plain = self.best.stats(without=lacking), self.menu.conversions(lacking)
        return dict(named(with_grades(self._pack, stats, plain, self._graded)))

    def _write(self, tiles: int | None) -> None:
        accounts, best, start = self._accounts, self.best, self._start
        dates = Dates(self._pack, self.timeline, self._conversions, start.goods)
        story = Story(best, self.timeline, dates.first_made)
        gifts = list(story.gifts(start))
        by_name = self._useful(gifts)
        useful = list(by_name.values())

        start.write(accounts)
        labour = Labour(best, best.stats(without=self._upgrades), useful)
        soil = sum(soil_in(best, level) for level in best.reach.tiles)
        soil = soil if tiles is None else min(soil, tiles)
        labour.write(accounts, start.game, soil, self._last_sale(useful, gifts))
        write_land(accounts, best, useful, tiles)
        give_hours(accounts, useful)

        jobs = Jobs(accounts, best.pack, labour.overdraft_units)
        fields = Fields(jobs, [it for it in useful if it.land == PLOT], harvests(best))
        fields.write(self._is_small)
        jobs.write_preparations(useful)
        for name, it, days in dates.with_days(by_name, story):
            first = len(self.programme.activities)
            jobs.write(it, days)
            self._written.append((name, it, range(first, len(self.programme.activities))))
        write_gifts(accounts, gifts)

        # These two add to the trades that are written above.
        write_refunds(accounts, used_to_earn(self._pack), useful)
        write_purse(accounts, start, dates.kept_tools(useful), useful, gifts)
        self._write_upgrades()
        accounts.finish(fields.yields)

    def _useful(self, gifts: Sequence[Gift]) -> dict[Hashable, Conversion]:
        """By name, the conversions that could add to the limit, with those of graded goods."""
        every, owned = self._conversions, self._start.goods
        kept = worthwhile(self.best, self.menu, self._upgrades, every, gifts, owned)
        self._graded = {item for it in kept.values() for item in graded_by(it)}
        useless = dict(named(every)).keys() - kept.keys()
        return {name: it for name, it in self._named(()).items() if name not in useless}

    def _last_sale(self, useful: Sequence[Conversion], gifts: Sequence[Gift]) -> int:
        """The last second in which goods or work could bring gold. A task may pay at any time."""
        ways = {repr(it.when): it.when for it in useful if it.gives.gold}
        tasks = (() for it in gifts if it.takes)
        return max(map(self.timeline.last_chance, (*ways.values(), *tasks)), default=0)

    def _write_upgrades(self) -> None:
        for name, units in self._upgrades.items():
            for day in (period.start for period in self.timeline.periods):
                entry = self._accounts.entry(day).add(use_of(Resource("ability", name)), day, -1)
                entry.add(ENERGY, day, units).close()

    def _rests(self, ability: str) -> int:
        """How much more energy a night gives for it, if that is all that it does."""
        if {it.stat for it in self._pack.perks.get(ability, ())} != {ENERGY_MAX.name}:
            return 0
        return self.best.stats().energy_max - self.best.stats(without=[ability]).energy_max
