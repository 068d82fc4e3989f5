"""Work on a site's plots: finding room, clearing, tilling and harvesting."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from itertools import product
from math import ceil, inf

from farmtale_core import Command, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import Season, Tile
from farmtale_core.api.game import Location, Stats, ceiling, energy
from farmtale_core.api.packs import Conversion, per_pack, tools_for
from farmtale_core.building import Furniture
from farmtale_core.crafting import machines_of
from farmtale_core.farming import (
    Brush,
    Improvement,
    Plot,
    area_size,
    crops_of,
    farm_uses,
    grows_overnight,
    is_ripe,
    is_tillable,
    plots_in,
    sprinklers_of,
)
from farmtale_core.trade import price_paid
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.jobs.aiming import strokes
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.outlook import ENERGY, TICKS, Hold, Outlook
from farmtale_sim.bots.work.sites import Site

IN_THE_OPEN = "plots"
"""The resource of plots sown outside a greenhouse, which `bot.plots` limits."""
STEPS_A_PLOT = 0.25
"""On a round of the field: a lane serves three rows, and part of the way is run."""
_WIDE_STROKES_USED = 0.75
"""The share of a better can's area that a stroke finds dry."""


class Ground(StrEnum):
    """What a tile can take. These overlap, so each is a resource of its own."""

    ANY = auto()
    SOIL = auto()
    SOLID = auto()
    """Something that stands in the way, so not in a lane."""
    BOTH = auto()

    def at(self, level: str) -> str:
        return f"ground {self} {level}"


def ground(level: str, soil: bool, solid: bool, amount: float = 1, days: float = inf) -> list[Hold]:
    """What a thing takes up that needs soil, or stands in the way, or both."""
    takes = {Ground.ANY: True, Ground.SOIL: soil, Ground.SOLID: solid, Ground.BOTH: soil and solid}
    return [Hold(kind.at(level), amount, 0, days) for kind in Ground if takes[kind]]


def ground_there_is(level: str, soil: set[Tile], solid: set[Tile]) -> dict[str, int]:
    """By resource, how much ground these tiles provide."""
    tiles = {
        Ground.SOIL: soil,
        Ground.SOLID: solid,
        Ground.ANY: soil | solid,
        Ground.BOTH: soil & solid,
    }
    return {kind.at(level): len(its) for kind, its in tiles.items()}


def under_a_crop(level: str, it: Conversion, solid: bool, days: float = 1) -> list[Hold]:
    """What a crop holds while it stands."""
    holds = ground(level, True, solid, 1, days)
    holds += [Hold(tilled(level), 1, 0, days), Hold(sown(level), -1, 0, days)]
    return holds if level in it.all_year_in else [*holds, Hold(IN_THE_OPEN, 1, 0, days)]


def stroke(outlook: Outlook, action: str, energy_share: float = 1) -> list[Hold]:
    """The effort for one plot, with the walk to it."""
    work = outlook.stats.work[action]
    area = max(1, area_size(outlook.stats, action) * _WIDE_STROKES_USED)
    ticks = work.busy_ticks / area + STEPS_A_PLOT * outlook.step_ticks
    return [Hold(ENERGY, energy_share * work.energy / area), Hold(TICKS, ticks)]


def lacking(outlook: Outlook, use: str) -> list[Hold]:
    """A hoe or a can, if it has none. A crop needs no can for what rain or a sprinkler does."""
    return job.lacking_tools(outlook.game, [tools_for(outlook.game.pack, use)])


def chance_of_rain(outlook: Outlook, level: str, season: Season) -> float:
    pack = outlook.game.pack
    percents = pack.rain.percent if pack.rain and not pack.levels[level].indoors else {}
    return percents.get(season, 0) / 100


def tilled(level: str) -> str:
    """The resource of plots that have been made."""
    return f"tilled {level}"


def watered(level: str) -> str:
    """The resource of plots that are wet for a day."""
    return f"watered {level}"


def by_hand(level: str) -> str:
    """The resource of those that the can or the rain has wetted, which may be any of them."""
    return f"watered by hand {level}"


def sown(level: str) -> str:
    """The resource of plots that have a crop for a day."""
    return f"sown {level}"


def planted(level: str, it: Conversion) -> str:
    """The resource of that crop's plants which have borne once, and can bear again."""
    return f"planted {level} {it.follows or it.kind} {it.subject}"


def improved(level: str, item: str) -> str:
    """The resource of soil that is near such a thing."""
    return f"improved {level} {item}"


@per_pack
def improvers(pack: Pack) -> dict[str, Improvement]:
    """What is built only to raise the quality of the crops around it."""
    found = ((item, farm_uses(pack, item).improves) for item in pack.items)
    return {item: it for item, it in found if it and item not in machines_of(pack)}


def sowing_can_be_free(stats: Stats) -> bool:
    """An exhausted player may sow."""
    return not stats.work["sow"].needs_energy


def is_free_after_the_round(pack: Pack, plot: Plot) -> bool:
    """It is empty, or has a crop that grows by the minute and is about to be lifted for good."""
    if not plot.crop or grows_overnight(pack):
        return not plot.crop
    return is_ripe(pack, plot) and not crops_of(pack)[plot.crop].regrow


def unbuilt(site: Site, place: Location) -> list[Tile]:
    """The tiles that have nothing on them but brush or a crop."""
    built = place.derived(_built_on)
    return [tile for tile in site.stands if tile not in built]


def _built_on(place: Location) -> frozenset[Tile]:
    pieces = (it for it in place.land.placed.items() if isinstance(it[1], Furniture))
    return frozenset(tile for at, it in pieces for tile in it.tiles(place.pack, *at))


def sprinkled(place: Location) -> frozenset[Tile]:
    return _within(place, sprinklers_of(place.pack))


def near(place: Location, item: str) -> frozenset[Tile]:
    """The tiles that pieces of this improver reach."""
    return _within(place, {item: improvers(place.pack)[item].tiles})


def _within(place: Location, reaches: Mapping[str, int]) -> frozenset[Tile]:
    found = set[Tile]()
    for (x, y), it in place.things(Furniture).items() if reaches else ():
        if reach := reaches.get(it.item):
            left, top, right, bottom = it.surroundings(place.pack, x, y, reach)
            found.update(product(range(left, right + 1), range(top, bottom + 1)))
    return frozenset(found)


def given_up(hand: Farmhand, place: Location) -> set[Tile]:
    """The crops that the day's orders no longer count on."""
    return {tile for level, tile in hand.agenda.given_up if level == place.name}


def put_off(hand: Farmhand, place: Location) -> set[Tile]:
    """The crops that the day's orders leave until tomorrow."""
    return {tile for level, tile in hand.agenda.put_off if level == place.name}


def clear(hand: Farmhand, tile: Tile) -> Errand:
    """Hoe away the brush or the crop on a tile in reach."""
    here = hand.game.world.here
    for _ in range(2):  # a ripe crop that regrows is first harvested
        plot = plots_in(here.land).get(tile)
        if not (plot and plot.crop) and not isinstance(here.thing_at(*tile), Brush):
            return True
        if not (yield from hand.do(c.Hoe(*tile, single=True), "hoe")):
            return False
    return True


def till_ahead(hand: Farmhand, wanted: Mapping[str, int]) -> Iterator[Command]:
    """With the energy that is left, make plots until each level has so many."""
    world = hand.game.world
    for site, place in hand.places():
        made, wet = plots_in(place.land), sprinkled(place)
        free = (it for it in unbuilt(site, place) if it in site.soil and is_tillable(place, *it))
        tiles = sorted((it for it in free if it not in made), key=lambda it: it not in wet)
        more = max(0, wanted.get(site.level, 0) - len(made))
        for stand, around in hand.tour(site, tiles[:more]):
            for tile in around:
                if energy(world) <= world.stats.work["hoe"].energy - 1:
                    return
                if tile not in made and (yield from hand.walk(stand)):
                    yield from hand.do(c.Hoe(*tile))


def harvest(hand: Farmhand) -> Iterator[Command]:
    for site, place in hand.places():
        yield from _harvest(hand, site, place)


def _harvest(hand: Farmhand, site: Site, place: Location) -> Iterator[Command]:
    pack, plots, later = hand.game.pack, plots_in(place.land), put_off(hand, place)

    def ripe(tile: Tile) -> bool:
        is_due = tile in plots and tile not in later and is_ripe(pack, plots[tile])
        return is_due and hand.reaps(site, tile)

    due = {tile: plot.crop for tile, plot in plots.items() if plot.crop and ripe(tile)}
    for some in (_food_for_the_rest(hand, due), due):
        for stand, tiles in hand.tour(site, filter(ripe, some)):
            if not hand.can_work() or not (hand.stores.free_slots() or hand.stores.is_bag_alone):
                return
            if any(map(ripe, tiles)) and (yield from hand.walk(stand)):
                yield from strokes(hand, site, "hoe", tiles, ripe, c.Hoe)
                yield from hand.walk(stand)
                yield from hand.pick_up()


def _food_for_the_rest(hand: Farmhand, due: Mapping[Tile, str]) -> list[Tile]:
    """Which of these crops to reap first, so that it need not eat a dearer one for the others."""
    if not hand.agenda.can_put_off:
        return []
    world, crops = hand.game.world, crops_of(hand.game.pack)
    restores = {it: world.pack.items[crops[it].fruit].restore or 0 for it in due.values()}
    costs = {it: price_paid(world, crops[it].fruit) / n for it, n in restores.items() if n}
    if not costs:
        return []
    food = min(costs, key=costs.__getitem__)
    lacking = len(due) * world.stats.work["hoe"].energy - ceiling(world)
    meals = ceil(lacking / restores[food]) - hand.stores.stock()[crops[food].fruit]
    return [tile for tile, crop in due.items() if crop == food][: max(0, meals)]
