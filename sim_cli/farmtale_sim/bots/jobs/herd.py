"""Animals: letting them loose, filling their troughs, petting them, and selling them at the end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.animals import herd_in, living_in, species_of, whereabouts
from farmtale_core.api.game import carried
from farmtale_core.api.packs import Amounts, Conversion, Spot
from farmtale_core.containers import Chest
from farmtale_sim.bots import errands
from farmtale_sim.bots.jobs import job, siting
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import Flow, Hold, Option, Outlook

_DAYS_OF_FEED = 8


def releasing(item: str, home: str) -> Conversion:
    return Conversion(kind="release", subject=item, takes=Amounts({item: 1}), home=home)


class Herd(job.Job):
    kinds = ("keep", "keep_unfed", "release", "rehome")
    steps_each = 12

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        world, species = hand.game.world, species_of(hand.game.pack)
        for item, count in _kept(hand).items():
            outlook.provide(job.machine(item), count)
        for home in dict.fromkeys(it.home for it in species.values()):
            if home in hand.open_levels:
                room = siting.room_for_animals(world.pack, home) - len(living_in(world, home))
                outlook.provide(job.home(home), room)
                outlook.arrivals += [Flow(*it) for it in feed_in_troughs(hand, home).items()]

    def extra_options(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        kept = _kept(hand)
        for item, it in outlook.menu.machines.items():
            if not it.home:
                continue
            holds = [Hold(job.machine(item), -1, 0, inf), Hold(job.home(it.home), 1, 0, inf)]
            ways = (releasing(item, it.home),)
            yield Option(("release", item), ways, [Flow(item, -1)], holds, brings=item)
            if kept[item]:
                ways = (Conversion(kind="rehome", subject=item),)
                holds = [each._replace(amount=-each.amount) for each in holds]
                yield Option(("rehome", item), ways, [Flow(item, 1)], holds, most=kept[item])

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        game, world = hand.game, hand.game.world
        herd = herd_in(game.state) if species_of(game.pack) else {}
        waiting = [name for name, it in herd.items() if it.petted_second is None or it.ready]

        def remoteness(name: str) -> tuple[bool, str, int]:
            where, (x, y) = whereabouts(world, name), world.player.tile
            steps = abs(where.tile[0] - x) + abs(where.tile[1] - y)
            return where.level != world.player.level, where.level, steps

        while waiting and not hand.over:
            waiting.remove(name := min(waiting, key=remoteness))
            for _ in range(3):  # it may wander off meanwhile
                where = whereabouts(world, name)
                if hand.over or where.level not in hand.open_levels:
                    break
                reach = world.stats.work["pet"].reach
                yield from errands.go_near(game, Spot(where.level, *where.tile), reach)
                if (yield from hand.do(c.Pet(name), "pet")):
                    break

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        game, species = hand.game, species_of(hand.game.pack)
        for order in sorted(orders, key=lambda it: it.conversion.kind != "release"):
            it = order.conversion
            if (hand.over and it.kind != "rehome") or (it.home and it.home not in hand.open_levels):
                continue
            if it.kind == "rehome":
                herd = herd_in(game.state)
                for name in [n for n, a in herd.items() if species[a.species].item == it.subject]:
                    if order.left and (yield from hand.do(c.Rehome(name))):
                        order.left -= 1
            elif it.kind == "release" and it.home and order.affords(hand.stores.stock()) > 0:
                yield from hand.stores.fetch(order.needs(order.left))
                yield from errands.enter(game, it.home)
                while order.left and (yield from hand.do(c.Release(it.subject))):
                    order.left -= 1
            elif it.kind == "keep" and it.home:
                yield from self._feed(hand, order, it.home)

    def _feed(self, hand: Farmhand, order: WorkOrder, home: str) -> Iterator[Command]:
        """Fill a home's trough if it is low, with as many days of feed as the others can have."""
        game, mouths = hand.game, len(living_in(hand.game.world, home))
        homes = {it.home for it in species_of(game.pack).values() if it.eats}
        homes.intersection_update(hand.open_levels)
        all_mouths = sum(len(living_in(game.world, it)) for it in homes)
        for item in order.needs():
            stock = hand.stores.stock()[item]
            feed = stock + sum(feed_in_troughs(hand, it)[item] for it in homes)
            days = min(_DAYS_OF_FEED, max(1, feed / (all_mouths or 1)))
            for spot, trough in _troughs(hand, home)[:1]:
                there = sum(it.count for it in trough.contents() if it.item == item)
                is_a_store = any(at == spot for at, _ in hand.stores.chests())
                count = min(stock - there * is_a_store, int(days * mouths) - there)
                if there < 2 * mouths and count > 0:
                    yield from hand.stores.fetch({item: count})
                    count = min(count, carried(game.world, item))
                    if count and (yield from errands.go_near(game, spot, game.pack.reach["chest"])):
                        yield from hand.do(c.Store(spot.x, spot.y, item, count))


def feed_in_troughs(hand: Farmhand, home: str) -> Counter[str]:
    found = Counter[str]()
    stored = {spot for spot, _ in hand.stores.chests()}
    for stack in (
        it for at, chest in _troughs(hand, home) if at not in stored for it in chest.contents()
    ):
        found[stack.item] += stack.count
    return found


def _kept(hand: Farmhand) -> Counter[str]:
    species = species_of(hand.game.pack)
    return Counter(species[it.species].item for it in herd_in(hand.game.state).values())


def _troughs(hand: Farmhand, home: str) -> list[tuple[Spot, Chest]]:
    chests = hand.game.world.location(home).things(Chest)
    return [(Spot(home, *tile), it) for tile, it in chests.items()]
