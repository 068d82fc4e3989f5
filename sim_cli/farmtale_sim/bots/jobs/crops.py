"""Growing crops: what they mean for the days ahead, and the round that sows and waters them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, inf

import attrs

from farmtale_core import Command
from farmtale_core.api.data import DAY, MINUTE, Tile
from farmtale_core.api.game import Goods, Location, average_multiple, carries, rains_on
from farmtale_core.api.packs import Conversion
from farmtale_core.farming import area_size, crops_of, is_wet, plots_in, ripe_at
from farmtale_core.trade import paid_for
from farmtale_sim.bots.jobs import job, plots, sowing
from farmtale_sim.bots.valuation import grows_overnight
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import Order
from farmtale_sim.bots.work.outlook import ENERGY, GOLD, TICKS, Again, Flow, Hold, Option, Outlook
from farmtale_sim.bots.work.sites import Site

_WIDE_STROKES_USED = 0.75
"""The share of a better can's area that a stroke finds dry."""
_RAIN_TRUSTED = 0.5
"""The share of the usual rain that it counts on, since one dry day can lose a late crop."""
_SOWING_SHARE = 0.35
"""Of the effort of sowing and harvesting."""
_PLENTY = 1e5
_USUAL_WAIT_DAYS = 3
"""From a day of a crop's life to its harvest."""


class Crops(job.Job):
    steps_each = 2

    def handles(self, conversion: Conversion) -> bool:
        return conversion.land == "plot"

    def count(self, option: Option, planned: float) -> int:
        """Of what ripens within the day, more than was planned: the clock will stop it."""
        return int(planned * (1.3 if option.ways[0].minutes < DAY // MINUTE else 1) + 0.5)

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        if grows_overnight(hand.game.pack) or not hand.can_work():
            yield from self.collect_early(hand)

    def collect_early(self, hand: Farmhand) -> Iterator[Command]:
        for site, place in hand.places():
            yield from plots.harvest(hand, site, place)

    def do(self, hand: Farmhand, orders: Sequence[Order]) -> Iterator[Command]:
        for site, place in hand.places():
            mine = [it for it in orders if it.level == site.level and it.conversion.takes.goods]
            yield from sowing.tend(hand, site, place, mine)

    def next_tick(self, hand: Farmhand, orders: Sequence[Order]) -> int | None:
        game = hand.game
        if grows_overnight(game.pack):
            return None
        growing = (it.crop for _, place in hand.places() for it in plots_in(place.land).values())
        return game.state.tick + 2 * MINUTE if any(growing) and hand.can_work() else None

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        it = entry.conversion
        for site in (each for each in hand.sites.values() if each.soil and not it.follows):
            solid = crops_of(hand.game.pack)[it.subject].trellis
            for option in self._lives(outlook, entry, site.level, it.minutes, solid):
                option.flows = option.flows + job.takes(it)
                option.holds = option.holds + job.lacking_tools(hand.game, it)
                if not carries(hand.game.world, next(iter(it.takes.goods))):
                    option.holds.append(Hold(TICKS, 1))  # of two that tie, the one in hand
                yield option

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        world = hand.game.world
        for site, place in hand.places():
            free, made, level = plots.unbuilt(site, place), plots_in(place.land), site.level
            soil = site.soil.intersection(free)
            solid = [tile for tile in free if tile not in site.lanes]
            outlook.provide(f"ground soil {level}", len(soil))
            outlook.provide(f"ground solid {level}", len(solid))
            outlook.provide(f"ground both {level}", len(soil.intersection(solid)))
            outlook.provide(f"ground any {level}", len(soil.union(solid)))
            outlook.provide(_tilled(level), len(soil.intersection(made)))
            wet = sum(is_wet(world, plot) for plot in made.values())
            outlook.provide(plots.watered(level), _PLENTY if rains_on(world, level) else wet, 0, 1)
            outlook.provide(plots.watered(level), len(soil & plots.sprinkled(place)), 1)
            for item in plots.improvers(world.pack):
                outlook.provide(plots.improved(level, item), len(soil & plots.near(place, item)))
            yield from self._under_way(hand, outlook, site, place)

    def ventures(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        pack, stats = hand.game.pack, outlook.stats

        def stroke(action: str, share: float) -> list[Hold]:
            """Rain spares a share of the energy, but there must be time for a dry day."""
            work, area = stats.work[action], max(1, area_size(stats, action) * _WIDE_STROKES_USED)
            ticks = work.busy_ticks / area + outlook.step_ticks
            return [Hold(ENERGY, share * work.energy / area), Hold(TICKS, ticks)]

        today = [day == 0 for day in range(outlook.days)]
        for level in hand.sites:
            tilling = [*stroke("hoe", 1), Hold(_tilled(level), -1, 0, inf)]
            yield Option(("till", level), (), [], tilling, always=True)
            rain = pack.rain.percent if pack.rain and not pack.levels[level].indoors else {}
            wet = Hold(plots.watered(level), -1)
            yield Option(("water", level), (), [], [*stroke("water", 1), wet], today, always=True)
            for season in dict.fromkeys(outlook.seasons):
                days = [day > 0 and it == season for day, it in enumerate(outlook.seasons)]
                holds = [*stroke("water", 1 - _RAIN_TRUSTED * rain.get(season, 0) / 100), wet]
                yield Option(("water", level, season), (), [], holds, days, always=True)
        yield from _improvements(hand, outlook)

    def _under_way(
        self, hand: Farmhand, outlook: Outlook, site: Site, place: Location
    ) -> Iterator[Option]:
        """Each crop in the ground may be seen through, or given up for something better."""
        world, groups = outlook.game.world, dict[tuple[str, str | None, int, bool], list[Tile]]()
        step = DAY if grows_overnight(world.pack) else 10 * MINUTE
        for tile, plot in plots_in(place.land).items():
            if plot.crop and hand.reaps(site, tile):
                steps = ripe_at(world, plot) // step - world.state.second // step
                group = plot.crop, plot.fertiliser, steps * step // MINUTE, tile not in site.lanes
                groups.setdefault(group, []).append(tile)
        for (crop, fed, minutes, solid), tiles in groups.items():
            name = f"@growing {site.level} {crop} {fed} {minutes} {solid}"
            outlook.arrivals.append(Flow(name, len(tiles)))
            lives = list(
                self._lives(
                    outlook,
                    _by_kind(outlook, f"grow_with_{fed}" if fed else "grow")[crop],
                    site.level,
                    minutes,
                    solid,
                )
            )
            lives += [attrs.evolve(it, again=None) for it in lives[:1] if it.again]
            for number, it in enumerate(lives):
                days = [bool(it.days and it.days[0]), *[False] * (outlook.days - 1)]
                flows = [*it.flows, Flow(name, -1)]
                yield Option(
                    (name, number),
                    (),
                    flows,
                    it.holds,
                    days,
                    it.again,
                    site.level,
                    tuple(tiles),
                )

    def _lives(
        self, outlook: Outlook, entry: Entry, level: str, minutes: float, solid: bool
    ) -> Iterator[Option]:
        """From now to its harvest. One that regrows stays while it can, or for one season."""
        it, overnight = entry.conversion, grows_overnight(outlook.game.pack)
        seasons = () if level in it.all_year_in else it.seasons
        sown_free = plots.sowing_can_be_free(outlook.game.pack, outlook.stats)

        def span(minutes: float) -> float:
            return minutes * MINUTE / (DAY if overnight else outlook.working_ticks)

        def holds(part: Conversion, days: float) -> tuple[list[Hold], list[Hold]]:
            """For each day that it grows, and for each harvest."""
            daily = [*plots.ground(level, True, solid, 1, days), Hold(_tilled(level), 1, 0, days)]
            daily.append(Hold(plots.sown(level), -1, 0, days))
            if level not in it.all_year_in:
                daily.append(Hold("plots", 1, 0, days))
            effort = Counter({each.resource: each.amount for each in self.effort(outlook, part)})
            if sown_free:
                sowings = part.takes.strokes.get("sow", 0)
                effort.subtract({ENERGY: sowings * outlook.stats.work["sow"].energy})
            if overnight:
                daily.append(Hold(plots.watered(level), 1, 0, days))
                effort.subtract({ENERGY: part.upkeep.energy_units, TICKS: part.upkeep.ticks})
            return daily, [Hold(*each) for each in effort.items()]

        wait = int(span(minutes))
        daily, effort = holds(it, span(minutes))
        for resource, amount, *_ in effort:
            early = 0 if resource == ENERGY and sown_free else _SOWING_SHARE
            daily.append(Hold(resource, amount * early * (minutes == it.minutes)))
            daily.append(Hold(resource, amount * (1 - early), wait))
        flows, days = job.gives(it, wait), outlook.days_within(seasons, wait)
        first = Option((entry.key, level), entry.ways, flows, daily, days, level=level)
        if not (next_one := _by_kind(outlook, f"re{it.kind}").get(it.subject)):
            yield first
            return
        again, length = next_one.conversion, span(next_one.conversion.minutes)
        every = ceil(length)
        times = 1 if overnight else every / length
        daily, effort = holds(again, every)
        daily += [Hold(each.resource, each.amount * times / every, 1) for each in effort]
        flows = [Flow(each.resource, each.amount * times) for each in job.gives(again, 0)]
        for one_season in (False, True)[: 1 + (len(seasons) != 1)]:
            rest = Again(wait, every, flows, daily, outlook.last_days(seasons, one_season))
            yield attrs.evolve(first, key=(first.key, one_season), again=rest)


def _improvements(hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
    """A day of the dearest crop on sale, beside something that raises its quality."""
    pack, stats, level = hand.game.pack, outlook.stats, hand.farm.level
    if not (improvers := plots.improvers(pack)):
        return
    ways = [entry.conversion for entry in outlook.menu.entries.values()]
    sold = {item for it in ways if it.kind == "buy" for item in it.gives.goods}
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


def _tilled(level: str) -> str:
    return f"tilled {level}"


def _by_kind(outlook: Outlook, kind: str) -> dict[str, Entry]:
    return outlook.menu.by_kind.get(kind, {})
