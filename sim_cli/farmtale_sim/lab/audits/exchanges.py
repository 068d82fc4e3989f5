"""What goods cost and what they can be turned into, by way of any conversions."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from farmtale_core.api.packs import Conversion
from farmtale_core.trade import BUYING, SELLING
from farmtale_sim.bots.valuation import net_goods

LONGEST_ROUTE = 12
"""Conversions in a row. Goods that multiply would otherwise gain in worth without end."""
ROUNDING = 1e-9


class Exchange(NamedTuple):
    """A conversion, less whatever it both takes and gives back."""

    conversion: Conversion
    gold: float
    """What it pays; below 0, what it costs."""
    inputs: dict[str, float]
    outputs: dict[str, float]


class Worth(NamedTuple):
    gold: float = 0
    route: tuple[Conversion, ...] = ()
    """What one does with the item to get that gold."""


def exchange(it: Conversion) -> Exchange:
    net = net_goods(it)
    inputs = {item: -count for item, count in net.items() if count < 0}
    outputs = {item: count for item, count in net.items() if count > 0}
    return Exchange(it, it.gives.gold - it.takes.gold, inputs, outputs)


def least_costs(exchanges: Sequence[Exchange]) -> dict[str, float]:
    """The least gold that gets one of each item."""
    costs: dict[str, float] = {}
    for _ in range(LONGEST_ROUTE):
        for it in exchanges:
            spent = sum(costs.get(item, inf) * n for item, n in it.inputs.items()) - it.gold
            for item, count in it.outputs.items():
                costs[item] = min(costs.get(item, inf), max(0, spent) / count)
    return costs


def best_worths(
    exchanges: Sequence[Exchange], costs: Mapping[str, float], steps: int = LONGEST_ROUTE
) -> dict[str, Worth]:
    """The most gold that one of each item can be turned into, buying whatever else that takes."""
    worths: dict[str, Worth] = {}
    for _ in range(steps):
        for it in exchanges:
            back = fetched(it, worths)
            for item, count in it.inputs.items():
                rest = sum(costs.get(o, inf) * n for o, n in it.inputs.items() if o != item)
                each = (it.gold + back.gold - rest) / count
                if each > worths.get(item, Worth()).gold + ROUNDING:
                    worths[item] = Worth(each, (it.conversion, *back.route))
    return worths


def fetched(it: Exchange, worths: Mapping[str, Worth]) -> Worth:
    """By all of its outputs together."""
    each = [(worths.get(item, Worth()), count) for item, count in it.outputs.items()]
    steps = {id(step): step for worth, _ in each for step in worth.route}
    return Worth(sum(worth.gold * count for worth, count in each), tuple(steps.values()))


def named(it: Conversion) -> str:
    traded = {BUYING: it.gives.goods, SELLING: it.takes.goods}.get(it.kind)
    return f"{it.kind} {' and '.join(traded or [it.subject])}"
