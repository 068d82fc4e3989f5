"""Fruit trees, which need only picking."""

from collections import Counter
from collections.abc import Iterator

import attrs

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Location
from farmtale_core.farming import in_season, soil_of
from farmtale_core.orchard import FruitTree
from farmtale_sim.bots import survey
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.outlook import Flow, Option, Outlook

_FEW_TREES = 60
"""So few are picked daily, since gold is then scarcer than time."""


class Orchard(job.Job):
    kinds = ("pick",)
    steps_each = 0.5

    def count(self, option: Option, planned: float) -> int:
        return 0

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        it = entry.conversion
        for option in super().options(hand, outlook, entry):
            yield option
            for level in (level for level in it.all_year_in if level in hand.sites):
                own, under_glass = (
                    job.machine(it.machine or ""),
                    job.machine(it.machine or "", level),
                )
                holds = [
                    h._replace(resource=under_glass) if h[0] == own else h for h in option.holds
                ]
                days = outlook.days_within((), 1)
                yield attrs.evolve(option, key=(option.key, level), holds=holds, days=days)

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        pack = hand.game.pack
        for site, place in hand.places():
            trees, fruit = Counter[tuple[str, int]](), Counter[str]()
            for tree in _trees(place).values():
                trees[tree.item, tree.days_left(pack)] += 1
                if tree.fruit:
                    fruit[tree.fruit.item] += tree.fruit.count
            level = site.level if site.level in soil_of(pack).all_year_in else ""
            for (item, day), count in trees.items():
                outlook.provide(job.machine(item, level), count, day)
            outlook.arrivals += [Flow(item, count, 1) for item, count in fruit.items()]

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        world = hand.game.world
        for site, place in hand.places():
            bearing = {tile: it for tile, it in _trees(place).items() if it.fruit}
            daily = len(bearing) < _FEW_TREES or hand.days_left < 2
            least = {
                item: kind.holds if in_season(world, site.level, kind.seasons) and not daily else 1
                for item, tree in {it.item: it for it in bearing.values()}.items()
                for kind in [tree.kind(world.pack)]
            }
            full = [t for t, it in bearing.items() if it.fruit and it.fruit.count >= least[it.item]]
            for stand, tiles in hand.tour(site, full):
                if hand.stores.free_slots() and (yield from hand.walk(stand)):
                    for tile in tiles:
                        yield from hand.do(c.Pick(*tile), "pick")
                    yield from hand.pick_up()


def _trees(place: Location) -> dict[Tile, FruitTree]:
    return survey.pieces_in(place, FruitTree)
