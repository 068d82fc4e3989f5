"""A round of a site whose crops grow overnight: sow what was ordered, and water all that grows."""

from collections.abc import Iterator, Sequence
from functools import partial

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.game import WALK_TICKS, Location, ceiling, stack_limit
from farmtale_core.farming import PLOT, is_ripe, is_wet, plots_in
from farmtale_sim.bots.jobs import plots
from farmtale_sim.bots.jobs.aiming import is_deep, strokes
from farmtale_sim.bots.jobs.sowing import make_ready, share_out, sow_all
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder, needs_of
from farmtale_sim.bots.work.sites import Site

_STACKS_A_ROUND = 8


def tend(
    hand: Farmhand, site: Site, place: Location, orders: Sequence[WorkOrder]
) -> Iterator[Command]:
    world, pack, made = hand.game.world, hand.game.pack, plots_in(place.land)
    most = {it: _STACKS_A_ROUND * stack_limit(pack, next(iter(it.needs()))) for it in orders}
    plan = share_out(hand, site, place, most)
    spare = plots.given_up(hand, place) - plan.keys()
    spare |= plots.put_off(hand, place) | {it for it, order in plan.items() if order.is_put_off}
    unsown = dict[Tile, None]()

    def is_dry(tile: Tile) -> bool:
        plot = made.get(tile)
        if not plot or not (plot.crop or tile in unsown) or tile in spare:
            return False
        return not is_wet(world, plot) and not is_ripe(pack, plot)

    def is_due(tile: Tile) -> bool:
        return tile in made and is_ripe(pack, made[tile])

    dry = [tile for tile in made if tile in site.stands and is_dry(tile)]
    sows_exhausted = bool(plan) and plots.sowing_can_be_free(world.stats) and not hand.over
    if not (plan or dry) or not (hand.can_work() or sows_exhausted):
        return
    needs = needs_of(plan.values())
    yield from hand.stores.fetch(needs)
    sows_last, has_time = _sows_exhausted(hand), _has_time_to_return(hand, len(plan), len(dry))
    for stand, tiles in hand.tour(site, dict.fromkeys([*dry, *plan])):
        waters_only = not any(it in plan or is_due(it) for it in tiles)
        if waters_only and not any(map(is_dry, tiles)):
            continue
        if not (waters_only and is_deep(world, "water")) and not (yield from hand.walk(stand)):
            continue
        if empty := [it for it in tiles if it in plan]:
            yield from make_ready(hand, site, stand, empty, plan)
            if sows_last and ceiling(world):
                unsown |= dict.fromkeys(empty)
            else:
                yield from sow_all(hand, empty, plan)
        waiting = [it for it in tiles if it in unsown]
        sow_now = partial(sow_all, hand, waiting, plan)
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
            yield from sow_all(hand, tiles, plan)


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
    return is_short and plots.sowing_can_be_free(hand.game.world.stats)


def _has_time_to_return(hand: Farmhand, sowings: int, waterings: int) -> bool:
    """Whether what found no such moment is worth a second round."""
    stats, agenda = hand.game.world.stats, hand.agenda
    step, work = stats.of(WALK_TICKS), stats.work
    watering = work["water"].busy_ticks + work["eat"].busy_ticks + step
    sowing = watering + work["hoe"].busy_ticks + work["sow"].busy_ticks + 2 * step
    ticks = sowings * sowing + waterings * watering
    pays = work["sow"].energy * agenda.gold_per_unit > 2 * step * agenda.gold_per_tick
    return (pays or agenda.saves_energy) and hand.game.state.tick + ticks < hand.until_tick
