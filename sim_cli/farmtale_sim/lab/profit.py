"""What `profit` means, for a bot's run and for the limit alike.

It is all gold gained, less all gold paid for whatever is used to earn. Comforts, and plain tools
that nothing improves on, are what profit is spent on, so they cost none unless they are sold again.
"""

from collections import Counter

import attrs

from farmtale_core import Event, Pack
from farmtale_core.api.events import MoneyChanged
from farmtale_core.api.game import Cause
from farmtale_core.api.packs import ItemKind, all_steps, per_pack, systems_of
from farmtale_core.api.packs import steps as s
from farmtale_core.building import insides_of
from farmtale_core.farming import farm_uses
from farmtale_core.shipping import SALES
from farmtale_core.shipping.events import Shipped
from farmtale_core.trade import BUYING
from farmtale_core.trade.events import Bought, Sold

GATHERED, OTHER = "gathering", "other"
"""Livelihoods for what belongs to none: wood, stone and windfalls; and rewards, gifts and things
resold."""
_NOT_EXPENSES = (Cause.BUY, Cause.STORY, Cause.DEBUG)


@per_pack
def used_to_earn(pack: Pack) -> frozenset[str]:
    """Seeds, food, ingredients, machines, animals, buildings, and things that make work better."""
    found = set(insides_of(pack))
    for name, item in pack.items.items():
        uses = farm_uses(pack, name)
        if (
            item.kind in (ItemKind.SEED, ItemKind.FOOD)
            or item.modifiers
            or uses.waters
            or uses.improves
        ):
            found.add(name)
    for it in systems_of(pack).conversions(pack):
        if it.kind not in SALES:
            found.update(it.takes.goods, filter(None, [it.machine]))
    return frozenset(found)


@attrs.define
class ProfitCounter:
    pack: Pack
    _sales: Counter[str] = attrs.Factory(Counter)
    _income: int = 0
    _gold: int = 0
    _paid: Counter[str] = attrs.Factory(Counter)
    _bought: Counter[str] = attrs.Factory(Counter)
    _sold: Counter[str] = attrs.Factory(Counter)

    def note(self, event: Event) -> None:
        match event:
            case Bought(item=item, count=count, gold=gold):
                self._bought[item] += count
                self._paid[item] += gold
            case Sold() | Shipped():
                self._sold[event.item] += event.count
                self._sales[livelihood_by_item(self.pack).get(event.item, OTHER)] += event.gold
            case MoneyChanged(_, amount, _, cause) if amount > 0 or cause not in _NOT_EXPENSES:
                self._gold += amount
                self._income += max(0, amount)

    @property
    def income(self) -> dict[str, float]:
        """By livelihood."""
        named = {name: gold for name, gold in self._sales.items() if name != OTHER}
        return {**named, OTHER: self._income - sum(named.values())}

    @property
    def profit(self) -> int:
        inputs, gold = used_to_earn(self.pack), self._gold
        for item, count in self._bought.items():
            charged = count if item in inputs else min(count, self._sold[item])
            gold -= self._paid[item] * charged // count
        return gold


@per_pack
def livelihood_by_item(pack: Pack) -> dict[str, str]:
    """By item, the way of making a living that gives it. Of several, the first that is listed."""
    found: dict[str, str] = {}
    for it in sorted(systems_of(pack).conversions(pack), key=lambda it: it.at_most):
        if it.kind != BUYING and (name := it.livelihood or (GATHERED if it.land else None)):
            found = dict.fromkeys(it.gives.goods, name) | found
    lying = (step.spawn_item for _, step in all_steps(pack) if isinstance(step, s.SpawnItem))
    return dict.fromkeys(lying, GATHERED) | found
