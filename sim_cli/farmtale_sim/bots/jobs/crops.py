"""Growing crops: what they mean for the days ahead, and the round that sows and waters them."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

import attrs

from farmtale_core import Command
from farmtale_core.api.data import DAY, HOUR, MINUTE, Tile
from farmtale_core.api.game import Goods, Location, World, average_multiple, carries, rains_on
from farmtale_core.api.packs import Conversion
from farmtale_core.farming import (
    PLOT,
    Plot,
    crops_of,
    growing_kind,
    grows_overnight,
    is_wet,
    plots_in,
    ripe_at,
    waterings_left,
)
from farmtale_core.trade import BUYING, paid_for
from farmtale_sim.bots.jobs import daily_round, job, plots
from farmtale_sim.bots.jobs.by_the_minute import stops
from farmtale_sim.bots.jobs.by_the_minute.options import MinuteOptions, provide_minutes
from farmtale_sim.bots.jobs.crop_options import CropOptions
from farmtale_sim.bots.work.farmhand import USUAL_FARE, Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import WorkOrder, round_up
from farmtale_sim.bots.work.outlook import ENERGY, GOLD, GROWING, TICKS, Flow, Hold, Option, Outlook
from farmtale_sim.bots.work.sites import Site

_RAIN_TRUSTED = 0.5
"""The share of the usual rain that it counts on for crops that it waters daily, since one dry day
can lose a late crop."""
_DRY_SPELL_DAYS = 14
"""A small plan spends its last coin, and so counts on no rain for those crops for this long."""
_PLENTY = 1e5
_TILLING_GOLD = 0.001
"""It only breaks ties, against making plots for nothing."""
_MORE_OF_QUICK_CROPS = 1.3
_ALIKE_SECONDS = HOUR
_USUAL_WAIT_DAYS = 3
"""From a day of a crop's life to its harvest."""
AT_MIDNIGHT = "energy at midnight"
_KEPT_OVERNIGHT = 0.9
"""Not all of it, since sowing takes some from whoever is not exhausted."""


class _Group(NamedTuple):
    """Crops in the ground that are all alike to a plan."""

    kind: str
    crop: str
    minutes: int
    waterings: int
    """That it lacks, where it grows by the minute."""
    solid: bool
    is_due: bool
    needs_the_can: bool
    """There are sprinklers, but none that reaches these."""


class Crops(job.Job):
    steps_each = 2 * plots.STEPS_A_PLOT

    def handles(self, conversion: Conversion) -> bool:
        return conversion.land == PLOT

    def count(self, option: Option, planned: float) -> int:
        """How many to sow. Of crops that it tends by the minute today, it orders extra, since its
        energy or the clock will stop it."""
        if option.by_the_minute:
            return round_up(planned * (1 if option.is_put_off else _MORE_OF_QUICK_CROPS))
        return super().count(option, planned)

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        """Crops that grow by the minute are reaped as they are tended, as the energy allows."""
        if grows_overnight(hand.game.pack):
            yield from plots.harvest(hand)

    def collect_early(self, hand: Farmhand) -> Iterator[Command]:
        """Harvest. A plan that can put that off is left to say whether dear food is worth it."""
        allowance = hand.food_allowance
        if hand.agenda.can_put_off:
            allowance = min(allowance, USUAL_FARE)
            if hand.agenda.lapses_tick < hand.midnight_tick:  # it was put off until today
                hand.agenda.put_off = set()
        with hand.allowing(allowance):
            yield from self.collect(hand)

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        sown = [it for it in orders if it.conversion.takes.goods]
        by_level = {level: [it for it in sown if it.level == level] for level in hand.sites}
        if not grows_overnight(hand.game.pack):
            yield from stops.tend(hand, by_level)
            return
        for site, place in hand.places():
            yield from daily_round.tend(hand, site, place, by_level[site.level])

    def next_tick(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> int | None:
        return None if grows_overnight(hand.game.pack) else stops.next_tick(hand)

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        it = entry.conversion
        for site in (each for each in hand.sites.values() if each.soil):
            for option in self._begun(outlook, entry, site.level):
                option.flows = option.flows + job.takes(it)
                option.holds = option.holds + plots.lacking(outlook, "hoe")
                if not (it.follows or carries(hand.game.world, next(iter(it.takes.goods)))):
                    option.holds.append(Hold(TICKS, 1))  # of two that tie, the one in hand
                yield option

    def _begun(self, outlook: Outlook, entry: Entry, level: str) -> Iterator[Option]:
        """Overnight, a plant's later harvests are part of the option that sows it."""
        world, it = outlook.game.world, entry.conversion
        solid = crops_of(world.pack)[it.subject].trellis
        if not grows_overnight(world.pack):
            yield from MinuteOptions(outlook, entry, level, solid).begun()
        elif not it.follows:
            options = CropOptions(outlook, entry, level, solid, self.effort)
            yield from options.sown(is_dry=not rains_on(world, level))

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        world = hand.game.world
        outlook.provide(AT_MIDNIGHT, outlook.stats.energy_max)
        provide_minutes(outlook, sum(len(site.soil) for site, _ in hand.places()))
        for site, place in hand.places():
            free, made, level = plots.unbuilt(site, place), plots_in(place.land), site.level
            soil = site.soil.intersection(free)
            for resource, count in plots.ground_there_is(level, soil, {*free} - site.lanes).items():
                outlook.provide(resource, count)
            outlook.provide(plots.tilled(level), len(soil.intersection(made)))
            wet = sum(is_wet(world, plot) and not plot.crop for plot in made.values())
            outlook.provide(plots.watered(level), _PLENTY if rains_on(world, level) else wet, 0, 1)
            outlook.provide(plots.by_hand(level), _PLENTY * rains_on(world, level), 0, 1)
            outlook.provide(plots.watered(level), len(soil & plots.sprinkled(place)), 1)
            for item in plots.improvers(world.pack):
                outlook.provide(plots.improved(level, item), len(soil & plots.near(place, item)))

    def under_way(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        for site, place in hand.places():
            yield from self._growing(hand, outlook, site, place)

    def extra_options(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        stroke = partial(plots.stroke, outlook)
        dry_days = _DRY_SPELL_DAYS if outlook.is_small else 1
        soon = [day < dry_days for day in range(outlook.days)]
        for level in hand.sites:
            tilling = [*stroke("hoe"), Hold(plots.tilled(level), -1, 0, inf)]
            penalty = _TILLING_GOLD if outlook.is_small else 0
            yield Option(("till", level), (), [], tilling, always=True, penalty=penalty)
            wet = [Hold(plots.watered(level), -1), *plots.lacking(outlook, "water")]
            if _sprinkled_apart(outlook, outlook.game.world.location(level)):
                wet.append(Hold(plots.by_hand(level), -1))
            yield Option(("water", level), (), [], stroke("water") + wet, soon, always=True)
            for season in dict.fromkeys(outlook.seasons):
                days = [day >= dry_days and it == season for day, it in enumerate(outlook.seasons)]
                rain = _RAIN_TRUSTED * plots.chance_of_rain(outlook, level, season)
                holds = stroke("water", 1 - rain) + wet  # the hours must do for a dry day too
                yield Option(("water", level, season), (), [], holds, days, always=True)
        yield from _improvements(hand, outlook)
        if outlook.is_small and outlook.night_ticks and (units := stroke("water")[0].amount):
            # What is left at midnight can be spent before bed, on the crops that are in the ground.
            holds = [Hold(ENERGY, 1), Hold(ENERGY, -_KEPT_OVERNIGHT, 1), Hold(AT_MIDNIGHT, 1)]
            holds.append(Hold(plots.sown(hand.farm.level), 1 / units))
            yield Option(AT_MIDNIGHT, (), [], holds, always=True)

    def _growing(
        self, hand: Farmhand, outlook: Outlook, site: Site, place: Location
    ) -> Iterator[Option]:
        """Each crop in the ground may be seen through, or given up for something better."""
        world, groups = outlook.game.world, dict[_Group, list[Tile]]()
        overnight = grows_overnight(world.pack)
        wet = _sprinkled_apart(outlook, place)
        for tile, plot in plots_in(place.land).items():
            if plot.crop and hand.reaps(site, tile):
                minutes, kind = _minutes_left(world, plot), growing_kind(plot.fertiliser)
                is_due = overnight and not (minutes and is_wet(world, plot))
                solid, dry = tile not in site.lanes, bool(wet) and tile not in wet
                waterings = 0 if overnight else waterings_left(world, plot)
                group = _Group(kind, plot.crop, minutes, waterings, solid, is_due, dry)
                groups.setdefault(group, []).append(tile)
        for group, tiles in groups.items():
            name = f"{GROWING} {site.level} {group}"
            outlook.arrivals.append(Flow(name, len(tiles)))
            entry = outlook.menu.by_kind[group.kind][group.crop]
            if overnight:
                daily = CropOptions(outlook, entry, site.level, group.solid, self.effort)
                options = daily.under_way(group.minutes, group.is_due)
            else:
                quick = MinuteOptions(outlook, entry, site.level, group.solid)
                options = quick.under_way(group.minutes, group.waterings)
            for number, it in enumerate(options):
                flows = [*it.flows, Flow(name, -1)]
                if group.needs_the_can:
                    it.holds = _also_by_hand(it.holds, site.level)
                    if it.again:
                        holds = _also_by_hand(it.again.holds, site.level)
                        it.again = it.again._replace(holds=holds)
                yield attrs.evolve(it, key=(name, number), ways=(), flows=flows, tiles=tuple(tiles))


def _minutes_left(world: World, plot: Plot) -> int:
    """Rounded, so that many crops are alike: to days if they grow overnight."""
    now, ripe = world.state.second, ripe_at(world, plot)
    if grows_overnight(world.pack):
        return (ripe // DAY - now // DAY) * DAY // MINUTE
    return round((ripe - now) / _ALIKE_SECONDS) * _ALIKE_SECONDS // MINUTE


def _sprinkled_apart(outlook: Outlook, place: Location) -> frozenset[Tile]:
    """The tiles that sprinklers water, if the plan tells those from the rest."""
    return plots.sprinkled(place) if outlook.is_small else frozenset()


def _also_by_hand(holds: Sequence[Hold], level: str) -> list[Hold]:
    watering = (it for it in holds if it.resource == plots.watered(level))
    return [*holds, *(it._replace(resource=plots.by_hand(level)) for it in watering)]


def _improvements(hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
    """A day of the dearest crop on sale, beside something that raises its quality."""
    pack, stats, level = hand.game.pack, outlook.stats, hand.farm.level
    if not (improvers := plots.improvers(pack)):
        return
    ways = [entry.conversion for entry in outlook.menu.entries.values()]
    sold = {item for it in ways if it.kind == BUYING for item in it.gives.goods}
    crops = [it for it in ways if it.kind == "grow" and it.takes.goods.keys() <= sold]
    crops = [it for it in crops if it.gives.goods and outlook.unsold.isdisjoint(it.gives.goods)]

    def added(it: Conversion, percent: int) -> float:
        fruit, count = next(iter(it.gives.goods.items()))
        more = average_multiple(pack, stats, fruit, percent) - it.multiple
        return more * count * paid_for(pack, stats, Goods(fruit)) * DAY / MINUTE / it.minutes

    for item, improvement in improvers.items():
        for season in dict.fromkeys(outlook.seasons):
            growing = [it for it in crops if not it.seasons or season in it.seasons]
            gold = max((added(it, improvement.quality_percent) for it in growing), default=0)
            holds = [Hold(plots.improved(level, item), 1), Hold(plots.sown(level), 1)]
            days = outlook.days_within((season,), 0)
            flows = [Flow(GOLD, gold, _USUAL_WAIT_DAYS)]
            yield Option(("improve", item, season), (), flows, holds, days, always=True)
