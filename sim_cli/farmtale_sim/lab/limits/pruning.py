"""Leaving out conversions that can add nothing to a limit, so that its programme is smaller."""

from collections.abc import Collection, Hashable, Sequence

from farmtale_core.api.packs import Conversion
from farmtale_core.farming import PLOT
from farmtale_core.shipping import SALES
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.gifts import Gift
from farmtale_sim.lab.limits.jobs import label_of
from farmtale_sim.lab.limits.menu import Menu, named
from farmtale_sim.lab.limits.tags import COUNT_AS
from farmtale_sim.lab.profit import used_to_earn


def worthwhile(
    best: Advantages,
    menu: Menu,
    upgrades: Collection[str],
    every: Sequence[Conversion],
    gifts: Sequence[Gift],
    owned: Collection[str],
) -> dict[Hashable, Conversion]:
    """By name, all but buying what can only be sold at a loss, and selling what is then never had.

    An ingredient counts for what it fetches with no rival perk, so that this holds with any.
    """
    least = menu.conversions({*upgrades, *sum(best.rivals, ())})
    forgone = {label_of(it).subject: it.gives.gold for it in least if it.kind in SALES}
    wanted = {*used_to_earn(best.pack), *(item for it in gifts for item in it.takes)}
    wanted.update(tool for it in every for group in it.tools for tool in group)
    paid = {label_of(it).subject: it.gives.gold for it in every if it.kind in SALES}
    kept = [
        it
        for it in every
        if it.gives.goods.keys() & wanted
        or it.kind == COUNT_AS
        or it.gives.gold
        or it.gives.energy_units
        or it.unlocks in upgrades
        or it.land == PLOT
        or sum(paid.get(item, 0) * n for item, n in it.gives.goods.items())
        > it.takes.gold + sum(forgone.get(item, 0) * n for item, n in it.takes.goods.items())
    ]
    had = set(owned).union(*(it.gives.goods for it in kept), *(it.gives.goods for it in gifts))
    useful = {id(it) for it in kept if it.takes.goods.keys() <= had}
    return {name: it for name, it in named(every) if id(it) in useful}
