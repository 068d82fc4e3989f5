"""What each item is good for, and the recipes and items that are good for nothing."""

from collections.abc import Iterator
from itertools import groupby
from math import inf

from farmtale_core.api.packs import (
    EATING,
    Carrying,
    Collected,
    Conversion,
    ItemKind,
    all_steps,
    leaves,
)
from farmtale_core.api.packs import steps as s
from farmtale_core.crafting import MAKING, MAKING_AND_SELLING
from farmtale_core.shipping import SALES
from farmtale_core.trade import BUYING, sell_price
from farmtale_sim.lab.advantages import Advantages, without_false_sales
from farmtale_sim.lab.audits.exchanges import ROUNDING
from farmtale_sim.lab.audits.finding import Finding
from farmtale_sim.systems.bundled import ADAPTERS

_THEIR_OWN_USE = (ItemKind.FURNITURE, ItemKind.FIND)


class Uses:
    """For a player at their best, with every conversion that play could come to."""

    def __init__(self, best: Advantages) -> None:
        conversions = without_false_sales(best.pack, best.conversions(best.stats()))
        self._best, self.pack, self.conversions = best, best.pack, conversions
        self._paid, self._asked, self._feeds = (dict[str, float]() for _ in range(3))
        for it in conversions:
            if it.kind in (*SALES, EATING):
                table = self._feeds if it.kind == EATING else self._paid
                table.update(dict.fromkeys(it.takes.goods, it.gives.energy_units or it.gives.gold))
            elif it.kind == BUYING:
                self._asked.update(dict.fromkeys(it.gives.goods, it.takes.gold))
        self.wanted = set(self._wanted())
        """The items that have a use, other than being sold or eaten for energy."""

    def paid(self, item: str) -> float:
        return self._paid.get(item, sell_price(self.pack, item))

    def gain(self, it: Conversion) -> float:
        """What it gives less what it takes, in gold.

        What it takes counts as what a shop would have paid. So does what it gives, unless that has
        a use; then it counts as what a shop asks, or is beyond price if none sells it.
        """
        fed, fed_before = (
            sum(self._feeds.get(item, 0) * count for item, count in side.goods.items())
            for side in (it.gives, it.takes)
        )
        gold = it.gives.gold - it.takes.gold + (inf if it.unlocks else 0)
        gold -= sum(self.paid(item) * count for item, count in it.takes.goods.items())
        for item, count in it.gives.goods.items():
            useful = item in self.wanted or (item in self._feeds and fed > fed_before)
            sold = self._paid.get(item, 0) * it.multiple
            if count:
                gold += count * max(sold, self._asked.get(item, inf) if useful else 0)
        return gold

    def of_crop(self, fruit: str) -> dict[str, float]:
        """For each recipe, machine or animal that wants it, the gold that a batch then brings."""
        found: dict[str, float] = {}
        for it in self.conversions:
            if it.kind not in (*SALES, EATING) and (fruit in it.takes.goods or fruit in it.near):
                gold = it.gives.gold + sum(self.paid(i) * n for i, n in it.gives.goods.items())
                if it.kind == MAKING and any(self.pack.items[i].worth for i in it.gives.goods):
                    gold = 0  # its price is in `make_and_sell`
                found[it.subject] = max(found.get(it.subject, 0), gold)
        return found

    def findings(self) -> Iterator[Finding]:
        recipes = (it for it in self.conversions if it.kind in (MAKING, MAKING_AND_SELLING))
        for name, ways in groupby(recipes, lambda it: it.subject):
            if (gain := max(map(self.gain, ways))) < -ROUNDING:
                evidence = f"at best, it makes {-gain:,.0f} gold less than its ingredients sell for"
                yield Finding("losing_recipe", name, evidence)
        won = {item for it in self.conversions if it.kind != BUYING for item in it.gives.goods}
        for name in self._best.items:
            if name in self.wanted or name in self._feeds:
                continue
            idle = "no recipe, crop, animal, task or script takes it, and it cannot be eaten"
            if not self.paid(name):
                yield Finding("useless_item", name, f"{idle} or sold")
            elif name in self._asked and name not in won and self.paid(name) <= self._asked[name]:
                yield Finding("useless_item", name, f"{idle}; it is only bought and sold back")

    def _wanted(self) -> Iterator[str]:
        pack = self.pack
        for name, item in pack.items.items():
            if item.kind in _THEIR_OWN_USE or item.use or item.helps:
                yield name
        for it in (it for it in self.conversions if it.kind not in (*SALES, EATING)):
            yield from (*it.takes.goods, *it.near, it.machine or "")
            yield from (tool for group in it.tools for tool in group)
        yield from (item for adapter in ADAPTERS for item in adapter.lent_items(pack))
        steps = [step for _, step in all_steps(pack)]
        queries = [query for task in pack.tasks.values() for query in task.needs]
        queries += [step.take for step in steps if isinstance(step, s.Take)]
        whens = [it.when for it in pack.tasks.values()] + [it.when for it in pack.chains.values()]
        asked = leaves(tuple(c for when in whens + [it.when for it in steps] for c in when))
        queries += [it.carrying for it in asked if isinstance(it, Carrying)]
        queries += [it.collected for it in asked if isinstance(it, Collected)]
        yield from (item for query in queries for item in pack.items_matching[query])
