"""Loops of conversions that turn gold into more gold, with no land, energy or skill."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

import attrs

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.game import World
from farmtale_core.api.packs import Conversion
from farmtale_core.storage.logs import Header
from farmtale_core.trade import price_paid
from farmtale_sim.bots import errands
from farmtale_sim.bots.valuation import net_goods
from farmtale_sim.content.reachability import Reachability
from farmtale_sim.lab.audits.finding import Demonstration, Finding, Proof

_LONGEST_ROUTE = 12
"""Conversions in a row. Goods that multiply would otherwise gain in worth without end."""
_SLOW_MINUTES = 60
"""A machine that is held this long earns its keep, as land does."""
_ROUNDING = 1e-9


class _Exchange(NamedTuple):
    """A conversion, less whatever it both takes and gives back."""

    conversion: Conversion
    gold: float
    """What it pays; below 0, what it costs."""
    inputs: dict[str, float]
    outputs: dict[str, float]


class _Worth(NamedTuple):
    gold: float = 0
    route: tuple[Conversion, ...] = ()
    """What one does with the item to get that gold."""


def findings(header: Header, start: Game, reach: Reachability) -> Iterator[Finding]:
    """A loop is reported where gold enters it: at a conversion that uses up no goods."""
    world = _with_every_perk(start, reach)
    exchanges = [_exchange(world, it) for it in reach.possible_conversions() if _is_effortless(it)]
    worths, found = _worths(exchanges, _costs(exchanges)), dict[str, Finding]()
    for it in exchanges:
        back = _fetched(it, worths)
        if it.inputs or it.gold + back.gold <= _ROUNDING:
            continue
        name, subject = _named(it.conversion), it.conversion.subject
        if it.conversion.kind == "buy":
            (subject,) = it.outputs
        if it.conversion.kind == "buy" and [step.kind for step in back.route] == ["sell"]:
            evidence = (
                f"a shop sells it for {-it.gold:,.0f} gold and buys it back for {back.gold:,.0f}"
            )
            proof = _buying_to_sell(header, start, subject)
        else:
            cost, paid = it.conversion.takes.gold, it.gold + it.conversion.takes.gold + back.gold
            evidence = f"{name} costs {cost:,.0f} gold and brings in {paid:,.1f} on average"
            if back.route:
                evidence += f", by way of {', '.join(map(_named, back.route))}"
            proof = None
        found.setdefault(subject, Finding("arbitrage", subject, evidence, proof))
    yield from (found[subject] for subject in sorted(found))


def _is_effortless(it: Conversion) -> bool:
    return not (it.land or it.takes.energy_units or it.at_most or it.minutes >= _SLOW_MINUTES)


def _with_every_perk(start: Game, reach: Reachability) -> World:
    """A loop may open only once the player is paid more for their goods."""
    world = start.fork().world
    world.state.story.abilities.update(
        name
        for name, perk in start.pack.perks.items()
        if ("ability", name) in reach.facts and all(min(it.plus, it.percent) >= 0 for it in perk)
    )
    world.refresh_stats()
    return world


def _exchange(world: World, it: Conversion) -> _Exchange:
    net, gold = net_goods(it), it.gives.gold - it.takes.gold
    if it.kind == "sell":
        gold = sum(price_paid(world, item) * count for item, count in it.takes.goods.items())
    inputs = {item: -count for item, count in net.items() if count < 0}
    return _Exchange(it, gold, inputs, {item: count for item, count in net.items() if count > 0})


def _costs(exchanges: Sequence[_Exchange]) -> dict[str, float]:
    """The least gold that gets one of each item."""
    costs: dict[str, float] = {}
    for _ in range(_LONGEST_ROUTE):
        for it in exchanges:
            spent = sum(costs.get(item, inf) * n for item, n in it.inputs.items()) - it.gold
            for item, count in it.outputs.items():
                costs[item] = min(costs.get(item, inf), max(0, spent) / count)
    return costs


def _worths(exchanges: Sequence[_Exchange], costs: dict[str, float]) -> dict[str, _Worth]:
    """The most gold that one of each item can be turned into, buying whatever else that takes."""
    worths: dict[str, _Worth] = {}
    for _ in range(_LONGEST_ROUTE):
        for it in exchanges:
            back = _fetched(it, worths)
            for item, count in it.inputs.items():
                rest = sum(costs.get(o, inf) * n for o, n in it.inputs.items() if o != item)
                each = (it.gold + back.gold - rest) / count
                if each > worths.get(item, _Worth()).gold + _ROUNDING:
                    worths[item] = _Worth(each, (it.conversion, *back.route))
    return worths


def _fetched(it: _Exchange, worths: dict[str, _Worth]) -> _Worth:
    """By all of its outputs together."""
    each = [(worths.get(item, _Worth()), count) for item, count in it.outputs.items()]
    steps = {id(step): step for worth, _ in each for step in worth.route}
    return _Worth(sum(worth.gold * count for worth, count in each), tuple(steps.values()))


def _named(it: Conversion) -> str:
    traded = {"buy": it.gives.goods, "sell": it.takes.goods}.get(it.kind)
    return f"{it.kind} {' and '.join(traded or [it.subject])}"


def _buying_to_sell(header: Header, start: Game, item: str) -> Proof | None:
    """None if it does not pay, or cannot be done, until later in the story."""
    game, price = start.fork(), start.pack.items[item].price
    game.state.player.money = max(game.state.player.money, price)
    show = Demonstration(attrs.evolve(header, snapshot=game.snapshot()), game)
    show.play(errands.visit_shop(game, item))
    if game.check(c.Buy(item)) or price_paid(game.world, item) <= price:
        return None
    for command in (c.Buy(item), c.Sell(item)) * 3:
        show.play(errands.send(game, command))
        show.expect("money")
    return show.proof
