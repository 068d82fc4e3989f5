"""Which crops that grow by the minute to sow next, and which seeds to buy for that.

A day's orders are for many crops in a row on each plot, the later ones paid for by the earlier.
So the field is filled a little at a time, in the proportions of the plan.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import inf

from farmtale_core.api.data import MINUTE
from farmtale_core.api.game import Location
from farmtale_core.farming import PLOT, crops_of, grows_overnight, plots_in
from farmtale_sim.bots.jobs import plots
from farmtale_sim.bots.jobs.by_the_minute.rations import rations_for
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder

_OVERSOWING, _PATCH = 2.5, 9
"""It keeps so many times more growing than it could work while one ripens, and a patch more."""


def next_sowings(
    hand: Farmhand, place: Location, orders: Sequence[WorkOrder], stock: Mapping[str, int] | None
) -> list[WorkOrder]:
    """An order for each crop that there is room for, and seed unless there is no `stock`. Each is
    for the crop that is then furthest below its share of the field."""
    pack, made, given_up = hand.game.pack, plots_in(place.land), plots.given_up(hand, place)
    standing = (it for tile, it in made.items() if tile not in given_up)
    growing = Counter(it.crop for it in standing if not plots.is_free_after_the_round(pack, it))
    idle = len(plots.put_off(hand, place))
    left = {
        it: it.left if stock is None else it.affords(stock) for it in orders if not it.is_put_off
    }
    minutes_left, found = max(1, (hand.bed_tick - hand.game.state.tick) / MINUTE), list[WorkOrder]()
    soil = len(hand.sites[place.name].soil)

    def has_room(order: WorkOrder) -> bool:
        it, count = order.conversion, growing.total()
        workable = _OVERSOWING * it.minutes * MINUTE / (it.takes.ticks + 1) + _PATCH
        return left[order] > 0 and count < soil and count - idle < workable

    def at_a_time(order: WorkOrder) -> float:
        if crops_of(pack)[(it := order.conversion).subject].regrow:
            return growing[it.subject] + order.left
        return order.left * min(1, max(1, it.minutes) / minutes_left)

    shares = {it: at_a_time(it) for it in left}
    while ways := list(filter(has_room, left)):
        order = min(ways, key=lambda it: (growing[it.conversion.subject] + 0.5) / shares[it])
        found.append(order)
        left[order] -= 1
        growing[order.conversion.subject] += 1
    return found


def sowing_orders(hand: Farmhand) -> list[WorkOrder]:
    """Those that are left today. There are none where crops grow overnight."""
    orders = () if grows_overnight(hand.game.pack) else hand.agenda.orders
    return [it for it in orders if it.conversion.land == PLOT and it.left > 0 and it.needs()]


def seeds_for_now(hand: Farmhand, prices: Mapping[str, float], gold: float) -> Counter[str]:
    """What the sowings that come next take, as far as this gold and the stock will go. It has every
    seed that is ordered, if only with a count of 0."""
    orders = sowing_orders(hand)
    found = Counter(dict.fromkeys((item for it in orders for item in it.needs()), 0))
    stock = hand.stores.stock()
    for site, place in hand.places():
        mine = [it for it in orders if it.level == site.level]
        rations = rations_for(hand, place, next_sowings(hand, place, mine, None))
        for order in rations.sown + [it for it in mine if it.is_put_off for _ in range(it.left)]:
            lacking = Counter(order.needs()) - (stock - found)
            cost = sum(prices.get(item, inf) * count for item, count in lacking.items())
            if cost <= gold:
                found.update(order.needs())
                gold -= cost
            elif cost < inf and (rations.tended or found.total()):  # it can wait for a harvest
                return found
    return found
