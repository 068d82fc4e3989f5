"""One round of a site: sow what was ordered where it suits best, and water all that grows.

Crops that grow by the minute are harvested on the same round.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import MINUTE, Tile
from farmtale_core.api.game import WALK_TICKS, Location, carries, ceiling, stack_limit
from farmtale_core.api.packs import EATING
from farmtale_core.farming import (
    PLOT,
    area_of,
    crops_of,
    grows_overnight,
    is_ripe,
    is_tillable,
    is_wet,
    plots_in,
)
from farmtale_sim.bots.jobs import plots
from farmtale_sim.bots.jobs.aiming import is_deep, strokes
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder, needs_of
from farmtale_sim.bots.work.sites import Site

_STACKS_A_ROUND = 8
_PATCH, _HARVESTS_IN_HAND = 9, 3
_CROWDED_BELOW = 0.7
"""The share of a site that is not built on."""
_OVERSOWING = 1.6
"""Of quick crops it keeps so many times more growing than it could work while one ripens."""


def tend(
    hand: Farmhand, site: Site, place: Location, orders: Sequence[WorkOrder]
) -> Iterator[Command]:
    world, pack, made = hand.game.world, hand.game.pack, plots_in(place.land)
    spare = plots.given_up(hand, place)
    plan = _share_out(hand, site, place, orders, spare)
    spare -= plan.keys()
    spare |= plots.put_off(hand, place) | {it for it, order in plan.items() if order.is_put_off}
    unsown = dict[Tile, None]()

    def is_dry(tile: Tile) -> bool:
        plot = made.get(tile)
        if not plot or not (plot.crop or tile in unsown) or tile in spare:
            return False
        return not is_wet(world, plot) and not is_ripe(pack, plot)

    def is_due(tile: Tile) -> bool:
        return tile in made and is_ripe(pack, made[tile])

    def is_unmade(tile: Tile) -> bool:
        return tile in plan and tile not in made and is_tillable(place, *tile)

    dry = [tile for tile in made if tile in site.stands and is_dry(tile)]
    ripe = [] if grows_overnight(pack) else [it for it in made if it in site.stands and is_due(it)]
    sows_exhausted = bool(plan) and plots.sowing_can_be_free(pack, world.stats) and not hand.over
    if not (plan or dry or ripe) or not (hand.can_work() or sows_exhausted):
        return
    needs = needs_of(plan.values())
    yield from hand.stores.fetch(needs)
    sows_last, has_time = _sows_exhausted(hand), _has_time_to_return(hand, len(plan), len(dry))
    for stand, tiles in hand.tour(site, dict.fromkeys([*dry, *ripe, *plan])):
        waters_only = not any(it in plan or is_due(it) for it in tiles)
        if waters_only and not any(map(is_dry, tiles)):
            continue
        if not (waters_only and is_deep(world, "water")) and not (yield from hand.walk(stand)):
            continue
        if ripe and hand.stores.free_slots():
            yield from strokes(hand, site, "hoe", tiles, is_due, c.Hoe)
            yield from hand.walk(stand)
            yield from hand.pick_up()
        if empty := [it for it in tiles if it in plan and not (ripe and is_due(it))]:
            for order in dict.fromkeys(plan[tile] for tile in empty):
                if not all(carries(world, item) for item in order.needs()):
                    yield from hand.stores.fetch(order.needs(order.left))
                    yield from hand.walk(stand)
            for tile in empty:
                yield from plots.clear(hand, tile)
            yield from strokes(hand, site, "hoe", empty, is_unmade, c.Hoe)
            yield from hand.walk(stand)
            if sows_last and ceiling(world):
                unsown |= dict.fromkeys(empty)
            else:
                yield from _sow_all(hand, empty, plan)
        waiting = [it for it in tiles if it in unsown]
        sow_now = partial(_sow_all, hand, waiting, plan)
        when_exhausted = sow_now if waiting else None
        yield from strokes(hand, site, "water", tiles, is_dry, c.Water, when_exhausted)
        if waiting and not has_time and (yield from hand.walk(stand)):
            yield from sow_now()
        if not hand.can_work():
            wet = plots.sprinkled(place) if sows_exhausted else ()
            unsown |= {it: None for it in plan if it in wet and it in made and not made[it].crop}
            break
    if unsown and hand.agenda.can_put_off and hand.agenda.saves_energy:
        yield from plots.till_ahead(hand, hand.agenda.plots_wanted)  # or sowing would take that
    for stand, tiles in hand.tour(site, [it for it in unsown if it in plan]):
        if (yield from hand.walk(stand)):
            yield from _sow_all(hand, tiles, plan)


def could_exhaust(hand: Farmhand, orders: Sequence[WorkOrder]) -> bool:
    """Whether these sowings, on top of the day's watering, may take more energy than is left."""
    work = hand.game.world.stats.work
    sowings = sum(it.left for it in orders if it.conversion.land == PLOT)
    made = sum(len(plots_in(place.land)) for _, place in hand.places())
    each = work["hoe"].energy + work["sow"].energy + work["water"].energy
    return sowings > 0 and sowings * each + made * work["water"].energy > ceiling(hand.game.world)


def _sows_exhausted(hand: Farmhand) -> bool:
    """Whether to water first, and sow at a moment when there is no energy for sowing to take."""
    is_short = hand.agenda.gold_per_unit > 0 or hand.agenda.saves_energy
    return is_short and plots.sowing_can_be_free(hand.game.pack, hand.game.world.stats)


def _has_time_to_return(hand: Farmhand, sowings: int, waterings: int) -> bool:
    """Whether what found no such moment is worth a second round."""
    stats, agenda = hand.game.world.stats, hand.agenda
    step, work = stats.of(WALK_TICKS), stats.work
    watering = work["water"].busy_ticks + work["eat"].busy_ticks + step
    sowing = watering + work["hoe"].busy_ticks + work["sow"].busy_ticks + 2 * step
    ticks = sowings * sowing + waterings * watering
    pays = work["sow"].energy * agenda.gold_per_unit > 2 * step * agenda.gold_per_tick
    return (pays or agenda.saves_energy) and hand.game.state.tick + ticks < hand.until_tick


def _sow_all(
    hand: Farmhand, tiles: Sequence[Tile], plan: dict[Tile, WorkOrder]
) -> Iterator[Command]:
    """Sow these, the player's own column first, from which a wide throw reaches the rest."""
    x, _ = hand.game.world.player.tile
    for tile in sorted(tiles, key=lambda it: it[0] != x):
        yield from _sow(hand, tile, plan)


def _sow(hand: Farmhand, tile: Tile, plan: dict[Tile, WorkOrder]) -> Iterator[Command]:
    """Sow a tile, with a wide throw only if all that it reaches is meant for this crop."""
    world, made = hand.game.world, plots_in(hand.game.world.here.land)
    if not (order := plan.get(tile)) or tile not in made or made[tile].crop:
        return
    seed, *fertilisers = order.needs()
    area = [it for it in area_of(world, "sow", *tile) if it in made and not made[it].crop]
    single = any(plan.get(it) is not order for it in area)
    if (yield from hand.do(c.Sow(*tile, seed, single), "sow")):
        for sown in (it for it in area if made[it].crop):
            order.left -= 1
            del plan[sown]
            hand.agenda.given_up.discard(at := (world.player.level, sown))
            if order.is_put_off:
                hand.agenda.put_off.add(at)
            for item in fertilisers:
                yield from hand.do(c.Fertilise(*sown, item, single=True), "fertilise")


def _share_out(
    hand: Farmhand, site: Site, place: Location, orders: Sequence[WorkOrder], spare: set[Tile]
) -> dict[Tile, WorkOrder]:
    """Which tile takes which order: under sprinklers first, then in plots already made."""
    pack, made, plan = hand.game.pack, plots_in(place.land), dict[Tile, WorkOrder]()
    stock = hand.stores.stock()
    if not (orders := [it for it in orders if it.affords(stock) > 0]):
        return plan
    unbuilt, wet = plots.unbuilt(site, place), plots.sprinkled(place)
    sown = {tile for tile, plot in made.items() if plot.crop}
    if not grows_overnight(pack):  # what is ripe is lifted on the same round
        crops = crops_of(pack)
        sown = {
            t
            for t, it in made.items()
            if it.crop and (crops[it.crop].regrow or not is_ripe(pack, it))
        }
    free = [it for it in unbuilt if it in site.soil and (it not in sown or it in spare)]
    # Once trees and machines compete for the ground, crops make do with the lanes.
    crowded = len(unbuilt) < _CROWDED_BELOW * len(site.stands)
    free.sort(
        key=lambda it: (it in sown, crowded and it not in site.lanes, it not in wet, it not in made)
    )
    orders = sorted(orders, key=lambda it: not crops_of(pack)[it.conversion.subject].trellis)
    most = {it: _STACKS_A_ROUND * stack_limit(pack, next(iter(it.needs()))) for it in orders}
    for order, count in (
        most if grows_overnight(pack) else _counts_of_quick_crops(hand, orders, len(sown))
    ).items():
        climbs = crops_of(pack)[order.conversion.subject].trellis
        fit = [tile for tile in free if tile not in plan and not (climbs and tile in site.lanes)]
        chosen = fit[: max(0, min(count, order.affords(stock)))]
        plan.update(dict.fromkeys(chosen, order))
        stock.subtract(order.needs(len(chosen)))
    return plan


def _counts_of_quick_crops(
    hand: Farmhand, orders: Sequence[WorkOrder], growing: int
) -> dict[WorkOrder, int]:
    """How many to sow of crops that ripen within the day: no more than can be worked while they
    grow, or than the energy and food in hand will see to harvest. Food comes first."""
    world, stock, found = hand.game.world, hand.stores.stock(), dict[WorkOrder, int]()
    eaten = {it.conversion.subject for it in hand.agenda.orders if it.conversion.kind == EATING}
    hoeing = world.stats.work["hoe"].energy
    units = ceiling(world) - _HARVESTS_IN_HAND * hoeing
    units += sum((world.pack.items[item].restore or 0) * count for item, count in stock.items())
    for order in sorted(orders, key=lambda it: eaten.isdisjoint(it.conversion.gives.goods)):
        it, ticks = order.conversion, order.conversion.minutes * MINUTE
        if hand.days_left >= 1 or hand.game.state.tick + ticks < hand.until_tick:
            room = _OVERSOWING * ticks / (it.takes.ticks + 1) + _PATCH - growing
            count = int(
                max(0, min(room, order.affords(stock), units / (it.takes.energy_units + 1)))
            )
            found[order], growing = count, growing + count
            units -= count * int(it.takes.energy_units)
    return found
