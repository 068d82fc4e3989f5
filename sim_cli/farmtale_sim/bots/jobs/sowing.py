"""Sowing what was ordered where it suits best."""

from collections.abc import Iterator, Mapping, Sequence

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Location, carries
from farmtale_core.api.packs import Spot
from farmtale_core.farming import area_of, crops_of, grows_overnight, is_tillable, is_wet, plots_in
from farmtale_sim.bots.jobs import plots
from farmtale_sim.bots.jobs.aiming import strokes
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.sites import Site

_CROWDED_BELOW = 0.7
"""The share of a site that is not built on."""


def share_out(
    hand: Farmhand, site: Site, place: Location, counts: Mapping[WorkOrder, int]
) -> dict[Tile, WorkOrder]:
    """Which tile takes which order: under sprinklers first, then in plots already made."""
    world, made, plan = hand.game.world, plots_in(place.land), dict[Tile, WorkOrder]()
    stock, crops = hand.stores.stock(), crops_of(world.pack)
    if not any(count and order.affords(stock) for order, count in counts.items()):
        return plan
    spare = plots.given_up(hand, place)
    unbuilt, wet = plots.unbuilt(site, place), plots.sprinkled(place)
    sown = {tile for tile, it in made.items() if not plots.is_free_after_the_round(world.pack, it)}
    damp = () if grows_overnight(world.pack) else {it for it in made if is_wet(world, made[it])}
    free = [it for it in unbuilt if it in site.soil and (it not in sown or it in spare)]
    # Once trees and machines compete for the ground, crops make do with the lanes.
    crowded = len(unbuilt) < _CROWDED_BELOW * len(site.stands)

    def rank(it: Tile) -> tuple[bool, ...]:
        in_the_way = crowded and it not in site.lanes
        return it in sown, in_the_way, it not in damp, it not in wet, it not in made

    free.sort(key=rank)
    for order in sorted(counts, key=lambda it: not crops[it.conversion.subject].trellis):
        climbs = crops[order.conversion.subject].trellis
        fit = [tile for tile in free if tile not in plan and not (climbs and tile in site.lanes)]
        chosen = fit[: max(0, min(counts[order], order.affords(stock)))]
        plan.update(dict.fromkeys(chosen, order))
        stock.subtract(order.needs(len(chosen)))
    return plan


def make_ready(
    hand: Farmhand, site: Site, stand: Spot, tiles: Sequence[Tile], plan: Mapping[Tile, WorkOrder]
) -> Iterator[Command]:
    """Have the seeds in hand for these tiles, and a bare plot on each."""
    world = hand.game.world
    place = world.location(site.level)

    def is_unmade(tile: Tile) -> bool:
        return tile in plan and tile not in plots_in(place.land) and is_tillable(place, *tile)

    for order in dict.fromkeys(plan[tile] for tile in tiles):
        if not all(carries(world, item) for item in order.needs()):
            yield from hand.stores.fetch(order.needs(order.left))
            yield from hand.walk(stand)
    for tile in tiles:
        yield from plots.clear(hand, tile)
    yield from strokes(hand, site, "hoe", tiles, is_unmade, c.Hoe)
    yield from hand.walk(stand)


def sow_all(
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
