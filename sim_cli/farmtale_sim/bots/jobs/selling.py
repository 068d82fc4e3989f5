"""Turning what is for sale into gold: at a counter if it is needed today, or else in the crate."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, MINUTE
from farmtale_core.api.game import carried, own_slots, stack_limit
from farmtale_core.farming import PLOT, grows_overnight, plots_in
from farmtale_core.shipping import shipping_of
from farmtale_core.trade import price_paid
from farmtale_sim.bots import survey
from farmtale_sim.bots.work.farmhand import Farmhand

TOOL_SLOTS = 8
"""Of the bag, taken to be of no use for carrying goods."""
_MOST_LOADS = 8
_LONGEST_NIGHT = 12 * HOUR
_MOST_REGRET = 1.15
"""To raise gold it sells nothing that the plan values at more than so many times its price."""
_SURE_SHARE = 0.9
"""Of what a load should fetch, how much it counts on."""


def surplus(hand: Farmhand) -> Counter[str]:
    stock, needs = hand.stores.stock(), hand.agenda.needs()
    if hand.days_left < 1 and _has_crops_to_finish(hand):
        needs.update(hand.game.pack.tool_uses.keys())
    return +Counter({it: stock[it] - kept - needs[it] for it, kept in hand.agenda.for_sale.items()})


def _has_crops_to_finish(hand: Farmhand) -> bool:
    """Crops that grow by the minute can be sown and reaped even on the last day."""
    if grows_overnight(hand.game.pack) or not hand.can_work():
        return False
    minutes_left = (hand.until_tick - hand.game.state.tick) / MINUTE
    sowings = (it.conversion for it in hand.agenda.orders if it.left > 0)
    growing = (it.crop for _, place in hand.places() for it in plots_in(place.land).values())
    return any(it.land == PLOT and it.minutes < minutes_left for it in sowings) or any(growing)


def takings(hand: Farmhand, carried_only: bool = False) -> int:
    """What the surplus would fetch."""
    left, gold = surplus(hand), 0
    for stack in hand.game.state.player.slots.values() if carried_only else hand.stores.stacks():
        count = min(stack.count, left[stack.item])
        left[stack.item], gold = left[stack.item] - count, gold + count * hand.stores.worth(stack)
    return gold


def purse(hand: Farmhand, carried_only: bool = False) -> int:
    """Its gold, with what the surplus would fetch."""
    return hand.game.state.player.money + takings(hand, carried_only)


def raise_gold(hand: Farmhand, gold: float) -> None:
    """Put up for sale what the plan meant to keep, but values at little more than it fetches."""
    world, agenda, stock = hand.game.world, hand.agenda, hand.stores.stock()
    kept = stock - surplus(hand) - agenda.needs()
    paid = {it: price_paid(world, it) for it in sorted(agenda.saleable & kept.keys())}
    regrets = {it: agenda.prices[it] / paid[it] for it in paid if paid[it] and agenda.prices[it]}
    for item in sorted(regrets, key=regrets.__getitem__):
        if gold > 0 and regrets[item] < _MOST_REGRET and item not in world.pack.tool_uses:
            count = min(kept[item], ceil(gold / paid[item]))
            agenda.for_sale[item], gold = kept[item] - count, gold - count * paid[item]


def loads(hand: Farmhand) -> int:
    """How many trips after the first it would take to carry the surplus to a shop."""
    stacks = sum(it.item in hand.agenda.for_sale for it in hand.stores.stacks())
    stacks += sum(len(it.conversion.gives.goods) for it in hand.agenda.orders if it.left)
    return stacks // max(1, len(own_slots(hand.game.world)) - TOOL_SLOTS)


def pays_overnight(game: Game) -> bool:
    """Whether a crate pays during a night's sleep. The last night's is part of the run."""
    it, wake_at = shipping_of(game.pack), game.pack.calendar.wake_at
    return bool(it and (wake_at - it.pays_at) % DAY <= _LONGEST_NIGHT and survey.beds(game))


def must_go(hand: Farmhand) -> bool:
    """Whether there is something to sell that no crate will take."""
    if hand.days_left >= 1 and hand.stores.crates():
        chests = hand.stores.chests()
        if any(len(it.slots) < it.capacity(hand.game.pack) for _, it in chests):
            return False
    return takings(hand) > 0


def load(hand: Farmhand, gold: float, needs: Mapping[str, int]) -> Iterator[Command]:
    """Before a trip: carry these goods, enough to raise this gold, and little else."""
    stores, pack, spare = hand.stores, hand.game.pack, surplus(hand)
    wanted, slots = (
        Counter(needs),
        stores.free_slots() + len(hand.game.state.player.slots) - TOOL_SLOTS,
    )
    dearest = sorted(stores.stacks(), key=lambda it: -stores.worth(it) * it.count)
    for stack in (it for it in dearest if spare[it.item] > 0):
        if slots > 0 and (gold > 0 or must_go(hand)):
            count = min(stack.count, spare[stack.item])
            wanted[stack.item] += count
            spare[stack.item] -= count
            gold, slots = gold - _SURE_SHARE * count * stores.worth(stack), slots - 1
    buying = sum(
        1 + order.left // stack_limit(pack, item)
        for order in hand.agenda.orders
        if order.left and order.conversion.spots and order.conversion.takes.gold
        for item in order.conversion.gives.goods
    )
    yield from stores.make_room(buying + 1, wanted)
    yield from stores.fetch(wanted)


def sell(hand: Farmhand) -> Iterator[Command]:
    """At a counter, sell all that is carried of the surplus."""
    for stack in hand.stores.best_of(surplus(hand)):
        goods = stack.goods
        yield from hand.do(c.Sell(goods.item, stack.count, goods.quality, goods.made_of))


def settle(hand: Farmhand) -> Iterator[Command]:
    """As the day ends: leave the surplus in the crates, and nothing else."""
    stores, world = hand.stores, hand.game.world
    if not stores.crates():
        return
    spare = surplus(hand) if hand.days_left >= 1 or pays_overnight(hand.game) else Counter[str]()
    for _ in range(_MOST_LOADS):
        before = stores.shipped()
        for crate in stores.crates():
            yield from stores.put(crate, stores.best_of(spare - stores.shipped()))
        if kept := stores.shipped() - spare:
            dearest = sorted(kept, key=lambda it: -kept[it] * world.pack.items[it].price)
            yield from stores.make_room(len(kept) + 1, use_crates=False)
            yield from stores.fetch({it: carried(world, it) + kept[it] for it in dearest}, True)
        elif unsent := spare - stores.shipped():
            stock = stores.stock()  # all of each, since the plainest come out first
            yield from stores.fetch({it: stock[it] for it in unsent}, crates=False)
            for crate in stores.crates():
                yield from stores.put(crate, stores.best_of(spare - stores.shipped()))
        if stores.shipped() == before:
            break
    yield from stores.make_room(4, use_crates=False)
    stores.overflowed = bool(stores.shipped() - spare) or stores.is_nearly_full()
