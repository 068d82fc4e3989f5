"""Setting things up to work for the farm, and taking them down again when they no longer pay."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, inf

from farmtale_core import Command, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, MINUTE, Tile
from farmtale_core.api.game import Goods, Location, carries
from farmtale_core.api.packs import Amounts, Conversion, per_pack, tools_for
from farmtale_core.building import Furniture, furnishing, furniture_of, insides_of
from farmtale_core.containers import Chest
from farmtale_core.crafting import Machine
from farmtale_core.farming import sprinklers_of, tiles_in_reach
from farmtale_core.fishing import fishing_tables
from farmtale_core.forestry import BLOWS
from farmtale_sim.bots import survey
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.jobs import job, plots, pots, siting
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder, round_down, round_up
from farmtale_sim.bots.work.outlook import ENERGY, TICKS, Flow, Hold, Option, Outlook
from farmtale_sim.bots.work.sites import Site


def setting_up(item: str) -> Conversion:
    return Conversion(kind="set_up", subject=item, takes=Amounts({item: 1}))


@per_pack
def best_chest(pack: Pack) -> list[str]:
    """The chests to keep things in, those with the most room for their price first."""
    pieces = (furniture_of(pack, Goods(item)) for item in pack.items)
    chests = [it for it in pieces if isinstance(it, Chest) and it.is_for_keeping(pack)]
    chests.sort(key=lambda it: pack.items[it.item].price / it.capacity(pack))
    return [it.item for it in chests]


def _built(place: Location) -> Counter[str]:
    return Counter(it.item for it in place.land.placed.values() if isinstance(it, Furniture))


class SetUp(job.Job):
    kinds = ("set_up",)

    def count(self, option: Option, planned: float) -> int:
        return round_up(planned)

    def extra_options(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        pack, work, built = hand.game.pack, outlook.stats.work["build"], Counter[str]()
        effort = [Hold(ENERGY, work.energy), Hold(TICKS, work.busy_ticks + 3 * outlook.step_ticks)]

        def option(item: str, level: str, holds: list[Hold]) -> Option:
            ways, flows, first = (setting_up(item),), [Flow(item, -1)], not built[item]
            key = "set_up", item, level
            return Option(key, ways, flows, holds + effort, level=level, brings=item, whole=first)

        for _, place in hand.places():
            built += _built(place)
        for site in hand.sites.values():
            for item, holds in _uses(hand, outlook, site):
                piece = furnishing(pack, item)
                if not piece.only_in or site.level in piece.only_in:
                    yield option(item, site.level, holds + _ground_under(pack, item, site.level))
        for item, inside in insides_of(pack).items():
            if item in hand.farm.lots and not built[item]:
                building = option(item, hand.farm.level, _room_in(hand, inside.level))
                building.most = 1
                yield building
        for level in (it for it in hand.sites if it not in hand.open_levels):
            if name := survey.opened_by(pack, level):
                flows, holds = [Flow(job.ability(name), -1)], _room_in(hand, level)
                yield Option(("open", level), (), flows, holds, most=1, brings=name, whole=True)

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        pack, world = hand.game.pack, hand.game.world
        for order in sorted(
            orders, key=lambda it: it.conversion.subject not in sprinklers_of(pack)
        ):
            item, site = order.conversion.subject, hand.sites[order.level]
            count = order.affords(hand.stores.stock())
            if count < 1 or hand.over or site.level not in hand.open_levels:
                continue
            if item in fishing_tables(pack).pots:
                yield from pots.set_out(hand, order, count)
                continue
            yield from hand.stores.fetch({item: count})
            place = world.location(site.level)
            for stand, tiles in hand.tour(site, siting.choose(hand, site, place, item, count)):
                for tile in tiles:
                    if carries(world, item) and (yield from hand.walk(stand)):
                        if (yield from _build(hand, site, item, tile)):
                            order.left -= 1
            hand.stores.look_round()
            if item in insides_of(pack):
                hand.open_levels = survey.open_levels(hand.game)


def _ground_under(pack: Pack, item: str, level: str, count: int = 1) -> list[Hold]:
    piece = furnishing(pack, item)
    soil = piece.on_soil or item in sprinklers_of(pack) or item in plots.improvers(pack)
    return plots.ground(level, soil, True, count * piece.width * piece.height)


def _build(hand: Farmhand, site: Site, item: str, tile: Tile) -> Errand:
    game = hand.game
    for under in furniture_of(game.pack, Goods(item)).tiles(game.pack, *tile):
        if game.world.reaches(*under, game.world.stats.work["hoe"].reach):
            if not (yield from plots.clear(hand, under)):
                return False
    if (yield from hand.do(c.Build(*tile, item), "build")):
        return True
    if tile in site.stands and hand.can_work():
        # The game refuses this tile, so it is not chosen again.
        if tile == site.stands[tile]:
            site.lanes.add(tile)
        else:
            del site.stands[tile]
    return False


def _uses(hand: Farmhand, outlook: Outlook, site: Site) -> Iterator[tuple[str, list[Hold]]]:
    """What is worth building there, each with what it provides."""
    pack = hand.game.pack
    for item, it in outlook.menu.machines.items():
        does_more = site.level in it.all_year_in or (item, site.level) in outlook.menu.confined
        if not it.home and (does_more or site is hand.farm):
            ready = ceil(it.ready_after_minutes * MINUTE / DAY)
            yield item, [Hold(job.machine(item, hand.room_of(site)), -1, ready, inf)]
    for item, reach in sprinklers_of(pack).items() if site.soil else ():
        wet = plots.sprinkled(hand.game.world.location(site.level))
        share = siting.share_for_crops(hand, site, wet)
        tiles = share * tiles_in_reach(pack, item, reach)
        yield item, [Hold(plots.watered(site.level), -tiles, 1, inf)]
    if site is hand.farm:
        place = hand.game.world.location(site.level)
        for item, improvement in plots.improvers(pack).items():
            share = siting.share_for_crops(hand, site, plots.near(place, item))
            tiles = share * tiles_in_reach(pack, item, improvement.tiles)
            yield item, [Hold(plots.improved(site.level, item), -tiles, 0, inf)]
        yield from ((item, []) for item in best_chest(pack)[:1])


def _room_in(hand: Farmhand, level: str) -> list[Hold]:
    holds = [Hold(job.home(level), -siting.room_for_animals(hand.game.pack, level), 1, inf)]
    if site := hand.sites.get(level):
        ground = plots.ground_there_is(level, site.soil, site.stands.keys() - site.lanes)
        holds += [Hold(resource, -count, 1, inf) for resource, count in ground.items()]
    return holds


class TakeDown(job.Job):
    kinds = ("take_down",)

    def count(self, option: Option, planned: float) -> int:
        return round_down(planned)

    def extra_options(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        pack, work = hand.game.pack, outlook.stats.work["chop"]
        for site, place in hand.places():
            for item, count in _built(place).items():
                if item in outlook.menu.machines:
                    days, holds = None, [Hold(job.machine(item, hand.room_of(site)), 1, 0, inf)]
                    holds += _ground_under(pack, item, site.level, -1)
                elif item in sprinklers_of(pack):  # once they have watered the last crop
                    days, holds = [day >= hand.days_left - 1 for day in range(outlook.days)], []
                else:
                    continue
                blows = ceil(furnishing(pack, item).hits / outlook.stats.of(BLOWS["chop"]))
                way = Conversion(kind="take_down", subject=item, tools=(tools_for(pack, "chop"),))
                holds += job.lacking_tools(hand.game, way.tools)
                holds.append(Hold(ENERGY, blows * work.energy))
                holds.append(Hold(TICKS, blows * work.busy_ticks + 4 * outlook.step_ticks))
                key, flows = ("take_down", item, site.level), [Flow(item, 1)]
                yield Option(
                    key, (way,), flows, holds, days, level=site.level, most=count, always=bool(days)
                )

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        for order in orders:
            place = hand.game.world.location(order.level)
            idle = [
                tile
                for tile, it in place.land.placed.items()
                if isinstance(it, Furniture) and it.item == order.conversion.subject
                if not _is_worth_waiting_for(hand, it)
            ]
            for stand, tiles in hand.tour(hand.sites[order.level], idle[: order.left]):
                if hand.can_work() and (yield from hand.walk(stand)):
                    for tile in tiles:
                        while (yield from hand.do(c.Chop(*tile), "chop")):
                            pass
                        if not place.thing_at(*tile):
                            order.left -= 1
                    yield from hand.pick_up()


def _is_worth_waiting_for(hand: Farmhand, piece: Furniture) -> bool:
    """Whether it holds a batch that could still be sold."""
    if not (isinstance(piece, Machine) and piece.batch and piece.batch.ingredients):
        return False
    wait = (piece.batch.due_second or 0) - hand.game.state.second
    in_time = hand.game.state.tick + wait + hand.trip_ticks < hand.until_tick
    return hand.days_left >= 1 or piece.is_ready or in_time
