"""Gathering the options from the jobs, and leaving out those that cannot matter."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from itertools import chain
from math import inf

import attrs

from farmtale_core.api.game import Goods, carries, ceiling, totals
from farmtale_core.api.packs import Conversion
from farmtale_core.shipping import SALES, SHIP
from farmtale_core.trade import BUYING, paid_for, price_asked, price_paid
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.jobs.shops import trip_days
from farmtale_sim.bots.jobs.table import JOBS, job_for
from farmtale_sim.bots.planning.programme import Plan, solve
from farmtale_sim.bots.planning.scope import Scope
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.outlook import ENERGY, GOLD, TICKS, Flow, Hold, Option, Outlook

_FOODS, _SHIPPING_DAYS = 3, 3
_LOST_ON_THE_LAST_DAY = 0.45
"""The share of that day's hours which earn nothing, in a pack with crates. The bot then takes all
that it can to a counter, since a crate holds only so much. So the evening after the shops shut is
lost, and so is the time spent carrying each load. It is an estimate, since the number of loads is
not known until the plan is made."""
_SCARCE = 2
"""Gold is scarce while one more would have grown to this by the end."""
_PURSE, _PLENTY = "purse", 1e7
"""The gold in hand each morning. A tool cannot be paid for by the work that it is bought for."""


def take_stock(hand: Farmhand, outlook: Outlook) -> list[Option]:
    """Fill the outlook with what there is. Returns what is under way."""
    game = hand.game
    outlook.arrivals += [Flow(*it) for it in hand.stores.stock().items()]
    for stack in (it for it in hand.stores.stacks() if it.goods.quality):
        more = hand.stores.worth(stack) / (price_paid(game.world, stack.item) or 1) - 1
        outlook.arrivals.append(Flow(job.premium(stack.item), more * stack.count))
    outlook.arrivals.append(Flow(GOLD, game.state.player.money))
    outlook.provide(ENERGY, ceiling(game.world), 0, 1)
    outlook.provide(ENERGY, outlook.stats.energy_max, 1)
    outlook.provide(_PURSE, game.state.player.money, 0, 1)
    outlook.provide(_PURSE, _PLENTY, 1)
    trips = trip_days(outlook)
    today = outlook.until_tick - game.state.tick
    outlook.provide(TICKS, hand.pace * max(today - outlook.trip_ticks, today / 4), 0, 1)
    ticks = outlook.working_ticks - outlook.trip_ticks * sum(trips) / len(trips)
    ticks = hand.pace * max(ticks + outlook.night_ticks, outlook.working_ticks / 4)
    outlook.provide(TICKS, ticks, 1)
    if hand.stores.crates() and hand.days_left < outlook.days:
        outlook.provide(TICKS, -_LOST_ON_THE_LAST_DAY * ticks, hand.days_left, 1)
    under_way = list[Option]()
    for it in JOBS:
        it.take_stock(hand, outlook)
        under_way += it.under_way(hand, outlook)
    return under_way


def from_entries(
    hand: Farmhand, outlook: Outlook, scope: Scope, entries: Iterable[Entry]
) -> Iterator[tuple[Entry, Option]]:
    pack, trips = hand.game.pack, trip_days(outlook)
    for entry in entries:
        it = entry.conversion
        if not (its_job := job_for(it)) or not scope.allows(pack, it):
            continue
        for option in its_job.options(hand, outlook, entry):
            if its_job.is_away and option.days and not all(trips):
                option.days = list(map(min, option.days, trips))
            if it.kind == SHIP and option.days and hand.trip_ticks < outlook.working_ticks / 2:
                # Further ahead a sale at a counter stands for it, which keeps the programme small.
                later = outlook.days - _SHIPPING_DAYS - 2
                if later > 0:
                    option.days = [
                        *option.days[:_SHIPPING_DAYS],
                        *[False] * later,
                        *option.days[-2:],
                    ]
            if it.kind in SALES and pack.tool_uses.keys() & it.takes.goods:
                if it.kind == SHIP or not option.days:
                    continue
                option.days = [False] * (outlook.days - 1) + [option.days[-1]]
            if option.days is None or any(option.days):
                yield entry, option
                if it.kind in SALES and pack.quality:
                    best = max(grade.sell_percent for grade in pack.quality.grades)
                    yield entry, _with_premium(option, best / 100 - 1)


def _with_premium(sale: Option, more: float) -> Option:
    [item] = sale.ways[0].takes.goods
    flows = [
        it._replace(amount=it.amount * (1 + more)) if it[0] == GOLD else it for it in sale.flows
    ]
    flows.append(Flow(job.premium(item), -more))
    return attrs.evolve(sale, key=(sale.key, "best"), flows=flows)


def extra_options(hand: Farmhand, outlook: Outlook, scope: Scope) -> Iterator[Option]:
    game = hand.game
    for option in (option for it in JOBS for option in it.extra_options(hand, outlook)):
        if all(scope.allows(game.pack, it) for it in option.ways):
            yield option
    for group in outlook.menu.tools:
        for item in group if not any(carries(game.world, it) for it in group) else ():
            holds = [Hold(job.tool(group), -1, 0, inf), Hold(_PURSE, game.pack.items[item].price)]
            key = "equip", item, group
            yield Option(key, (), [Flow(item, -1)], holds, most=1, brings=item, whole=True)


def cheapest_foods(outlook: Outlook) -> set[str]:
    items = outlook.game.pack.items
    wares = [entry.conversion for entry in outlook.menu.entries.values()]
    costs = {
        item: it.takes.gold / restore
        for it in wares
        if it.kind == BUYING
        for item in it.gives.goods
        if (restore := items[item].restore)
    }
    return set(sorted(costs, key=costs.__getitem__)[:_FOODS])


def resells(outlook: Outlook, it: Conversion) -> bool:
    """Whether the item that it buys or sells fetches more than it costs."""
    [item] = it.takes.goods or it.gives.goods
    pack, stats = outlook.game.pack, outlook.stats
    return paid_for(pack, stats, Goods(item)) > price_asked(pack, stats, item)


def possible(outlook: Outlook, options: Collection[Option]) -> list[Option]:
    """The options whose needs something meets, and whose results something wants."""
    there = {it.resource for it in outlook.arrivals} | outlook.room.keys()
    waiting, found = {it: _needs(it) for it in options}, set[Option]()
    while ready := [option for option, needs in waiting.items() if needs <= there]:
        for option in ready:
            del waiting[option]
            found.add(option)
            there |= _results(option)
    while True:
        wanted = {GOLD}.union(*map(_needs, found))
        useless = [it for it in found if not it.reward and wanted.isdisjoint(_results(it))]
        if not useless:
            return [it for it in options if it in found]
        found.difference_update(useless)


def _needs(option: Option) -> set[str]:
    used = {it.resource for it in option.holds if it.amount > 0}
    return used.union(it.resource for it in option.flows if it.amount < 0)


def _results(option: Option) -> set[str]:
    provided = {it.resource for it in option.holds if it.amount < 0}
    return provided.union(it.resource for it in option.flows if it.amount > 0)


def sells_by_source(hand: Farmhand, option: Option) -> bool:
    """Whether it is a sale of goods that fetch not their plain price, but one that follows from
    what they were made of. Those yet to be made are planned as `make_and_sell`."""
    items, sales = hand.game.pack.items, (it for it in option.ways if it.kind in SALES)
    return any(items[item].worth for it in sales for item in it.takes.goods)


def at_what_it_fetches(hand: Farmhand, options: Iterable[Option]) -> Iterator[Option]:
    """Today's sales, for goods that are held and have a worth of their own."""
    counts, worth = hand.stores.stock(), dict[Hashable, float]()
    for stack in hand.stores.stacks():
        worth[stack.item] = worth.get(stack.item, 0) + hand.stores.worth(stack) * stack.count
    for option in options:
        if sells_by_source(hand, option) and option.days and option.days[0]:
            [item] = option.ways[0].takes.goods
            if counts[item]:
                gold = worth[item] / counts[item]
                flows = [it._replace(amount=gold) if it[0] == GOLD else it for it in option.flows]
                days = [day == 0 for day in range(len(option.days))]
                yield attrs.evolve(option, flows=flows, days=days, most=counts[item])


def without_a_tool(outlook: Outlook, options: list[Option], plan: Plan) -> tuple[str | None, Plan]:
    """While gold is scarce: a tool that does more good sold, and the plan that follows."""
    world = outlook.game.world
    growing = (it.conversion for it in outlook.menu.by_kind.get("grow", {}).values())
    for_crops = {tool for it in growing for tool in chain(*it.tools)}  # some may be under way
    tools = sorted(world.pack.tool_uses.keys() & totals(world.player.slots).keys() - for_crops)
    for tool in tools if plan.price(GOLD) > _SCARCE else ():
        needing = {it for it in options for way in it.ways if tool in chain(*way.tools)}
        gold = price_paid(world, tool)
        in_use = sum(count for it in needing for *_, count in plan.begun.get(it, ()))
        if gold and in_use < gold:  # what is used more often than that is surely worth keeping
            arrivals = [it for it in outlook.arrivals if it.resource != tool]
            richer = attrs.evolve(outlook, arrivals=[*arrivals, Flow(GOLD, gold)])
            other = solve(richer, [it for it in options if it not in needing], plan.periods)
            if other and other.worth > plan.worth:
                return tool, other
    return None, plan
