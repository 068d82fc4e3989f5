"""The trip to the shops: selling, buying, and having things made to order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.game import BAG_SLOTS, Goods, room_for, stack_limit, totals
from farmtale_core.api.packs import Conversion
from farmtale_core.shipping import SHIP
from farmtale_core.trade import BUYING, SELLING, sells
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.jobs import instalments, job, selling
from farmtale_sim.bots.jobs.instalments import shop_of
from farmtale_sim.bots.jobs.making import RECIPES
from farmtale_sim.bots.opening import Window
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry, menu_for
from farmtale_sim.bots.work.orders import WorkOrder, cost_of, round_up
from farmtale_sim.bots.work.outlook import GOLD, TICKS, Flow, Hold, Option, Outlook

_TRIPS_SHARE = 3
"""Trips may take up one part in so many of the working days."""
_SHORTFALL_SHARE = 0.4
"""Of its price, the most that is spent so that a thing made to order need not wait a day."""
_MOST_OF_A_TRIP = 0.02
"""Carrying one thing is charged its share of a load's trip, but no more than this."""
_FEW, _DEAR_GOLD, _NEARLY_WHOLE = 4, 50, 0.2
"""Of a few dear things, one more is bought only if the plan lacks no more of it than this."""


def trip_days(outlook: Outlook) -> list[bool]:
    """By day, whether it goes to the shops. With short days it does not go daily."""
    every = max(1, round(_TRIPS_SHARE * outlook.trip_ticks / outlook.working_ticks))
    return [(outlook.days - 1 - day) % every == 0 or not day for day in range(outlook.days)]


class Shopping(job.Job):
    is_away = True

    def handles(self, conversion: Conversion) -> bool:
        made_to_order = conversion.kind in RECIPES and bool(conversion.spots)
        return made_to_order or conversion.kind in (BUYING, SELLING)

    def is_offered(self, game: Game, conversion: Conversion) -> bool:
        if conversion.kind == BUYING:
            return sells(game.world, conversion.subject, next(iter(conversion.gives.goods)))
        return super().is_offered(game, conversion)

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        pack, it = hand.game.pack, entry.conversion
        near = [
            (way, times)
            for way, times in zip(entry.ways, entry.times, strict=True)
            if any(spot.level in hand.open_levels for spot in way.spots or ())
        ]
        entry = Entry(entry.key, tuple(way for way, _ in near), tuple(times for _, times in near))
        goods = [*it.takes.goods.items(), *it.gives.goods.items()]
        stacks = sum(count / stack_limit(pack, item) for item, count in goods)
        loads = stacks / max(1, outlook.stats.of(BAG_SLOTS) - selling.TOOL_SLOTS)
        for option in super().options(hand, outlook, entry) if near else ():
            option.holds.append(Hold(TICKS, min(loads, _MOST_OF_A_TRIP) * outlook.trip_ticks))
            yield option

    def count(self, option: Option, planned: float) -> int:
        it = option.ways[0]
        if it.kind == SELLING:
            return 0
        if planned > _FEW or it.takes.gold < _DEAR_GOLD:
            return round_up(planned)
        return int(planned + _NEARLY_WHOLE)

    def last_call(self, hand: Farmhand, orders: Sequence[WorkOrder] | None = None) -> int | None:
        """The tick by which to set out: for these orders, or for any shop that there is."""
        game, lead = hand.game, hand.trip_ticks
        windows = _windows(hand)
        shops = list(windows) if orders is None else _route(hand, orders, windows)
        if not shops:
            return None
        closes = min(windows[shop].closes for shop in shops) if orders else 0
        closes = closes or max(windows[shop].closes for shop in shops)
        return min(closes - game.state.second + game.state.tick, hand.bed_tick) - lead

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        """Make one trip. With no orders, it goes only to sell."""
        parts = instalments.for_now(hand, orders)
        counts = {whole: part.left for whole, part in parts.items()}
        first = [it for it in parts.values() if it.left]
        yield from self._trip(hand, [*first, *(it for it in orders if it not in parts)], first)
        for whole, part in parts.items():
            whole.left -= counts[whole] - part.left

    def _trip(
        self, hand: Farmhand, orders: Sequence[WorkOrder], supplies: list[WorkOrder]
    ) -> Iterator[Command]:
        game, windows = hand.game, _windows(hand)
        selling.raise_gold(hand, cost_of(orders) - selling.purse(hand))
        purse = selling.purse(hand)
        stock = hand.stores.stock()
        orders = [it for it in orders if it.conversion.takes.gold <= purse]
        for order in (it for it in orders if it.conversion.kind == BUYING):
            stock.update(dict.fromkeys(order.conversion.gives.goods, order.left))
        orders += _shortfalls(hand, orders, stock)
        orders = [it for it in orders if it.affords(stock)]
        shops = _route(hand, orders, windows)
        if not shops and selling.must_go(hand):
            nearest = survey.shops(game)
            shops = sorted(windows, key=lambda it: (windows[it].opens, nearest.index(it)))[:1]
        if not shops:
            return
        cost = cost_of(orders)
        needs = Counter[str]()
        for order in orders:
            needs.update(order.needs(order.left))
        yield from selling.load(hand, cost - game.state.player.money, needs)
        in_hand = selling.purse(hand, carried_only=True)
        share = min(1, in_hand / cost) if cost else 1
        first = [it for it in supplies if it in orders] + _first_claims(orders)
        for shop in chain(shops, _to_return_to(hand, first, shops)):
            if game.state.tick + hand.trip_ticks // 3 > hand.bed_tick:
                break
            if (yield from errands.reach_counter(game, shop, windows[shop].opens)):
                yield from selling.sell(hand)
                for order in sorted(orders, key=lambda it: _buying_rank(it, needs)):
                    if order.left and any(shop_of(game, way) == shop for way in order.ways):
                        claims = ([], 1) if order in first else (first, share)
                        yield from self._order(hand, order, *claims)
            else:
                hand.was_late = True
        yield from errands.enter(game, hand.farm.level)

    def _order(
        self, hand: Farmhand, order: WorkOrder, first: list[WorkOrder], share: float
    ) -> Errand:
        """Buy or order at this counter, leaving the gold for the orders that come `first`. With
        gold for only a share of all, each is cut alike."""
        world, it = hand.game.world, order.conversion
        count = min(order.affords(totals(world.player.slots)), ceil(order.left * share))
        gold = world.player.money - cost_of(first)
        count = min(count, int(gold // it.takes.gold) if it.takes.gold else count)
        if it.kind == BUYING:
            item = next(iter(it.gives.goods))
            count = min(count, room_for(world, Goods(item)))
        if count < 1:
            return False
        command = c.Buy(item, count) if it.kind == BUYING else c.Craft(it.subject, min(count, 999))
        if done := (yield from hand.do(command)):
            order.left -= count
        return done


def _shortfalls(
    hand: Farmhand, orders: Sequence[WorkOrder], stock: Counter[str]
) -> list[WorkOrder]:
    """Buying the little that a thing made to order still lacks. It is added to the stock."""
    menu, found = menu_for(hand.game.pack, hand.game.world.stats), []
    for order in orders:
        lacking = Counter(order.needs()) - stock
        wares = {it: entry for it in lacking if (entry := menu.buying(it))}
        cost = sum(entry.conversion.takes.gold * lacking[it] for it, entry in wares.items())
        if len(wares) == len(lacking) and cost < _SHORTFALL_SHARE * order.conversion.takes.gold:
            found += [WorkOrder(entry.ways, lacking[it]) for it, entry in wares.items()]
            stock.update(lacking)
    return found


def _first_claims(orders: Sequence[WorkOrder]) -> list[WorkOrder]:
    """What opens something, such as a barn, since other orders depend on it; and what it takes."""
    opening = [it for it in orders if it.conversion.unlocks]
    parts = {item for it in opening for item in it.needs()}
    return opening + [it for it in orders if parts & it.conversion.gives.goods.keys()]


def _to_return_to(hand: Farmhand, orders: Sequence[WorkOrder], shops: list[str]) -> Iterator[str]:
    """Where an order had to wait for something that a later shop sold."""
    player = hand.game.state.player
    for order in (it for it in orders if it.conversion.unlocks):
        is_ready = (
            order.affords(totals(player.slots)) and order.conversion.takes.gold <= player.money
        )
        if is_ready and (shop := shop_of(hand.game, order.conversion)) in shops:
            yield shop


def _buying_rank(order: WorkOrder, needs: Counter[str]) -> tuple[bool, float]:
    """What a thing made to order takes is bought first, and then the dearest."""
    return needs.keys().isdisjoint(order.conversion.gives.goods), -order.conversion.takes.gold


def _windows(hand: Farmhand) -> dict[str, Window]:
    """The shops that can still be reached today while they are open."""
    game, lead = hand.game, hand.trip_ticks // 2
    now, bedtime = game.state.second, game.state.second + hand.bed_tick - game.state.tick
    return {
        shop: Window(max(window.opens, now), window.closes)
        for shop in survey.shops(game)
        if (window := survey.shop_window(game, shop, now + lead, bedtime - lead))
    }


def _route(hand: Farmhand, orders: Sequence[WorkOrder], windows: dict[str, Window]) -> list[str]:
    """Few shops that have all of it, level by level, as they open."""
    game, shops = hand.game, list[str]()
    choices = [
        [shop for it in order.ways if (shop := shop_of(game, it)) in windows and _has(game, it)]
        for order in orders
    ]
    for among in sorted(filter(None, choices), key=len):
        if not set(among).intersection(shops):
            levels = {survey.shop_level(game, shop) for shop in shops}
            shops.append(min(among, key=lambda it: survey.shop_level(game, it) not in levels))
    first: dict[str, int] = {}
    for shop in sorted(shops, key=lambda it: windows[it].opens):
        first.setdefault(survey.shop_level(game, shop), len(first))
    return sorted(shops, key=lambda it: (first[survey.shop_level(game, it)], windows[it].opens))


def _has(game: Game, it: Conversion) -> bool:
    return it.kind != BUYING or sells(game.world, it.subject, next(iter(it.gives.goods)))


class Shipping(job.Job):
    """What is for sale goes into the crate as the day ends, so this needs no order."""

    kinds = (SHIP,)

    def count(self, option: Option, planned: float) -> int:
        return 0

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        it = entry.conversion
        if hand.stores.crates():
            flows = [*job.takes(it), Flow(GOLD, it.gives.gold, 1)]
            yield Option(entry.key, entry.ways, flows, [], outlook.days_within((), 1))
            if hand.days_left < outlook.days and selling.pays_overnight(hand.game):
                flows = [*job.takes(it), Flow(GOLD, it.gives.gold)]
                last = [day == hand.days_left for day in range(outlook.days)]
                yield Option((entry.key, "last"), entry.ways, flows, [], last)
