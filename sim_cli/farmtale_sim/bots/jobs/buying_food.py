"""Buying food for a large harvest, where that is cheaper than eating the harvest itself."""

from collections.abc import Callable, Iterator
from math import ceil

from farmtale_core import Command, Pack
from farmtale_core.api.data import MINUTE
from farmtale_core.api.game import ceiling
from farmtale_core.api.packs import Conversion
from farmtale_core.farming import area_size, crops_of, grows_overnight, is_ripe, plots_in
from farmtale_core.trade import BUYING, SELLING, price_paid
from farmtale_sim.bots import survey
from farmtale_sim.bots.jobs.table import CROPS, SHOPPING
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import menu_for
from farmtale_sim.bots.work.orders import Agenda, WorkOrder

_SHORT_TRIP_TICKS = 15 * MINUTE


def harvest_on_bought_food(
    hand: Farmhand, allows: Callable[[Conversion], bool]
) -> Iterator[Command]:
    """With a shop near and open: reap on the food that is no dearer than the shop's, then sell a
    little and buy enough for the rest."""
    game, world = hand.game, hand.game.world
    if hand.trip_ticks > _SHORT_TRIP_TICKS or not grows_overnight(game.pack):
        return
    if _units_to_reap(hand) <= ceiling(world) or not (food := _cheapest_food(hand, allows)):
        return
    restore = _restores(hand, food)
    agenda = Agenda(gold_per_unit=food.takes.gold / restore, works_tonight=hand.is_hurried)
    with hand.following(agenda), hand.allowing(1):
        yield from CROPS.collect_early(hand)
        if (lacking := _units_to_reap(hand) - ceiling(world)) > 0:
            agenda.saleable = _saleable_produce(hand, allows)
            agenda.prices = {it: price_paid(world, it) for it in agenda.saleable}
            agenda.orders.append(WorkOrder((food,), ceil(lacking / restore)))
            yield from SHOPPING.do(hand, agenda.orders)


def _saleable_produce(hand: Farmhand, allows: Callable[[Conversion], bool]) -> set[str]:
    game, stock = hand.game, hand.stores.stock()
    ways = (it.conversion for it in menu_for(game.pack, game.world.stats).entries.values())
    sold = {item for it in ways if it.kind == SELLING and allows(it) for item in it.takes.goods}
    return {it for it in sold if stock[it] and _is_produce(game.pack, it)}


def _is_produce(pack: Pack, item: str) -> bool:
    return bool(pack.items[item].restore) or any(it.fruit == item for it in crops_of(pack).values())


def _units_to_reap(hand: Farmhand) -> float:
    pack, stats = hand.game.pack, hand.game.world.stats
    plots = ((site, *it) for site, place in hand.places() for it in plots_in(place.land).items())
    ripe = sum(is_ripe(pack, plot) and hand.reaps(site, tile) for site, tile, plot in plots)
    return ripe * stats.work["hoe"].energy / area_size(stats, "hoe")


def _restores(hand: Farmhand, buying: Conversion) -> int:
    units = sum(hand.game.pack.items[item].restore or 0 for item in buying.gives.goods)
    return min(units, hand.game.world.stats.energy_max)


def _cheapest_food(hand: Farmhand, allows: Callable[[Conversion], bool]) -> Conversion | None:
    game, now = hand.game, hand.game.state.second
    shops = {it for it in survey.shops(game) if survey.shop_window(game, it, now, now + 1)}
    ways = (way for it in menu_for(game.pack, game.world.stats).entries.values() for way in it.ways)
    wares = (it for it in ways if it.kind == BUYING and it.subject in shops and allows(it))
    foods = (it for it in wares if _restores(hand, it) and SHOPPING.is_offered(game, it))
    return min(foods, key=lambda it: it.takes.gold / _restores(hand, it), default=None)
