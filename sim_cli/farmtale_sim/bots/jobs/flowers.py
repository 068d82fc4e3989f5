"""Machines that do best beside a crop, as hives do by flowers, and the plants left for them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, inf

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import Tile
from farmtale_core.api.packs import Amounts, Conversion
from farmtale_core.crafting import Machine, recipes_of
from farmtale_core.farming import crops_of, plots_in
from farmtale_sim.bots.jobs import job, plots
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry, Menu, menu_for
from farmtale_sim.bots.work.orders import WorkOrder, round_up
from farmtale_sim.bots.work.outlook import TICKS, Hold, Option, Outlook

_MACHINES_A_PLANT = 6


class Flowers(job.Job):
    kinds = ("plant_beside",)
    steps_each = 7

    def handles(self, conversion: Conversion) -> bool:
        return conversion.kind in self.kinds or bool(conversion.near and conversion.minutes)

    def count(self, option: Option, planned: float) -> int:
        """The machines start by themselves."""
        return 0 if option.ways[0].near else round_up(planned)

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        it, open_days = entry.conversion, self.days(outlook, entry)
        for crop, way in _by_crop(hand, outlook.menu).items():
            if way is it and open_days and it.machine:
                wait = ceil(outlook.days_for(it.minutes))
                in_bloom = outlook.days_within(crops_of(hand.game.pack)[crop].seasons, 0)
                days = list(map(min, open_days, in_bloom, outlook.days_within((), wait)))
                held = (Hold(name, 1, 0, wait) for name in (job.machine(it.machine), _beside(crop)))
                holds = [*self.effort(outlook, it), *held]
                yield Option(entry.key, entry.ways, job.gives(it, wait), holds, days)

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        made = plots_in(hand.game.world.location(hand.farm.level).land)
        hand.left_standing = {it for it in hand.left_standing if it in made and made[it].crop}
        for crop, it in _by_crop(hand, outlook.menu).items() if hand.left_standing else ():
            outlook.provide(
                _beside(crop), len(_machines(hand, it)) - len(_unserved(hand, it, crop))
            )

    def extra_options(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        for name, it in _by_crop(hand, outlook.menu).items():
            crop = crops_of(hand.game.pack)[name]
            way = Conversion(kind="plant_beside", subject=name, takes=Amounts({crop.seed: 1}))
            holds = [Hold(_beside(name), -_MACHINES_A_PLANT, crop.stages[0], inf)]
            holds.append(Hold(TICKS, 30 * outlook.step_ticks))
            if it.machine and not _machines(hand, it):  # there must be one to plant it beside
                holds.append(Hold(job.machine(it.machine), 1))
            days = outlook.days_within(crop.seasons, crop.stages[0] + 1)
            yield Option((way.kind, name), (way,), job.takes(way), holds, days)

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        game, site = hand.game, hand.farm
        for order in orders:
            crop, [seed] = order.conversion.subject, order.needs()
            way = _by_crop(hand, menu_for(game.pack, game.world.stats))[crop]
            while hand.can_work() and order.affords(hand.stores.stock()) > 0:
                order.left -= 1
                if tile := _best_tile(hand, way, crop):
                    yield from hand.stores.fetch({seed: 1})
                    for stand, _ in hand.tour(site, [tile]):
                        if (yield from hand.walk(stand)):
                            yield from _plant(hand, tile, seed)


def _plant(hand: Farmhand, tile: Tile, seed: str) -> Iterator[Command]:
    yield from plots.clear(hand, tile)
    if tile not in plots_in(hand.game.world.here.land):
        yield from hand.do(c.Hoe(*tile, single=True), "hoe")
    if (yield from hand.do(c.Sow(*tile, seed, True), "sow")):
        hand.left_standing.add(tile)
        hand.agenda.given_up.discard((hand.farm.level, tile))


def _beside(crop: str) -> str:
    return f"beside {crop}"


def _by_crop(hand: Farmhand, menu: Menu) -> dict[str, Conversion]:
    """What a machine that needs no filling makes beside each."""
    crops = {it.fruit: name for name, it in crops_of(hand.game.pack).items()}
    ways = (entry.conversion for entry in menu.entries.values() if entry.conversion.near)
    return {
        crops[it.near[0]]: it
        for it in ways
        if it.gives.gold and not it.takes.goods and it.near[0] in crops
    }


def _machines(hand: Farmhand, it: Conversion) -> list[Tile]:
    found = hand.game.world.location(hand.farm.level).things(Machine)
    return [tile for tile, machine in found.items() if machine.item == it.machine]


def _unserved(hand: Farmhand, it: Conversion, crop: str) -> list[Tile]:
    """The machines that have no such crop left standing near them."""
    made, reach = plots_in(hand.game.world.location(hand.farm.level).land), _reach(hand, it)
    plants = [at for at in hand.left_standing if at in made and made[at].crop == crop]
    return [
        (x, y)
        for x, y in _machines(hand, it)
        if all(max(abs(x - at[0]), abs(y - at[1])) > reach for at in plants)
    ]


def _reach(hand: Farmhand, it: Conversion) -> int:
    near = recipes_of(hand.game.pack)[it.subject].near
    return near.tiles if near else 0


def _best_tile(hand: Farmhand, it: Conversion, crop: str) -> Tile | None:
    """The one that serves most machines, and if it can takes the place of a poorer plant."""
    site, span = hand.farm, range(-_reach(hand, it), _reach(hand, it) + 1)
    served = Counter(
        (x + dx, y + dy) for x, y in _unserved(hand, it, crop) for dx in span for dy in span
    )
    free = site.soil.intersection(served, plots.unbuilt(site, hand.game.world.location(site.level)))
    return max(sorted(free), key=lambda at: (at in hand.left_standing, served[at]), default=None)
