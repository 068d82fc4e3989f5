"""The things that change how a player can earn, and what each costs."""

from collections.abc import Collection, Iterator, Mapping
from math import inf

import attrs

from farmtale_core import Pack
from farmtale_core.api.packs import Conversion, per_pack, systems_of
from farmtale_core.building import insides_of
from farmtale_core.farming import farm_uses
from farmtale_core.shipping import SALES
from farmtale_core.trade import sell_price
from farmtale_sim.content.reachability import Reachability
from farmtale_sim.lab.advantages import with_one_scenario

_LONGEST_ROUTE = 12


@attrs.frozen
class Investment:
    id: str
    """Of its item or, if it is an ability, of the recipe that gives it."""
    kind: str
    """`tool`, `machine`, `animal`, `tree`, `building` or `upgrade`."""
    cost: float
    """Gold, and materials at the least that they can be had for. What it replaces is left out."""
    ability: str | None = None
    replaces: str | None = None
    """The tool that it is made from."""


@per_pack
def investments_of(pack: Pack) -> dict[str, Investment]:
    """Those that can be bought or made, cheapest first."""
    conversions, costs = systems_of(pack).conversions(pack), costs_of(pack)
    found = []
    for item, kind in dict(_kinds(pack)).items():
        if ways := [it for it in conversions if item in it.gives.goods and _is_purchase(it)]:
            tools = (tool for it in ways for tool in it.takes.goods if tool in pack.tool_uses)
            old = next(tools, None) if kind == "tool" else None
            cost = min(_cost(it, {**costs, old or "": 0}) / it.gives.goods[item] for it in ways)
            found.append(Investment(item, kind, cost, replaces=old))
    for it in conversions:
        if it.unlocks and not it.gives.goods and (cost := _cost(it, costs)):
            found.append(Investment(it.subject, "upgrade", cost, it.unlocks))
    return {it.id: it for it in sorted(found, key=lambda it: (it.cost, it.id))}


def within_reach(pack: Pack, scenario: str) -> dict[str, Investment]:
    """Those that a player who starts from the scenario could ever get."""
    known, every = _within_reach(pack), investments_of(pack)
    if scenario not in known:
        facts = Reachability(with_one_scenario(pack, scenario)).facts
        known[scenario] = {
            name: it
            for name, it in every.items()
            if (("ability", it.ability) if it.ability else ("item", name)) in facts
        }
    return known[scenario]


@per_pack
def _within_reach(pack: Pack) -> dict[str, dict[str, Investment]]:
    return {}


@per_pack
def costs_of(pack: Pack) -> dict[str, float]:
    """The least that buys or makes one of each item; failing that, what a shop would pay for it."""
    ways = [it for it in systems_of(pack).conversions(pack) if _is_purchase(it)]
    made = {item for it in ways for item in it.gives.goods}
    costs = {item: inf if item in made else float(sell_price(pack, item)) for item in pack.items}
    for _ in range(_LONGEST_ROUTE):
        for it in ways:
            for item, count in it.gives.goods.items():
                costs[item] = min(costs[item], _cost(it, costs) / count)
    return {item: sell_price(pack, item) if it == inf else it for item, it in costs.items()}


def _is_purchase(it: Conversion) -> bool:
    return not (it.land or it.home or it.at_most) and bool(it.takes.gold or it.takes.goods)


def _cost(it: Conversion, costs: Mapping[str, float]) -> float:
    return it.takes.gold + sum(costs[item] * count for item, count in it.takes.goods.items())


def _kinds(pack: Pack) -> Iterator[tuple[str, str]]:
    for it in systems_of(pack).conversions(pack):
        yield from ((tool, "tool") for group in it.tools for tool in group)
        # A seat or a crate gives nothing that another piece of furniture would not.
        if it.machine and it.kind not in SALES and not it.gives.energy_units:
            yield (
                it.machine,
                "animal" if it.home else "tree" if it.ready_after_minutes else "machine",
            )
    for name in pack.items:
        if farm_uses(pack, name).waters or farm_uses(pack, name).improves:
            yield name, "machine"
    yield from ((name, "building") for name in insides_of(pack))


def days_a_year(pack: Pack, seasons: Collection[str] = ()) -> int:
    """How many fall in these seasons. With none named, all do."""
    months = zip(pack.calendar.month_days, pack.calendar.month_seasons, strict=True)
    return sum(days for days, season in months if not seasons or season in seasons)
