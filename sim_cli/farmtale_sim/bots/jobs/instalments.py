"""Buying a day's supplies a part at a time, where the day's own work is to pay for the rest."""

from collections.abc import Sequence
from math import ceil

from farmtale_core import Game
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.packs import Conversion
from farmtale_core.crafting import recipes_of
from farmtale_core.trade import BUYING, SELLING
from farmtale_sim.bots import survey
from farmtale_sim.bots.jobs import selling
from farmtale_sim.bots.jobs.by_the_minute import mix
from farmtale_sim.bots.jobs.machines import Machines, next_filling
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder, cost_of


def shop_of(game: Game, it: Conversion) -> str:
    return (
        it.subject if it.kind in (BUYING, SELLING) else recipes_of(game.pack)[it.subject].shop or ""
    )


def for_now(hand: Farmhand, orders: Sequence[WorkOrder]) -> dict[WorkOrder, WorkOrder]:
    """Get ready for a trip: change what is to be sold, so as to pay for it. Returns, for each
    order that is split, the part to buy on this trip."""
    parts = {}
    if hand.agenda.tends_machines:
        _call_off_batches(hand, orders)
        parts = _supplies(hand, orders)
    if mix.sowing_orders(hand):
        if not _is_rich(hand, orders):
            _sell_what_is_grown_today(hand, orders)
        parts |= _seeds(hand, orders)
    return parts


def _call_off_batches(hand: Farmhand, orders: Sequence[WorkOrder]) -> None:
    """A plan may count on a first machine's batches to pay for it. If the gold does not reach to
    it, only one batch stays ordered, so that what the others would take can be sold."""
    purse = selling.purse(hand)
    too_dear = (it.conversion for it in orders if it.conversion.takes.gold > purse)
    for item in (item for it in too_dear for item in it.gives.goods):
        batches = [it for it in hand.agenda.orders if it.conversion.machine == item and it.left]
        if batches and item not in survey.owned(hand.game):
            for order in batches:
                order.left = int(order is batches[0])


def _supplies(hand: Farmhand, orders: Sequence[WorkOrder]) -> dict[WorkOrder, WorkOrder]:
    """The part of each order for ingredients that is bought now, and before all else. That is
    one filling of the machines, if the bot can come back for the next and has the time to."""
    needs, stock, parts = next_filling(hand), hand.stores.stock(), {}
    is_rich, due = _is_rich(hand, orders), Machines().next_tick(hand, ())
    for order in (it for it in orders if it.conversion.kind == BUYING):
        if (item := next(iter(order.conversion.gives.goods))) in needs:
            returns = _can_return(hand, order, due) and not (is_rich and hand.agenda.gold_per_tick)
            count = max(0, needs[item] - stock[item]) if returns else order.left
            parts[order] = WorkOrder(order.ways, min(order.left, count))
    return parts


def _sell_what_is_grown_today(hand: Farmhand, orders: Sequence[WorkOrder]) -> None:
    """To pay for the next sowing. The plan may eat it all, as it counts on later harvests."""
    if wares := _there_after_a_harvest(hand, orders):
        hand.agenda.for_sale |= dict.fromkeys(sorted(hand.agenda.turned_over - wares.keys()), 0)


def _seeds(hand: Farmhand, orders: Sequence[WorkOrder]) -> dict[WorkOrder, WorkOrder]:
    """While gold is short, the part of each order for seed that is bought before all else: the
    next sowing's if it can come back for more, or else its share of the gold. On the last day it
    buys only the next sowing's, and none if it could not come back to sell the crop."""
    is_last = hand.days_left < 1
    if _is_rich(hand, orders) and not is_last:
        return {}
    there, gold = _there_after_a_harvest(hand, orders), selling.purse(hand)
    prices = {item: it.conversion.takes.gold for item, it in there.items()}
    needs, stock, parts = mix.seeds_for_now(hand, prices, gold), hand.stores.stock(), {}
    seeds = {item: it for item, it in _by_ware(orders).items() if item in needs}
    share = gold / max(1, gold, cost_of(seeds.values()))
    for item, order in seeds.items():
        count = needs[item] - stock[item] if item in there or is_last else ceil(order.left * share)
        parts[order] = WorkOrder(order.ways, max(0, min(order.left, count)))
    return parts


def _by_ware(orders: Sequence[WorkOrder]) -> dict[str, WorkOrder]:
    buying = (it for it in orders if it.conversion.kind == BUYING)
    return {next(iter(it.conversion.gives.goods)): it for it in buying}


def _there_after_a_harvest(hand: Farmhand, orders: Sequence[WorkOrder]) -> dict[str, WorkOrder]:
    """By ware, what it could come back for once the quickest crop that is ordered has ripened."""
    game, now = hand.game, hand.game.state.second
    windows = (survey.shop_window(game, it, now, now + DAY) for it in survey.shops(game))
    wait = max(0, min((it.opens for it in windows if it), default=now) - now)
    minutes = min(it.conversion.minutes for it in mix.sowing_orders(hand))
    due = game.state.tick + wait + int(minutes) * MINUTE
    return {item: it for item, it in _by_ware(orders).items() if _can_return(hand, it, due)}


def _is_rich(hand: Farmhand, orders: Sequence[WorkOrder]) -> bool:
    """Whether it can pay for all of these now."""
    return cost_of(orders) <= selling.purse(hand)


def _can_return(hand: Farmhand, order: WorkOrder, due: int | None) -> bool:
    """Whether it could be bought at the tick when more is due. By night, only on the farm."""
    game, state = hand.game, hand.game.state
    if due is None:
        return True
    second = state.second + due - state.tick + hand.trip_ticks
    return any(
        survey.shop_window(game, shop, second, second + hand.trip_ticks)
        and (due < hand.bed_tick or survey.shop_level(game, shop) == hand.farm.level)
        for shop in (shop_of(game, it) for it in order.ways)
    )
