"""What a linear programme cannot weigh alone: changes of stats, and things that come only whole.

Each becomes an option with a reward, so that the plan finds the way to it and the best day for it.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import accumulate

import attrs

from farmtale_core.api.data import DAY
from farmtale_core.api.game import carries
from farmtale_core.api.packs import Amounts, Conversion
from farmtale_core.farming import PLOT
from farmtale_sim.bots import survey
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.jobs.building import best_chest
from farmtale_sim.bots.planning.programme import Plan, solve
from farmtale_sim.bots.planning.scope import Scope
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import menu_for
from farmtale_sim.bots.work.outlook import ENERGY, GOLD, Flow, Hold, Option, Outlook

URGENT = 1e9
"""The reward for what the bot must get. It outweighs any gold."""
_SOON_DAYS, _SHELVED_DAYS = 5, 8
_ROUTES_DEEP, _MOST_ROUNDED = 4, 3
_WHOLE = 0.95
_SHARE_TO_REPAY = 0.6
"""It gets a whole thing if the part that the plan wants gains this share of what the rest costs."""
_OVERBID, _LEAST_BID_GOLD, _BID_FADES_DAYS = 3, 10, 10
"""It then offers so many times its price and a little, and less for each day of delay."""
_DEAREST_GOLD = 1e4
"""The most that one gold of today counts for in that offer, in gold of the last day."""
_APPETITE = "appetite"
"""The resource of one meal's help a day."""

ByDay = dict[int, float]
"""By the calendar's day."""


@attrs.define
class Wishes:
    hand: Farmhand
    scope: Scope
    upgrades: dict[str, ByDay] = attrs.Factory(dict)
    """What each tool or ability would add from each day on."""
    meals: dict[str, ByDay] = attrs.Factory(dict)
    out_of_reach: list[str] = attrs.Factory(list)
    """What it must get, and the last plan found no way to."""
    _resolved: dict[str, ByDay] = attrs.Factory(dict)
    """The things of which the plan wanted a part, and which are worth getting whole."""
    _shelved_until: dict[str, int] = attrs.Factory(dict)
    _gold_price: float = 1
    _musts: set[str] = attrs.field()

    @_musts.default
    def _all_musts(self) -> set[str]:
        return set(self.scope.must)

    @property
    def _today(self) -> int:
        return self.hand.game.state.second // DAY

    def names(self) -> set[str]:
        return {*self.upgrades, *self.meals, *self._resolved, *self._musts}

    def refresh(self) -> None:
        """Forget those that have come true or lapsed."""
        owned, today = survey.owned(self.hand.game), self._today
        self._musts -= owned
        self.upgrades = {name: it for name, it in self.upgrades.items() if name not in owned}
        self._resolved = {
            n: it for n, it in self._resolved.items() if n not in owned and today in it
        }
        if self.hand.stores.overflowed and self.hand.days_left > 1:
            for chest in best_chest(self.hand.game.pack)[:1]:
                self._resolve(chest)

    def drop_unplanned(self, plan: Plan) -> None:
        planned = {it.key for it in plan.begun if it.reward}
        self.upgrades = {name: it for name, it in self.upgrades.items() if name in planned}
        self.meals = {name: it for name, it in self.meals.items() if name in planned}
        got = {it.key for it in plan.begun if plan.within(it, plan.periods.days) > _WHOLE}
        self.out_of_reach = sorted(self._musts - got)

    def means(self, outlook: Outlook, all_of_them: bool) -> set[Hashable]:
        """The keys of what leads to those that are pressing, or to all."""
        wanted = self.names() if all_of_them else {*self._musts, *self._resolved}
        keys = set[Hashable]()
        for _ in range(_ROUTES_DEEP if wanted else 0):
            for key, entry in outlook.menu.entries.items():
                it = entry.conversion
                if it.land != PLOT and not wanted.isdisjoint((it.unlocks, *it.gives.goods)):
                    keys |= {key, ("set_up", it.machine, self.hand.farm.level)}
                    wanted.update(it.takes.goods, [it.machine or ""])
        return keys

    def is_shelved(self, option: Option) -> bool:
        name = option.brings or ""
        shelved = option.whole and self._shelved_until.get(name, 0) > self._today
        return shelved and name not in self.names()

    def options(self, outlook: Outlook, others: Sequence[Option]) -> Iterator[Option]:
        pack, days = self.hand.game.pack, range(self._today, self._today + outlook.days)
        soonest = {d: URGENT * (1 - (n / outlook.days) ** 2) for n, d in enumerate(days)}
        wished = self.upgrades | self._resolved | dict.fromkeys(sorted(self._musts), soonest)
        for name, by_day in wished.items():
            yield self._rewarded(name, by_day, outlook, others)
        for name, by_day in self.meals.items():
            ways = (Conversion(kind="savour", subject=name, takes=Amounts({name: 1})),)
            holds = [Hold(_APPETITE, 1), Hold(ENERGY, -(pack.items[name].restore or 0) / 2)]
            rewards = [by_day.get(day, 0) for day in days]
            open_days = [it > 0 for it in rewards]
            yield Option(name, ways, [Flow(name, -1)], holds, open_days, reward=rewards.__getitem__)
        outlook.room[_APPETITE] = [Hold(_APPETITE, 1, 0, outlook.days)]

    def _rewarded(
        self, name: str, by_day: ByDay, outlook: Outlook, others: Sequence[Option]
    ) -> Option:
        """Putting it to use or, if no option does that, just having it."""
        token = name if name in self.hand.game.pack.items else job.ability(name)
        having = Option(name, (), [Flow(token, -1)], [])
        way = next((it for it in others if it.brings == name), having)
        rewards = [by_day.get(self._today + day, 0) for day in range(outlook.days)]
        days = [it > 0 for it in rewards]
        most = 1
        if name in best_chest(self.hand.game.pack):  # a large store grows by half at a time
            most += len(list(self.hand.stores.chests())) // 2
        return attrs.evolve(
            way, key=name, most=most, whole=False, days=days, reward=rewards.__getitem__
        )

    def note_prices(self, plan: Plan) -> None:
        self._gold_price = min(plan.price(GOLD), _DEAREST_GOLD)

    def round_off(self, outlook: Outlook, options: list[Option], plan: Plan) -> Plan:
        """Where the plan is about to lean on a part of a thing, get the whole or do without."""
        weighed = set[str]()
        while len(weighed) < _MOST_ROUNDED and (option := self._in_part(plan, weighed)):
            weighed.add(name := option.brings or "")
            others = [it for it in options if it.brings != name]
            if not (without := solve(outlook, others, plan.periods)):
                continue
            part = plan.within(option, _SOON_DAYS)
            rest = (1 - part) * self._price(name) * plan.price(GOLD)
            is_paid_for = carries(self.hand.game.world, name)
            if plan.worth - without.worth > (0 if is_paid_for else _SHARE_TO_REPAY * rest):
                self._resolve(name)
                options = [*options, self._rewarded(name, self._resolved[name], outlook, options)]
                plan = solve(outlook, options, plan.periods) or plan
            else:
                self._shelved_until[name] = self._today + _SHELVED_DAYS
                options, plan = others, without
        return self._not_before_whole(outlook, options, plan)

    def _not_before_whole(self, outlook: Outlook, options: list[Option], plan: Plan) -> Plan:
        """What it is saving up for is of no use until the day on which the plan has all of it."""
        whole_on = dict[str | None, int]()
        for name in self._resolved:
            ways = (it for it in plan.begun if it.brings == name)
            parts = sorted((day, count) for it in ways for _, day, count in plan.begun[it])
            sums = zip(parts, accumulate(count for _, count in parts), strict=True)
            day = next((day for (day, _), part in sums if part > _WHOLE), _SOON_DAYS)
            if parts and parts[0][0] < min(day, 2):
                whole_on[name] = day
        if not whole_on:
            return plan

        def later(it: Option) -> Option:
            days = enumerate(it.days or [True] * outlook.days)
            return attrs.evolve(it, days=[can and n >= whole_on[it.brings] for n, can in days])

        options = [later(it) if it.brings in whole_on else it for it in options]
        return solve(outlook, options, plan.periods) or plan

    def _in_part(self, plan: Plan, weighed: set[str]) -> Option | None:
        """The cheapest thing of which the plan gets only a part within two days."""
        settled = {*self._resolved, *self._musts, *weighed}
        found = (
            it
            for it in plan.begun
            if it.whole and it.brings not in settled
            if plan.within(it, 2) and plan.within(it, 2 if it.most == 1 else _SOON_DAYS) <= _WHOLE
        )
        return min(found, key=lambda it: self._price(it.brings or ""), default=None)

    def _price(self, name: str) -> float:
        """What an item or an ability costs."""
        pack = self.hand.game.pack
        if name in pack.items:
            return pack.items[name].price
        menu = menu_for(pack, self.hand.game.world.stats)
        ways = (entry.conversion for entry in menu.entries.values())
        return min((it.takes.gold for it in ways if it.unlocks == name), default=0)

    def _resolve(self, name: str) -> None:
        """Offer more for it than it costs, and the more the sooner."""
        dear = _OVERBID * self._gold_price * (self._price(name) + _LEAST_BID_GOLD)
        self._resolved[name] = {
            self._today + day: dear * (1 - day / _BID_FADES_DAYS) for day in range(_SOON_DAYS)
        }
