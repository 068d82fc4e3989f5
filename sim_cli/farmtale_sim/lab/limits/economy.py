"""A pack's whole economy, from one scenario, as a linear programme."""

from collections.abc import Sequence
from math import inf

import attrs

from farmtale_core import Game, Pack
from farmtale_core.api.game import ENERGY_MAX, totals
from farmtale_core.api.packs import Conversion
from farmtale_core.building import furnishing
from farmtale_sim.lab.advantages import Advantages, without_false_sales
from farmtale_sim.lab.limits.accounts import DAY_MINUTES, ENERGY, GOLD, Accounts, goods, use_of
from farmtale_sim.lab.limits.fields import Fields
from farmtale_sim.lab.limits.gifts import Gift, Story
from farmtale_sim.lab.limits.jobs import Jobs, graded_by, label_of
from farmtale_sim.lab.limits.labour import Labour
from farmtale_sim.lab.limits.land import write_land
from farmtale_sim.lab.limits.programme import Label, Programme, Resource
from farmtale_sim.lab.limits.tags import COUNT_AS, with_tags_pooled
from farmtale_sim.lab.limits.timeline import WEEK, Timeline
from farmtale_sim.lab.profit import SALES, used_to_earn

_MOST_DAILY_JOBS = 8000
"""Conversions times days. With more, only the first weeks are worked out day by day."""
_SINGLE_DAYS = WEEK


class Economy:
    def __init__(self, pack: Pack, scenario: str, days: int) -> None:
        self.best = best = Advantages(pack, scenario)
        self._pack, self._start = best.pack, Game.new(pack, scenario)
        sold = (it.unlocks for it in best.reach.possible_conversions() if it.takes.gold)
        self._upgrades = {name: units for name in sold if name and (units := self._rests(name))}
        """The energy that each adds to a night's. Other upgrades are granted."""
        self._stats = best.stats(without=self._upgrades)
        every = best.conversions(self._stats)
        self._labour = Labour(best, self._stats, every)
        self.skilled = sorted({it.kind for it in every if _is_adventure(it)})
        """The kinds of conversion that are left out, because skill decides what they give."""
        counted = without_false_sales(pack, [it for it in every if not _is_adventure(it)])
        self._conversions = with_tags_pooled(pack, counted)
        making = sum(it.kind not in (*SALES, "buy", "eat", COUNT_AS) for it in self._conversions)
        self.single_days = (
            days if making * days * 2 <= _MOST_DAILY_JOBS else min(days, _SINGLE_DAYS)
        )
        self.timeline = Timeline(self._start, days, self.single_days)

    def programme(self, tiles: int | None = None) -> Programme:
        accounts, best = Accounts(self.timeline), self.best
        story = Story(best, self.timeline, self._first_made)
        gifts = list(story.gifts())
        owned = totals(self._start.state.player.slots)
        for land in self._start.state.levels.values():
            for pile in (it for piles in land.ground.values() for it in piles):
                owned[pile.item] = owned.get(pile.item, 0) + pile.count
        useful = self._useful(gifts, set(owned))
        graded = {item for it in useful for item in graded_by(it)}
        jobs = Jobs(accounts, best, self._stats, self._labour.overdraft_units, graded)
        accounts.give(GOLD, 0, self._start.state.player.money)
        accounts.stocks[GOLD] = None
        for item, count in owned.items():
            accounts.entry(0).gain(goods(item), 0, count).close(Resource("at the start", item))
        self._labour.write(accounts, self._start)
        write_land(accounts, best, self._stats, useful, tiles)
        fields = Fields(jobs, [it for it in useful if it.land == "plot"])
        fields.write()
        jobs.write_preparations(useful)
        for it, days in self._with_days(useful, owned, story):
            jobs.write(it, days)
        for number, gift in enumerate(gifts):
            self._write_gift(accounts, number, gift)
        self._write_refunds(accounts, useful)
        for name, units in self._upgrades.items():
            for day in (period.start for period in self.timeline.periods):
                entry = accounts.entry(day).add(use_of(Resource("ability", name)), day, -1)
                entry.add(ENERGY, day, units).close()
        return accounts.finish(fields.yields)

    def _rests(self, ability: str) -> int:
        """How much more energy a night gives for it, if that is all that it does."""
        if {it.stat for it in self._pack.perks.get(ability, ())} != {ENERGY_MAX.name}:
            return 0
        return self.best.stats().energy_max - self.best.stats(without=[ability]).energy_max

    def _useful(self, gifts: Sequence[Gift], owned: set[str]) -> list[Conversion]:
        """Without buying what can only be sold at a loss, or selling what is then never had."""
        pack, every = self._pack, self._conversions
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
            > it.takes.gold + sum(paid.get(item, 0) * n for item, n in it.takes.goods.items())
        ]
        had = owned.union(*(it.gives.goods for it in kept), *(it.gives.goods for it in gifts))
        return [it for it in kept if it.takes.goods.keys() <= had]

    def _with_days(
        self, useful: Sequence[Conversion], owned: dict[str, int], story: Story
    ) -> list[tuple[Conversion, list[int]]]:
        """All but crops, with the days on which each can begin. The same trade counts once."""
        farming = {i for it in useful if it.land == "plot" for group in it.tools for i in group}
        found: dict[object, tuple[Conversion, set[int]]] = {}
        for it in (it for it in useful if it.land != "plot"):
            label, days = label_of(it), set(story.open_days(it))
            days &= self._days_near(it, useful)
            if label.kind == "sell" and label.subject in farming & owned.keys():
                days &= {self.timeline.days - 1}
            is_trade = label.kind in ("buy", "sell")
            key = (label, it.takes.gold, it.gives.gold) if is_trade else id(it)
            kept = attrs.evolve(it, machine=None) if is_trade else it
            found.setdefault(key, (kept, set()))[1].update(days)
        return [(it, sorted(days)) for it, days in found.values()]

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


def _is_adventure(it: Conversion) -> bool:
    """It declares all that there is to find, which is far more than anyone brings home."""
    return it.at_most and it.after_step is not None
