"""A pack's whole economy, from one scenario, as a linear programme."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from math import inf

import attrs

from farmtale_core import Game, Pack
from farmtale_core.api.game import ENERGY_MAX, totals
from farmtale_core.api.packs import Conversion
from farmtale_core.building import furnishing
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.accounts import DAY_MINUTES, ENERGY, GOLD, Accounts, goods, use_of
from farmtale_sim.lab.limits.fields import Fields
from farmtale_sim.lab.limits.gifts import Gift, Story
from farmtale_sim.lab.limits.grades import graded_by, with_grades
from farmtale_sim.lab.limits.harvests import harvests
from farmtale_sim.lab.limits.hours import give_hours
from farmtale_sim.lab.limits.jobs import Jobs, label_of
from farmtale_sim.lab.limits.labour import Labour
from farmtale_sim.lab.limits.land import soil_in, write_land
from farmtale_sim.lab.limits.menu import Menu, named
from farmtale_sim.lab.limits.programme import Label, Resource
from farmtale_sim.lab.limits.purse import write_purse
from farmtale_sim.lab.limits.tags import COUNT_AS
from farmtale_sim.lab.limits.timeline import WEEK, Timeline
from farmtale_sim.lab.profit import SALES, used_to_earn

_MOST_DAILY_JOBS = 8000
"""Conversions times days. With more, only the first weeks are worked out day by day."""
_MOST_JOBS_BY_SKY = 1000
"""The same, for planning wet days apart from dry ones, which takes ten times as long."""
_SINGLE_DAYS = WEEK
_SHORT_RUN = 8 * WEEK
"""One of no more days has time for twice as many single ones."""


class Economy:
    """With `tiles`, for a player who uses no more than so many."""

    def __init__(self, pack: Pack, scenario: str, days: int, tiles: int | None = None) -> None:
        self.best = best = Advantages(pack, scenario)
        self._pack, self._start = best.pack, Game.new(pack, scenario)
        sold = (it.unlocks for it in best.reach.possible_conversions() if it.takes.gold)
        self._upgrades = {name: units for name in sold if name and (units := self._rests(name))}
        """The energy that each adds to a night's. Other upgrades are granted."""
        self.menu = Menu(best)
        self._conversions = self.menu.conversions(self._upgrades)
        making = sum(it.kind not in (*SALES, "buy", "eat", COUNT_AS) for it in self._conversions)
        single_days = min(days, _SINGLE_DAYS * (2 if days <= _SHORT_RUN else 1))
        self.single_days = days if making * days * 2 <= _MOST_DAILY_JOBS else single_days
        self._is_small = making * days <= _MOST_JOBS_BY_SKY
        self.timeline = Timeline(self._start, days, self.single_days)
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
            is_refunded = it.kind == "buy" and inputs.isdisjoint(it.gives.goods)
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
        accounts, best = self._accounts, self.best
        story = Story(best, self.timeline, self._first_made)
        gifts, gold = list(story.gifts()), self._start.state.player.money
        owned = totals(self._start.state.player.slots)
        for land in self._start.state.levels.values():
            for pile in (it for piles in land.ground.values() for it in piles):
                owned[pile.item] = owned.get(pile.item, 0) + pile.count
        accounts.give(GOLD, 0, gold)
        accounts.stocks[GOLD] = None
        for item, count in owned.items():
            accounts.entry(0).gain(goods(item), 0, count).close(Resource("at the start", item))
        worthwhile = self._worthwhile(gifts, set(owned))
        self._graded = {item for it in worthwhile.values() for item in graded_by(it)}
        useless = dict(named(self._conversions)).keys() - worthwhile.keys()
        by_name = {name: it for name, it in self._named(()).items() if name not in useless}
        useful = list(by_name.values())
        labour = Labour(best, best.stats(without=self._upgrades), useful)
        soil = sum(soil_in(best, level) for level in best.reach.tiles)
        labour.write(accounts, self._start, soil if tiles is None else min(soil, tiles))
        write_land(accounts, best, useful, tiles)
        give_hours(accounts, useful)
        jobs = Jobs(accounts, best.pack, labour.overdraft_units)
        fields = Fields(jobs, [it for it in useful if it.land == "plot"], harvests(best))
        fields.write(self._is_small)
        jobs.write_preparations(useful)
        for name, it, days in self._with_days(by_name, owned, story):
            first = len(self.programme.activities)
            jobs.write(it, days)
            self._written.append((name, it, range(first, len(self.programme.activities))))
        for number, gift in enumerate(gifts):
            self._write_gift(accounts, number, gift)
        self._write_refunds(accounts, useful)
        write_purse(accounts, gold, owned, useful, gifts)
        for name, units in self._upgrades.items():
            for day in (period.start for period in self.timeline.periods):
                entry = accounts.entry(day).add(use_of(Resource("ability", name)), day, -1)
                entry.add(ENERGY, day, units).close()
        accounts.finish(fields.yields)

    def _rests(self, ability: str) -> int:
        """How much more energy a night gives for it, if that is all that it does."""
        if {it.stat for it in self._pack.perks.get(ability, ())} != {ENERGY_MAX.name}:
            return 0
        return self.best.stats().energy_max - self.best.stats(without=[ability]).energy_max

    def _worthwhile(self, gifts: Sequence[Gift], owned: set[str]) -> dict[Hashable, Conversion]:
        """Without buying what can only be sold at a loss, or selling what is then never had. An
        ingredient counts for what it fetches with no rival perk, so that this holds with any."""
        pack, every = self._pack, self._conversions
        least = self.menu.conversions({*self._upgrades, *sum(self.best.rivals, ())})
        forgone = {label_of(it).subject: it.gives.gold for it in least if it.kind in SALES}
        wanted = {*used_to_earn(pack), *(i for it in gifts for i in it.takes)}
        wanted.update(tool for it in every for group in it.tools for tool in group)
        paid = {label_of(it).subject: it.gives.gold for it in every if it.kind in SALES}
        kept = [
            it
            for it in every
            if it.gives.goods.keys() & wanted
            or it.kind == COUNT_AS
            or it.gives.gold
            or it.gives.energy_units
            or it.unlocks in self._upgrades
            or it.land == "plot"
            or sum(paid.get(item, 0) * n for item, n in it.gives.goods.items())
            > it.takes.gold + sum(forgone.get(item, 0) * n for item, n in it.takes.goods.items())
        ]
        had = owned.union(*(it.gives.goods for it in kept), *(it.gives.goods for it in gifts))
        useful = {id(it) for it in kept if it.takes.goods.keys() <= had}
        return {name: it for name, it in named(every) if id(it) in useful}

    def _with_days(
        self, by_name: Mapping[Hashable, Conversion], owned: dict[str, int], story: Story
    ) -> list[tuple[Hashable, Conversion, list[int]]]:
        """All but crops, with the days on which each can begin. The same trade counts once."""
        useful = list(by_name.values())
        farming = {i for it in useful if it.land == "plot" for group in it.tools for i in group}
        found: dict[object, tuple[Hashable, Conversion, set[int]]] = {}
        for name, it in (each for each in by_name.items() if each[1].land != "plot"):
            label, days = label_of(it), set(story.open_days(it))
            days &= self._days_near(it, useful)
            if label.kind == "sell" and label.subject in farming & owned.keys():
                days &= {self.timeline.days - 1}
            is_trade = label.kind in ("buy", "sell")
            key = (label, it.takes.gold, it.gives.gold) if is_trade else id(it)
            kept = attrs.evolve(it, machine=None) if is_trade else it
            found.setdefault(key, (name, kept, set()))[2].update(days)
        return [(name, it, sorted(days)) for name, it, days in found.values()]

    def _days_near(self, it: Conversion, useful: Sequence[Conversion]) -> set[int]:
        """Those on which something that it must stand near could be growing."""
        every = set(range(self.timeline.days))
        if not it.near:
            return every
        crops = [c for c in useful if c.land == "plot" and c.gives.goods.keys() & set(it.near)]
        levels = furnishing(self._pack, it.machine).only_in if it.machine else ()
        if not set(it.near) <= {item for crop in crops for item in crop.gives.goods}:
            return every
        for crop in crops:
            if not crop.seasons or any(not levels or at in levels for at in crop.all_year_in):
                return every
        seasons = {season for crop in crops for season in crop.seasons}
        return {day for day in every if self.timeline.dates[day].season in seasons}

    def _first_made(self, item: str, bought: bool) -> float:
        """0 for what no work gives, as the story then must."""
        ways = [it for it in self._conversions if item in it.gives.goods]
        days: list[float] = []
        for it in (it for it in ways if (bought or it.kind != "buy") and not it.follows):
            dates = enumerate(self.timeline.dates)
            open_days = (d for d, date in dates if it.all_year_in or date.season in it.seasons)
            lag = it.minutes // DAY_MINUTES if it.land == "plot" else 0
            days.append((next(open_days, inf) if it.seasons else 0) + lag)
        return min(days, default=0)

    def _write_gift(self, accounts: Accounts, number: int, gift: Gift) -> None:
        periods = [it for it in self.timeline.periods if it.stop > gift.first_day]
        for period in periods if gift.daily or gift.takes else periods[:1]:
            day = max(period.start, gift.first_day)
            entry = accounts.entry(day, Label("gift", gift.source)).earn(day, gift.gives.gold)
            for item, count in gift.gives.goods.items():
                entry.gain(goods(item), day, count)
            for item, count in gift.takes.items():
                entry.add(goods(item), day, -count).add(Resource("unsold", item), 0, count)
            name = gift.source if gift.takes else f"{number} {day}"
            entry.close(Resource("gift", name), period.stop - day if gift.daily else 1)

    def _write_refunds(self, accounts: Accounts, useful: Sequence[Conversion]) -> None:
        """What is not used to earn costs gold but no profit, unless it is sold again."""
        last, inputs = self.timeline.days - 1, used_to_earn(self._pack)
        prices = {label_of(it): it.takes.gold for it in useful if it.kind == "buy"}
        free = {label: gold for label, gold in prices.items() if label.subject not in inputs}
        for it in accounts.programme.activities:
            if it.label in free:
                it.flows[Resource("bought", it.label.subject), 0] = 1
        for (_, item, _), gold in free.items():
            unsold = Resource("unsold", item)
            accounts.entry(last).add(goods(item), last, -1).add(unsold, 0, 1).close()
            entry = accounts.entry(last).add(unsold, 0, -1).add(Resource("bought", item), 0, -1)
            entry.profit = gold * (1 - 1e-6)  # so that none is bought for no reason
            entry.close()
