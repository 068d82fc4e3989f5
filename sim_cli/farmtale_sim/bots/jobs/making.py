"""Making things: by hand or at a stove, and in machines that are filled and emptied."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from math import ceil

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, Tile
from farmtale_core.api.game import Location, carried, stack_limit, totals
from farmtale_core.api.packs import Conversion, Spot
from farmtale_core.building import Furniture
from farmtale_core.crafting import Machine
from farmtale_sim.bots import errands
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import Order
from farmtale_sim.bots.work.outlook import GOLD, TICKS, Flow, Hold, Option, Outlook

_MAKING = ("make", "make_and_sell")
_STACKS_A_ROUND = 8
_MOST_AT_ONCE = 999
_MANY = 20


def furniture(hand: Farmhand) -> Iterator[tuple[Spot, Furniture]]:
    """What stands on the farm and in the levels that lead off it."""
    world = hand.game.world
    near = {way.to.level for way in world.exits.of(hand.farm.level).values()}
    for level in hand.open_levels:
        if level in near or level in hand.sites:
            for tile, it in world.location(level).things(Furniture).items():
                yield Spot(level, *tile), it


def _one_round(hand: Farmhand, order: Order) -> int:
    """How many can be made from what there is, and carried."""
    pack, it = hand.game.pack, order.conversion
    goods = [*it.takes.goods.items(), *it.gives.goods.items()]
    stacks = sum(count / stack_limit(pack, item) for item, count in goods)
    most = min(_MOST_AT_ONCE, max(1, int(_STACKS_A_ROUND / stacks))) if stacks else 1
    return min(order.affords(hand.stores.stock()), most)


class ByHand(job.Job):
    def handles(self, conversion: Conversion) -> bool:
        return conversion.kind in _MAKING and not conversion.minutes and not conversion.spots

    def count(self, option: Option, planned: float) -> int:
        return ceil(planned - 0.3)

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        for option in super().options(hand, outlook, entry):
            option.holds.append(Hold(TICKS, 2))
            yield option

    def do(self, hand: Farmhand, orders: Sequence[Order]) -> Iterator[Command]:
        game = hand.game
        for order in orders:
            it = order.conversion
            while not hand.over and (count := _one_round(hand, order)) > 0:
                yield from hand.stores.fetch(order.needs(count))
                yield from hand.stores.make_room(2, order.needs())
                if it.machine:
                    at = next((s for s, piece in furniture(hand) if piece.item == it.machine), None)
                    if not at or not (yield from errands.go_near(game, at, 1)):
                        break
                if it.takes.ticks:
                    count = min(count, ceil((hand.until_tick - game.state.tick) / it.takes.ticks))
                count = min(count, order.affords(totals(game.state.player.slots)))
                if count < 1 or not (yield from hand.do(c.Craft(it.subject, count))):
                    break
                order.left -= count
                yield from hand.pick_up()


class Machines(job.Job):
    steps_each = 7

    def handles(self, conversion: Conversion) -> bool:
        return conversion.kind in _MAKING and bool(conversion.minutes)

    def count(self, option: Option, planned: float) -> int:
        return ceil(planned - 0.05)

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        today, free, due = (
            hand.game.state.second // DAY,
            Counter[tuple[str, int]](),
            Counter[Flow](),
        )
        for spot, it in furniture(hand):
            if isinstance(it, Machine):
                if spot.level != hand.farm.level:
                    continue
                day = 0
                if it.batch:
                    day = max(0, ((it.batch.due_second or 0) + 6 * HOUR) // DAY - today)
                    for stack in it.batch.products:
                        if stack.goods.made_of:
                            due[Flow(GOLD, stack.count * hand.stores.worth(stack), day)] += 1
                        else:
                            due[Flow(stack.item, stack.count, day)] += 1
                free[it.item, day] += 1
            elif (use := outlook.menu.machines.get(it.item)) and not use.ready_after_minutes:
                free[it.item, 0] += 1
        for (item, day), count in free.items():
            outlook.provide(job.machine(item), count, day)
        outlook.arrivals += [Flow(it.resource, it.amount * n, it.day) for it, n in due.items()]
        yield from ()

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        """Many are left for the round that fills them again."""
        machines = _machines(hand)
        if len(machines) < _MANY or hand.days_left < 2:
            for stand, tile in _one_by_one(hand, [t for t, it in machines.items() if it.is_ready]):
                yield from _empty(hand, stand, tile, ())

    def do(self, hand: Farmhand, orders: Sequence[Order]) -> Iterator[Command]:
        """One round fills them all, as far as the bag holds what they take."""
        world, plan = hand.game.world, _share_out(hand, orders)
        needs = Counter[str]()
        for order in plan.values():
            needs.update(order.needs())
        yield from hand.stores.fetch(needs)
        ready = [tile for tile, it in _machines(hand).items() if it.is_ready]
        if not plan and len(ready) < _MANY // 2 and not _hold_up(hand, ready):
            return
        for stand, tile in _one_by_one(hand, list(dict.fromkeys([*plan, *ready]))):
            takes = plan[tile].needs() if tile in plan else {}
            supplied = takes and all(carried(world, item) >= n for item, n in takes.items())
            if supplied or tile in ready:
                yield from _empty(hand, stand, tile, needs)
            if supplied:
                plan[tile].left -= yield from hand.do(c.Fill(*tile, next(iter(takes))))

    def next_tick(self, hand: Farmhand, orders: Sequence[Order]) -> int | None:
        state, stock = hand.game.state, hand.stores.stock()
        wanted = {it.conversion.machine for it in orders if it.needs() and it.affords(stock) > 0}
        due = [
            it.batch.due_second
            for it in _machines(hand).values()
            if it.batch and it.batch.due_second and (it.item in wanted or hand.days_left < 1)
        ]
        if not due:
            return None
        last_of_round = max(it for it in due if it < min(due) + HOUR // 2)
        return state.tick + last_of_round - state.second


def _machines(hand: Farmhand) -> dict[Tile, Machine]:
    place: Location = hand.game.world.location(hand.farm.level)
    return {tile: it for tile, it in place.land.placed.items() if isinstance(it, Machine)}


def _hold_up(hand: Farmhand, ready: list[Tile]) -> bool:
    """Whether these machines hold anything that an order is waiting for."""
    machines, needs = _machines(hand), hand.agenda.needs()
    batches = filter(None, (machines[tile].batch for tile in ready))
    return any(stack.item in needs for it in batches for stack in it.products)


def _share_out(hand: Farmhand, orders: Sequence[Order]) -> dict[Tile, Order]:
    """The quickest batches go in first, and nearest the door, since they are come back to."""
    site, stock, plan = hand.farm, hand.stores.stock(), dict[Tile, Order]()
    idle = [it for it in _machines(hand).items() if it[1].is_ready or not it[1].batch]
    idle.sort(key=lambda it: site.steps.get(site.stand_for(it[0]), 0))
    for order in sorted((it for it in orders if it.needs()), key=lambda it: it.conversion.minutes):
        mine = [at for at, it in idle if it.item == order.conversion.machine and at not in plan]
        chosen = mine[: max(0, min(order.affords(stock), _one_round(hand, order)))]
        plan |= dict.fromkeys(chosen, order)
        stock.subtract(order.needs(len(chosen)))
    return plan


def _one_by_one(hand: Farmhand, tiles: list[Tile]) -> Iterator[tuple[Spot, Tile]]:
    return ((stand, tile) for stand, near in hand.tour(hand.farm, tiles) for tile in near)


def _empty(hand: Farmhand, stand: Spot, tile: Tile, kept: Collection[str]) -> Iterator[Command]:
    """Get within reach of a machine, and take what it has ready."""
    world = hand.game.world
    if not hand.stores.free_slots():
        yield from hand.stores.make_room(3, kept)
    if world.player.level != stand.level or not world.reaches(*tile, world.pack.reach["machine"]):
        yield from hand.walk(stand)
    yield from hand.do(c.Empty(*tile))
