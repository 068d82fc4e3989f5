"""Loops of conversions that turn gold into more gold, with no land, energy or skill."""

from collections.abc import Iterator, Sequence

import attrs

from farmtale_core import Game
from farmtale_core import commands as c
from farmtale_core.api.packs import Conversion
from farmtale_core.storage.logs import Header
from farmtale_core.trade import BUYING, SELLING, price_paid
from farmtale_sim.bots import errands
from farmtale_sim.lab.audits.exchanges import (
    LONGEST_ROUTE,
    ROUNDING,
    Exchange,
    Worth,
    best_worths,
    exchange,
    fetched,
    least_costs,
    named,
)
from farmtale_sim.lab.audits.finding import Demonstration, Finding, Proof

_SLOW_MINUTES = 60
"""A machine that is held this long earns its keep, as land does."""


def findings(header: Header, start: Game, conversions: Sequence[Conversion]) -> Iterator[Finding]:
    """A loop is reported where gold enters it: at a conversion that uses up no goods."""
    effortless = [exchange(it) for it in conversions if _is_effortless(it)]
    quick = [it for it in effortless if not _is_slow(it.conversion)]
    found = dict[str, Finding]()
    for subject, it, back in _paying(quick):
        evidence, proof = _told(it, back), None
        if it.conversion.kind == BUYING and [step.kind for step in back.route] == [SELLING]:
            evidence = (
                f"a shop sells it for {-it.gold:,.0f} gold and buys it back for {back.gold:,.0f}"
            )
            proof = _buying_to_sell(header, start, subject)
        found.setdefault(subject, Finding("arbitrage", subject, evidence, proof))
    fed = [it for it in effortless if it.conversion.takes.goods or not _is_slow(it.conversion)]
    loops = dict(_cycles(fed))
    # Whatever leads into a cycle has no end to its worth either, and is no further fault.
    for subject, it, back in _paying([it for it in fed if loops.keys().isdisjoint(it.inputs)]):
        if sum(map(_is_slow, back.route)) > 1:
            loops.setdefault(subject, _told(it, back))
    for subject, evidence in loops.items():
        found.setdefault(subject, Finding("machine_loop", subject, evidence))
    yield from (found[subject] for subject in sorted(found))


def _is_effortless(it: Conversion) -> bool:
    """Animals are left out, since their homes hold only so many."""
    return not (it.land or it.takes.energy_units or it.at_most or it.home or it.unlocks)


def _is_slow(it: Conversion) -> bool:
    return it.minutes >= _SLOW_MINUTES


def _paying(exchanges: Sequence[Exchange]) -> Iterator[tuple[str, Exchange, Worth]]:
    worths = best_worths(exchanges, least_costs(exchanges))
    for it in exchanges:
        if not it.inputs and it.gold + (back := fetched(it, worths)).gold > ROUNDING:
            bought = it.outputs if it.conversion.kind == BUYING else ()
            yield next(iter(bought), it.conversion.subject), it, back


def _told(it: Exchange, back: Worth) -> str:
    cost, paid = it.conversion.takes.gold, it.gold + it.conversion.takes.gold + back.gold
    evidence = f"{named(it.conversion)} costs {cost:,.0f} gold and brings in {paid:,.1f} on average"
    return evidence + (f", by way of {', '.join(map(named, back.route))}" if back.route else "")


def _cycles(exchanges: Sequence[Exchange]) -> Iterator[tuple[str, str]]:
    """Goods that come back from machines with more, so that their worth has no end."""
    for it in exchanges:
        if _is_slow(it.conversion) and not it.inputs and it.outputs:
            item = next(iter(it.conversion.takes.goods))
            yield item, f"{named(it.conversion)} gives back all that it takes, and more"
    making = [it for it in exchanges if it.inputs]
    costs, seen = least_costs(exchanges), set[int]()
    soon, later = (best_worths(making, costs, steps * LONGEST_ROUTE) for steps in (1, 2))
    for item, worth in sorted(later.items()):
        steps = {id(it): it for it in worth.route}
        back = any(item in it.gives.goods for it in steps.values())
        if back and worth.gold > soon.get(item, Worth()).gold * (1 + ROUNDING):
            if any(map(_is_slow, worth.route)) and seen.isdisjoint(steps):
                seen.update(steps)
                route = ", ".join(map(named, steps.values()))
                yield item, f"it comes back with more each time, by way of {route}"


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
