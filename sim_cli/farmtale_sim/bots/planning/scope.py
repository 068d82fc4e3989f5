"""What a designer has told the optimizer to keep to, do without, or get."""

from collections.abc import Collection

import attrs

from farmtale_core import Pack
from farmtale_core.api.packs import Conversion, per_pack, systems_of
from farmtale_core.farming import PLOT
from farmtale_core.shipping import SALES


@per_pack
def items_by_livelihood(pack: Pack) -> dict[str, frozenset[str]]:
    """The items that each livelihood gives."""
    found: dict[str, set[str]] = {}
    for it in systems_of(pack).conversions(pack):
        if it.livelihood and not it.at_most:
            found.setdefault(it.livelihood, set()).update(it.gives.goods)
    return {name: frozenset(items) for name, items in sorted(found.items())}


@attrs.frozen
class Scope:
    livelihood: str | None = None
    """It sells nothing that only the others give. It may still make such things, to use them."""
    without: Collection[str] = ()
    """Items, abilities and kinds of work."""
    must: Collection[str] = ()
    crops: Collection[str] | None = None
    """The only ones that it sows."""
    plots: int | None = None
    """The most that it keeps sown in the open."""

    def allows(self, pack: Pack, it: Conversion) -> bool:
        if it.kind in SALES:
            return all(self.may_sell(pack, item) for item in it.takes.goods)
        if it.gives.gold and self.livelihood and it.livelihood not in (None, self.livelihood):
            return False
        if it.land == PLOT and self.crops is not None and it.subject not in self.crops:
            return False
        if it.kind in ("take_down", "rehome"):
            return it.subject not in self.must
        named = (it.kind, it.unlocks, it.machine, *it.gives.goods, *it.takes.goods)
        return not any(name in self.without for name in named)

    def may_sell(self, pack: Pack, item: str) -> bool:
        if item in self.must or not self.livelihood:
            return item not in self.must
        given = items_by_livelihood(pack)
        return item in given[self.livelihood] or not any(item in it for it in given.values())
