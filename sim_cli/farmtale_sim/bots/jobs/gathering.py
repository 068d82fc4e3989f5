"""Taking what the land offers: things that lie about, and trees, rocks and brush."""

from collections.abc import Iterator, Sequence
from math import inf

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.animals import herd_in, species_of
from farmtale_core.api.data import DAY, MINUTE, Tile
from farmtale_core.api.game import room_for
from farmtale_core.api.packs import Conversion, Spot
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import Flow, Outlook

_BLOWS = {"chop": ("chop", c.Chop), "mine": ("mine", c.Mine), "clear": ("hoe", c.Hoe)}
"""By kind of conversion, its kind of work and its command."""


class Gathering(job.Job):
    kinds = tuple(_BLOWS)
    steps_each = 6

    def finds(self, hand: Farmhand, conversion: Conversion) -> bool:
        return bool(_standing(hand, conversion))

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        entries = (it for kind in self.kinds for it in outlook.menu.by_kind.get(kind, {}).values())
        for it in (entry.conversion for entry in entries if _tiles(hand, entry.conversion)):
            standing = len(_standing(hand, it))
            outlook.provide(job.land(it), standing)
            if it.minutes < inf:
                felled = len(_tiles(hand, it)) - standing
                outlook.provide(job.land(it), felled, 1 + it.minutes * MINUTE // DAY // 2)

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        game, place = hand.game, hand.game.world.location(hand.farm.level)
        wanted: dict[Tile, WorkOrder] = {}
        for order in (it for it in orders if survey.has_tools(game, it.conversion)):
            x, y = next(iter(wanted), hand.farm.door)
            tiles = _standing(hand, order.conversion)
            tiles.sort(key=lambda it: abs(it[0] - x) + abs(it[1] - y))
            wanted |= dict.fromkeys(tiles[: order.left], order)
        for stand, tiles in hand.tour(hand.farm, wanted):
            if hand.can_work() and hand.stores.free_slots() and (yield from hand.walk(stand)):
                for tile in tiles:
                    action, command = _BLOWS[wanted[tile].conversion.kind]
                    while place.thing_at(*tile) and (yield from hand.do(command(*tile), action)):
                        pass
                    if not place.thing_at(*tile):
                        wanted[tile].left -= 1
                yield from hand.pick_up()


def _tiles(hand: Farmhand, it: Conversion) -> list[Tile]:
    site = hand.farm
    tiles = ((spot.x, spot.y) for spot in it.spots or () if spot.level == site.level)
    return [tile for tile in tiles if site.stand_for(tile) in site.lanes]


def _standing(hand: Farmhand, it: Conversion) -> list[Tile]:
    place = hand.game.world.location(hand.farm.level)
    return [tile for tile in _tiles(hand, it) if (thing := place.thing_at(*tile)) and thing.wild]


class PickingUp(job.Job):
    """Windfalls, eggs, and whatever was left lying."""

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        for _, place in hand.places() if hand.stores.is_bag_alone else ():
            piles = (it for its in place.land.ground.values() for it in its if not it.dropped)
            outlook.arrivals += [Flow(it.goods.item, it.count) for it in piles]

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        game, species = hand.game, species_of(hand.game.pack)
        homes = [species[it.species].home for it in herd_in(game.state).values()]
        for level in dict.fromkeys([*homes, *hand.sites]):
            if level not in hand.open_levels:
                continue
            ground, site = game.world.location(level).land.ground, hand.sites.get(level)
            stops = (
                hand.tour(site, list(ground)) if site else ((None, [it]) for it in sorted(ground))
            )
            for stand, tiles in stops:
                piles = [it for tile in tiles for it in ground.get(tile, ()) if not it.dropped]
                if piles and not hand.stores.free_slots():
                    yield from hand.stores.make_room(3)
                if hand.over or not any(room_for(game.world, it.goods) for it in piles):
                    continue
                if site and stand and (stand.x, stand.y) in site.lanes:
                    yield from hand.walk(stand)
                else:
                    yield from errands.go_near(
                        game, Spot(level, *tiles[0]), game.pack.reach["pick_up"]
                    )
                yield from hand.pick_up()
