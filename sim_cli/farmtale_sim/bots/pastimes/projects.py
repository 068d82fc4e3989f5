"""Working back from something untried to what must be bought, gathered or made for it today."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

import attrs

from farmtale_core.api.packs import EATING, Conversion
from farmtale_core.building import insides_of
from farmtale_core.crafting import MAKING, MAKING_AND_SELLING
from farmtale_core.farming import PLOT
from farmtale_core.shipping import SHIP
from farmtale_core.trade import BUYING, SELLING, sells
from farmtale_sim.bots import survey
from farmtale_sim.bots.jobs.building import setting_up
from farmtale_sim.bots.jobs.herd import releasing
from farmtale_sim.bots.jobs.table import job_for
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry, Menu
from farmtale_sim.bots.work.orders import WorkOrder

_DEEPEST = 4
_GATHERED_A_DAY = 3
_NO_SOURCES = (SELLING, SHIP, EATING, MAKING_AND_SELLING)


@attrs.define
class Means:
    """What the bot has to work with today."""

    hand: Farmhand
    menu: Menu
    owned: set[str]
    stock: Counter[str]
    known: list[Entry] = attrs.field()
    sources: dict[str, list[Entry]] = attrs.field()
    """By item, what is known to give it."""
    wild: set[str] = attrs.field()
    """What a stroll near the farm may turn up in this season."""

    @wild.default
    def _wild(self) -> set[str]:
        game, entries = self.hand.game, self.menu.by_kind.get("forage", {}).values()
        near = survey.levels_on_foot(game, self.hand.farm.level)
        ways = (it for entry in entries for it in entry.ways if survey.is_in_season(game, it))
        return {
            item for it in ways if it.spots and it.spots[0].level in near for item in it.gives.goods
        }

    @known.default
    def _all_known(self) -> list[Entry]:
        return list(self._known())

    @sources.default
    def _sources(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {}
        for entry in self.known:
            for item in entry.conversion.gives.goods:
                found.setdefault(item, []).append(entry)
        return found

    def _known(self) -> Iterator[Entry]:
        game, verdicts = self.hand.game, dict[object, bool]()
        for entry in self.menu.entries.values():
            it, times = entry.conversion, entry.times[0]
            if it.kind == BUYING:
                if any(sells(game.world, way.subject, *it.gives.goods) for way in entry.ways):
                    yield entry
            elif it.kind not in _NO_SOURCES and not it.after_step and self._can_get_at(it):
                if times not in verdicts:
                    verdicts[times] = times.is_known(game)
                if verdicts[times] and it.unlocks not in self.owned and not it.near:
                    yield entry

    def _can_get_at(self, it: Conversion) -> bool:
        if not (its_job := job_for(it)):
            return False
        return not it.spots or (
            survey.has_tools(self.hand.game, it) and its_job.finds(self.hand, it)
        )


@attrs.define
class Project:
    means: Means
    orders: list[WorkOrder] = attrs.Factory(list)
    kept: Counter[str] = attrs.Factory(Counter)
    gold: float = 0
    """That it will cost in all."""
    waits: bool = False
    """For something to grow or be laid."""
    _machines: set[str] = attrs.Factory(set)

    def do(self, entry: Entry, times: int = 1, depth: int = 0) -> bool:
        """Add it and all that it needs. False if there is no way to some of that."""
        it = entry.conversion
        self.gold += it.takes.gold * times
        needs = ((item, ceil(count * times)) for item, count in it.takes.goods.items())
        if it.machine and not self.set_up(it, depth + 1):
            return False
        if not all(self.get(item, count, depth + 1) for item, count in needs):
            return False
        self.orders.append(WorkOrder(entry.ways, times, self.means.hand.farm.level))
        return True

    def set_up(self, it: Conversion, depth: int) -> bool:
        """The machine, tree or animal of a conversion, and that animal's home."""
        item, hand = it.machine or "", self.means.hand
        if item in self.means.owned or item in self._machines:
            return True
        self._machines.add(item)
        if it.home and it.home not in hand.open_levels:
            if it.home in self._machines:
                return True
            self._machines.add(it.home)
            homes = (name for name, at in insides_of(hand.game.pack).items() if at.level == it.home)
            return any(self.get(name, 1, depth) for name in homes)
        way = releasing(item, it.home) if it.home else setting_up(item)
        self.orders.append(WorkOrder((way,), 1, hand.farm.level))
        return self.get(item, 1, depth)

    def gather(self, entry: Entry, count: int) -> None:
        self.orders.append(WorkOrder(entry.ways, min(_GATHERED_A_DAY, count)))

    def put_off(self, first_order: int, gold: float) -> None:
        """Of all that was added from that order on, do only the gathering, which costs nothing."""
        self.orders[first_order:] = [it for it in self.orders[first_order:] if it.conversion.land]
        self.gold = gold

    def get(self, item: str, count: int, depth: int = 0) -> bool:
        means = self.means
        short = min(count, count + self.kept[item] - means.stock[item])
        self.kept[item] += count
        if short <= 0:
            return True
        sources = means.sources.get(item, []) if depth <= _DEEPEST else []
        for entry in sources:
            it = entry.conversion
            if it.spots and it.land:
                self.gather(entry, short)
                if it.gives.goods[item] * _GATHERED_A_DAY >= short:
                    return True
                break
        for entry in sorted(sources, key=lambda it: it.conversion.kind != BUYING):
            it = entry.conversion
            if it.kind in (BUYING, MAKING):
                trial = attrs.evolve(
                    self, orders=[*self.orders], kept=self.kept.copy(), machines={*self._machines}
                )
                if trial.do(entry, ceil(short / it.gives.goods[item]), depth):
                    self.orders, self.kept, self.gold = trial.orders, trial.kept, trial.gold
                    self.waits, self._machines = trial.waits, trial._machines
                    return True
        self.waits = True
        return item in means.wild or any(_comes_by_itself(means, it.conversion) for it in sources)


def _comes_by_itself(means: Means, it: Conversion) -> bool:
    """From the field in this season, or from an animal or a tree that the bot has."""
    if it.machine:
        return it.machine in means.owned and it.kind != MAKING
    return it.land == PLOT and survey.is_in_season(means.hand.game, it)
