"""What a linear programme cannot weigh by itself: changes of stats, and things that come only whole.

Each becomes an option with a reward, so that the plan finds the way to it and the best day for it.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate

import attrs

from farmtale_core.api.data import DAY
from farmtale_core.api.game import Stats
from farmtale_core.api.packs import Amounts, Conversion
from farmtale_sim.bots import survey
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.jobs.building import best_chest
from farmtale_sim.bots.planning import choices, upgrades
from farmtale_sim.bots.planning.programme import Plan, solve
from farmtale_sim.bots.planning.scope import Scope
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import Order
from farmtale_sim.bots.work.outlook import ENERGY, GOLD, Flow, Hold, Option, Outlook

_URGENT = 1e9
_SOON_DAYS, _SHELVED_DAYS = 4, 6
_ROUTES_DEEP = 5
OptionsUnder = Callable[[Stats], Iterator[Option]]


@attrs.define
class Wishes:
    hand: Farmhand
    scope: Scope
    _rewards: dict[str, dict[int, float]] = attrs.Factory(dict)
    """For getting each item or ability, by the day of play."""
    _meals: dict[str, dict[int, float]] = attrs.Factory(dict)
    _changes: dict[str, upgrades.Change | None] = attrs.Factory(dict)
    _shelved_until: dict[Hashable, int] = attrs.Factory(dict)
    _perks: list[Order] = attrs.Factory(list)
    _got: set[str] = attrs.Factory(set)
    _routes: dict[frozenset[str], set[Hashable]] = attrs.Factory(dict)

    @property
    def _today(self) -> int:
        return self.hand.game.state.second // DAY

    def names(self) -> set[str]:
        chest = best_chest(self.hand.game.pack)[:1] if self.hand.stores.overflowed else []
        return {*self._rewards, *self._meals, *self.scope.must, *chest} - (self._got - {*chest})

    def orders(self) -> list[Order]:
        return [it for it in self._perks if it.left]

    def means(self, outlook: Outlook) -> set[Hashable]:
        """The keys of all that leads to what is wished for."""
        self._got |= survey.owned(self.hand.game).intersection([*self._rewards, *self.scope.must])
        names = frozenset(self.names())
        if names not in self._routes:
            wanted, keys = set(names), set[Hashable]()
            for _ in range(_ROUTES_DEEP):
                for key, entry in outlook.menu.entries.items():
                    it = entry.conversion
                    leads = it.unlocks in wanted or not wanted.isdisjoint(it.gives.goods)
                    if leads and it.land != "plot" and key not in keys:
                        keys.add(key)
                        keys.add(("set_up", it.machine, self.hand.farm.level))
                        wanted.update(it.takes.goods, [it.machine or ""])
            self._routes[names] = keys
        return self._routes[names]

    def options(self, outlook: Outlook, others: Sequence[Option]) -> Iterator[Option]:
        pack, today = self.hand.game.pack, self._today
        for name in sorted(self.names() - self._meals.keys()):
            if name in self.scope.must:
                rewards = [_URGENT * (1 - (day / outlook.days) ** 2) for day in range(outlook.days)]
            elif name in self._rewards and name not in self._got:
                rewards = [self._rewards[name].get(today + d, 0) for d in range(outlook.days)]
            else:
                rewards = [self._dear(name) / (day + 1) * (day < 3) for day in range(outlook.days)]
            token = name if name in pack.items else job.ability(name)
            kept = Option(name, (), [Flow(token, -1)], [])
            way = next((it for it in others if it.brings == name), kept)
            if max(rewards) > 0:
                days = [it > 0 for it in rewards]
                yield attrs.evolve(way, most=1, whole=False, days=days, reward=rewards.__getitem__)
        for name, by_day in self._meals.items():
            rewards = [by_day.get(today + day, 0) for day in range(outlook.days)]
            ways = (Conversion(kind="savour", subject=name, takes=Amounts({name: 1})),)
            holds = [Hold("appetite", 1), Hold(ENERGY, -(pack.items[name].restore or 0) / 2)]
            yield Option(name, ways, [Flow(name, -1)], holds, reward=rewards.__getitem__)
        outlook.provide("appetite", 1)

    _gold_price: float = 1

    def _dear(self, name: str) -> float:
        """More than it costs."""
        return 4 * self._gold_price * (self.hand.game.pack.items[name].price + 10)

    def review(self, outlook: Outlook, plan: Plan, options_under: OptionsUnder) -> None:
        """Value each change of stats that is within reach."""
        game, today, pack = self.hand.game, self._today, self.hand.game.pack
        if any(it.reward and it.reward(0) >= _URGENT for it in plan.begun):
            return  # the prices say only what hurries that along

        def gains(name: str) -> list[float]:
            if name not in self._changes:
                self._changes[name] = upgrades.change_from(game, name)
            change = self._changes[name]
            return upgrades.gains_by_day(plan, change, options_under) if change else [0.0]

        self._meals, perks = {}, dict[str, tuple[float, Order]]()
        owned, stock = survey.owned(game), self.hand.stores.stock()
        purse = plan.worth / plan.price(GOLD) if plan.price(GOLD) else 0
        for entry in outlook.menu.entries.values():
            it = entry.conversion
            name = it.unlocks or next(iter(it.gives.goods), "")
            item = pack.items.get(name)
            if not (name in pack.perks or it.unlocks or (item and (item.modifiers or item.helps))):
                continue
            tools = pack.tool_uses.keys() & it.takes.goods
            if name in owned or not tools <= owned or it.takes.gold > purse:
                continue
            if not self.scope.allows(pack, it) or not entry.times[0].is_known(game):
                continue
            if it.kind == "choose_perk":
                worth = _URGENT * (name in self.scope.must) + sum(gains(name))
                if it.subject not in perks or worth > perks[it.subject][0]:
                    perks[it.subject] = worth, Order(entry.ways, 1)
            elif item and item.helps:
                costs = sum(plan.price(each) * n for each, n in it.takes.goods.items())
                by_day = gains(name) if all(plan.price(each) for each in it.takes.goods) else [0.0]
                if max(by_day[:_SHELVED_DAYS]) > costs:
                    self._meals[name] = dict(enumerate(by_day[: _SHELVED_DAYS + 1], today))
            elif name in pack.perks or item:
                from_each_day = list(accumulate(gains(name)[:0:-1]))[::-1]
                self._rewards.pop(name, None)
                if from_each_day and from_each_day[0] > it.takes.gold:
                    self._rewards[name] = dict(enumerate(from_each_day, today))
        self._perks = [order for _, order in perks.values()]

    def round_off(self, outlook: Outlook, options: list[Option], plan: Plan) -> Plan:
        """Where the plan leans on a part of something, either get the whole or do without."""
        today, pack = self._today, self.hand.game.pack
        self._gold_price = min(plan.price(GOLD), 1e4)
        for option in [it for it in plan.begun if it.whole and it.brings]:
            name, part = option.brings or "", plan.within(option, _SOON_DAYS)
            wished = any(self._rewards.get(name, {}).get(today + d) for d in range(_SOON_DAYS))
            if wished or not plan.within(option, 2) or part > 0.95:
                continue
            if self._shelved_until.get(option.key, 0) > today:
                continue
            others = [it for it in options if it.brings != name]
            if not (without := solve(outlook, others)):
                continue
            rest = (1 - part) * pack.items[name].price * plan.price(GOLD)
            if plan.worth - without.worth > rest * 0.6:
                dear = self._dear(name)
                self._rewards[name] = {today + d: dear * (1 - d / 10) for d in range(_SOON_DAYS)}
                options = choices.possible(outlook, [*options, *self._only(outlook, options, name)])
                plan = solve(outlook, options) or plan
            else:
                self._shelved_until[option.key] = today + _SHELVED_DAYS
                plan = without
            break
        return plan

    def _only(self, outlook: Outlook, options: list[Option], name: str) -> list[Option]:
        way = next(it for it in options if it.brings == name)
        rewards = [self._rewards[name].get(self._today + d, 0) for d in range(outlook.days)]
        days = [it > 0 for it in rewards]
        return [attrs.evolve(way, most=1, whole=False, days=days, reward=rewards.__getitem__)]
