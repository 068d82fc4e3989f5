"""Tending crops that grow by the minute, one stop at a time.

Soil that is still wet at the harvest goes on growing the next crop. So a ripe crop is lifted and
replaced before a dry one is watered, since that loses nothing by waiting.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import dist

import attrs

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import MINUTE, Tile
from farmtale_core.api.game import WALK_TICKS, Location, ceiling
from farmtale_core.api.packs import Spot
from farmtale_core.farming import (
    Plot,
    is_ripe,
    moisture_and_growth,
    plots_in,
    ripe_at,
    soil_of,
    steps_to_a_watering,
)
from farmtale_sim.bots.jobs.aiming import strokes
from farmtale_sim.bots.jobs.by_the_minute.mix import next_sowings
from farmtale_sim.bots.jobs.by_the_minute.rations import Rations, rations_for, wet_minutes
from farmtale_sim.bots.jobs.sowing import make_ready, share_out, sow_all
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.sites import Site

_IN_HAND_A_CROP = 2
"""How much seed and food it keeps from the shops for each crop that it tends."""
_HASTE = 6
"""In choosing the next stop, a plot whose water is going to waste counts for so many more, over
the waterings that its crop took. So the quicker the crop, the sooner it is replaced."""


def tend(hand: Farmhand, orders: Mapping[str, Sequence[WorkOrder]]) -> Iterator[Command]:
    """At each site, work at the stop that is most worth the walk. The orders are by level."""
    crops = 0
    for site, place in hand.places():
        mine = orders[site.level]
        rations = rations_for(hand, place, next_sowings(hand, place, mine, hand.stores.stock()))
        crops += len(rations.tended) + len(rations.sown)
        yield from _work_a_stop(hand, site, place, mine, rations)
    hand.agenda.least_in_hand = _IN_HAND_A_CROP * crops


def _work_a_stop(
    hand: Farmhand, site: Site, place: Location, orders: Sequence[WorkOrder], rations: Rations
) -> Iterator[Command]:
    plan = _sowings(hand, site, place, orders, rations)
    new = {tile for tile, order in plan.items() if not order.is_put_off}
    field = _Field(hand, site, plots_in(place.land), plan, rations.tended | new)
    done_before = hand.done
    for stand, tiles in field.stops():
        if hand.done > done_before or hand.over:
            break
        if (yield from hand.walk(stand)):
            yield from field.work_at(stand, tiles)


def next_tick(hand: Farmhand) -> int | None:
    """When a crop that it tends will next be dry or ripe."""
    world, minutes = hand.game.world, list[int]()
    now, into_the_minute = divmod(world.state.second, MINUTE)
    for _, place in hand.places() if hand.can_work() else ():
        for plot in map(plots_in(place.land).__getitem__, rations_for(hand, place).tended):
            minutes += wet_minutes(world, plot), ripe_at(world, plot) // MINUTE - now
    return world.tick - into_the_minute + max(1, min(minutes)) * MINUTE if minutes else None


@attrs.frozen
class _Field:
    hand: Farmhand
    site: Site
    made: dict[Tile, Plot]
    plan: dict[Tile, WorkOrder]
    """What is to be sown where."""
    tended: set[Tile]
    """The others are left as they are."""

    def stops(self) -> list[tuple[Spot, list[Tile]]]:
        """Where there is work, the best first. An exhausted player can only sow."""
        hand, made = self.hand, self.made
        if hand.can_work():
            due = [it for it in made if self._is_ripe(it) or self._is_dry(it)] + [*self.plan]
        else:
            due = [it for it in self.plan if it in made and not made[it].crop]
        stops, here = self.site.stops(dict.fromkeys(due)), hand.start_in(self.site)

        def merit(stand: Tile) -> float:
            return sum(map(self._urgency, stops[stand])) / (1 + dist(here, stand))

        best_first = sorted(stops, key=merit, reverse=True)
        return [(Spot(self.site.level, *it), stops[it]) for it in best_first]

    def work_at(self, stand: Spot, tiles: Sequence[Tile]) -> Iterator[Command]:
        """Reap and sow or, if there is none of that to do, water."""
        hand, site, done_before = self.hand, self.site, self.hand.done
        sow = partial(self._sow, stand, tiles)
        when_exhausted = sow if _sows_exhausted(hand) else None
        for tile in tiles:
            if self._is_ripe(tile) and (hand.stores.free_slots() or hand.stores.is_bag_alone):
                yield from strokes(hand, site, "hoe", [tile], self._is_ripe, c.Hoe, when_exhausted)
                yield from hand.walk(stand)
            if tile in self.plan and not self._is_ripe(tile):
                yield from make_ready(hand, site, stand, [tile], self.plan)
            if not when_exhausted:
                yield from sow()
        yield from sow()
        if hand.done > done_before:
            yield from hand.pick_up()
        else:
            yield from strokes(hand, site, "water", tiles, self._is_dry, c.Water, when_exhausted)

    def _sow(self, stand: Spot, tiles: Sequence[Tile]) -> Iterator[Command]:
        """Those of these that are bare."""
        yield from self.hand.walk(stand)
        yield from sow_all(self.hand, tiles, self.plan)

    def _urgency(self, tile: Tile) -> float:
        world, plot = self.hand.game.world, self.made.get(tile)
        if not (plot and wet_minutes(world, plot)):
            return 1
        waterings = moisture_and_growth(world, plot)[1] / steps_to_a_watering(soil_of(world.pack))
        return 1 + _HASTE / max(waterings, 1 / 2)

    def _is_ripe(self, tile: Tile) -> bool:
        hand, plot = self.hand, self.made.get(tile)
        return bool(plot and is_ripe(hand.game.pack, plot)) and tile in self.tended

    def _is_dry(self, tile: Tile) -> bool:
        world, plot = self.hand.game.world, self.made.get(tile)
        if not (plot and plot.crop and tile in self.tended):
            return False
        return not wet_minutes(world, plot) and not is_ripe(world.pack, plot)


def _sows_exhausted(hand: Farmhand) -> bool:
    """Whether to eat only when no energy is left, and sow just then. It then cannot run."""
    stats, agenda = hand.game.world.stats, hand.agenda
    saved = 0 if stats.work["sow"].needs_energy else stats.work["sow"].energy
    return saved * agenda.gold_per_unit > stats.of(WALK_TICKS) / 2 * agenda.gold_per_tick


def _sowings(
    hand: Farmhand, site: Site, place: Location, orders: Sequence[WorkOrder], rations: Rations
) -> dict[Tile, WorkOrder]:
    """What is ordered for a later day is sown once there is no energy for that to take, unless
    there is some to spare, or the last crop has left water that is worth more."""
    world, made = hand.game.world, plots_in(place.land)
    soil, work = soil_of(world.pack), world.stats.work
    counts = {**Counter(rations.sown), **{it: it.left for it in orders if it.is_put_off}}
    plan, spare = share_out(hand, site, place, counts), rations.spare_units

    def can_wait(tile: Tile) -> bool:
        if tile not in made or work["sow"].needs_energy:
            return False
        left_over = wet_minutes(world, made[tile]) / steps_to_a_watering(soil)
        return left_over * work["water"].energy <= work["sow"].energy

    for tile in [tile for tile, order in plan.items() if order.is_put_off]:
        if tile in made and not (ceiling(world) or work["sow"].needs_energy):
            continue
        spare -= work["sow"].energy + work["hoe"].energy * (tile not in made)
        if spare < 0 and (rations.awaits_food or can_wait(tile)):
            del plan[tile]
    return plan
