"""What a better tool, a perk or a meal is worth: the plan's own work, priced under its stats."""

from collections.abc import Callable, Hashable, Iterator
from itertools import accumulate
from typing import NamedTuple

import attrs

from farmtale_core import Game
from farmtale_core.api.data import DAY
from farmtale_core.api.game import Stats, stats_with, totals
from farmtale_core.api.packs import Conversion
from farmtale_sim.bots import survey
from farmtale_sim.bots.planning.programme import Plan, solve
from farmtale_sim.bots.planning.scope import Scope
from farmtale_sim.bots.planning.wishes import URGENT, ByDay
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import ENERGY, GOLD, Option, Outlook

_CAUTION = 0.7
"""Today's prices flatter a change, since it makes what it saves less scarce."""
_MEAL_DAYS = 9


class Verdicts(NamedTuple):
    upgrades: dict[str, ByDay]
    meals: dict[str, ByDay]
    perks: list[WorkOrder]


class _Changes(NamedTuple):
    before: dict[Hashable, Option]
    after: dict[Hashable, Option]
    more_units: int
    """Of energy, each day."""


@attrs.define
class Appraisal:
    outlook: Outlook
    options: list[Option]
    plan: Plan
    scope: Scope
    options_under: Callable[[Stats], Iterator[Option]]
    _plain: dict[frozenset[str], dict[Hashable, Option]] = attrs.Factory(dict)

    def verdicts(self) -> Verdicts:
        """What each change of stats that is within reach would be worth."""
        pack, plan, today = self.outlook.game.pack, self.plan, self.outlook.game.state.second // DAY
        found, perks = Verdicts({}, {}, []), dict[str, tuple[float, Entry]]()
        for name, entry in self._candidates().items():
            it = entry.conversion
            if it.kind == "choose_perk":
                worth = sum(self._gains(name, with_tools=True))
                if name in self.scope.must:
                    worth += URGENT
                if it.subject not in perks or worth > perks[it.subject][0]:
                    perks[it.subject] = worth, entry
            elif name in pack.items and pack.items[name].helps:
                prices = [plan.price(item) * count for item, count in it.takes.goods.items()]
                if all(prices) and max(gains := self._gains(name)[:_MEAL_DAYS]) > sum(prices):
                    found.meals[name] = dict(enumerate(gains, today))
            else:
                gains = self._gains(name)
                if any(gains) and not plan.periods.is_coarse:
                    gains = max(gains, self._gains_by_planning(name), key=lambda it: sum(it[1:]))
                from_each_day = list(accumulate(gains[:0:-1]))[::-1]
                if from_each_day and from_each_day[0] > it.takes.gold:
                    found.upgrades[name] = dict(enumerate(from_each_day, today))
        found.perks.extend(WorkOrder(entry.ways, 1) for _, entry in perks.values())
        return found

    def _candidates(self) -> dict[str, Entry]:
        game, pack = self.outlook.game, self.outlook.game.pack
        owned, wealth = survey.owned(game), self.plan.worth / (self.plan.price(GOLD) or 1)

        def is_within_reach(it: Conversion) -> bool:
            tools = pack.tool_uses.keys() & it.takes.goods
            return tools <= owned and it.takes.gold <= wealth and self.scope.allows(pack, it)

        found = {}
        for entry in self.outlook.menu.entries.values():
            it = entry.conversion
            name = it.unlocks or next(iter(it.gives.goods), "")
            item = pack.items.get(name)
            changes = name in pack.perks or (item and (item.modifiers or item.helps))
            if (changes or it.kind == "choose_perk") and name not in owned:
                if is_within_reach(it) and entry.times[0].is_known(game):
                    found[name] = entry
        return found

    def _changes(self, name: str, with_tools: bool = False) -> _Changes:
        """The options without it and with it. It is set against plain stats, or against those of
        the tools carried, so that there are few to list conversions for."""
        game = self.outlook.game
        uses = game.pack.tool_uses
        held = uses.keys() & totals(game.state.player.slots)
        tools = frozenset(it for it in held if with_tools or uses[it] == uses.get(name))
        before, after = _stats(game, tools), _stats(game, tools | {name})
        if tools not in self._plain:
            self._plain[tools] = {it.key: it for it in self.options_under(before)}
        changed = {it.key: it for it in self.options_under(after)} if after != before else {}
        return _Changes(self._plain[tools], changed, after.energy_max - before.energy_max)

    def _gains_by_planning(self, name: str) -> list[float]:
        """The plan's prices miss the new work that it would make room for. A small programme can
        be solved with it and without, and the difference spread over the days."""
        before, after, _ = self._changes(name)
        both = before.keys() & after.keys()
        keys = {it for it in both if before[it].begun_on(0) != after[it].begun_on(0)}

        def planned(under: dict[Hashable, Option]) -> Plan | None:
            options = [under[it.key] if it.key in keys else it for it in self.options]
            return solve(self.outlook, options, self.plan.periods)

        old, new, days = planned(before), planned(after), self.outlook.days
        return [_CAUTION * (new.worth - old.worth) / days if old and new else 0] * days

    def _gains(self, name: str, with_tools: bool = False) -> list[float]:
        """What having it would add on each day of the plan, at the plan's prices."""
        plan, (plain, changed, more_units) = self.plan, self._changes(name, with_tools)
        gains = [0.0] * len(plan.periods.spans)
        for option, starts in plan.begun.items():
            old, new = plain.get(option.key), changed.get(option.key)
            if not (old and new) or old.begun_on(0) == new.begun_on(0):
                continue
            for period, day, count in starts:
                gains[period] += count * (plan.gain(new, period, day) - plan.gain(old, period, day))
        return [
            _CAUTION * gains[period] / (end - start) + more_units * plan.price(ENERGY, period)
            for period, (start, end) in enumerate(plan.periods.spans)
            for _ in range(start, end)
        ]


def _stats(game: Game, names: frozenset[str]) -> Stats:
    """The stats that these tools, abilities and meals alone would give."""
    pack = game.pack
    tools = sorted(names & pack.tool_uses.keys(), key=lambda it: (pack.items[it].price, it))
    best = {pack.tool_uses[it]: it for it in tools}
    modifiers = [it for tool in best.values() for it in pack.items[tool].modifiers]
    for name in sorted(names):
        modifiers += pack.perks.get(name, ())
        modifiers += pack.items[name].helps if name in pack.items else ()
    return stats_with(game.world.systems, pack, modifiers)
