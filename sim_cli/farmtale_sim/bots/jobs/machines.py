"""Filling and emptying machines: on the farm, and in any room that a recipe is confined to."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from math import inf

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, HOUR, MINUTE, Tile
from farmtale_core.api.game import Location, carried
from farmtale_core.api.packs import Conversion, Spot
from farmtale_core.crafting import Machine
from farmtale_sim.bots import survey
from farmtale_sim.bots.jobs import batches, job
from farmtale_sim.bots.jobs.making import RECIPES, furniture, one_round
from farmtale_sim.bots.opening import confined_to, timetable_there
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import WorkOrder, needs_of, round_up
from farmtale_sim.bots.work.outlook import GOLD, Flow, Hold, Option, Outlook
from farmtale_sim.bots.work.sites import Site

_MANY = 20
"""With so many machines, a round just to empty them costs too much time."""
_ROUND_SECONDS = 30 * MINUTE
"""Machines that are due within this of each other are seen to in one round."""


class Machines(job.Job):
    steps_each = 4

    def handles(self, conversion: Conversion) -> bool:
        return conversion.kind in RECIPES and bool(conversion.minutes)

    def count(self, option: Option, planned: float) -> int:
        return round_up(planned)

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        times = tuple(timetable_there(hand.game.pack, it.when) for it in entry.ways)
        room = confined_to(entry.conversion.when)
        entry = entry._replace(times=times) if room else entry
        if not outlook.is_small:
            yield from super().options(hand, outlook, entry)
            return
        it, open_days = entry.conversion, self.days(outlook, entry)
        assert it.machine
        effort = self.effort(outlook, it) + job.lacking_tools(hand.game, it.tools)
        for pace in batches.paces(hand, outlook, it.minutes) if open_days else ():
            held = Hold(job.machine(it.machine, room), 1, 0, pace.days_held)
            days = [day in pace.days and can for day, can in enumerate(open_days or ())]
            flows = job.takes(it) + pace.results(it)
            most = 1 if it.unlocks else inf
            yield Option(
                (entry.key, pace.name), entry.ways, flows, [*effort, held], days, most=most
            )

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        free, due = Counter[tuple[str, int]](), Counter[Flow]()
        too_late = hand.game.state.second // DAY * DAY + 18 * HOUR
        if outlook.is_small:
            too_late = hand.game.state.second + batches.ticks_left(hand, outlook)
        for site, place in hand.places():
            for it in _machines(place).values():
                day = 0
                if it.batch:
                    day = max(0, ((it.batch.due_second or 0) - too_late) // DAY + 1)
                    for stack in it.batch.products:
                        if stack.goods.made_of:
                            due[Flow(GOLD, stack.count * hand.stores.worth(stack), day)] += 1
                        else:
                            due[Flow(stack.item, stack.count, day)] += 1
                free[job.machine(it.item, hand.room_of(site)), day] += 1
        for _, piece in furniture(hand):
            use = outlook.menu.machines.get(piece.item)
            if use and not use.ready_after_minutes and not isinstance(piece, Machine):
                free[job.machine(piece.item), 0] += 1
        for (resource, day), count in free.items():
            outlook.provide(resource, count, day)
        outlook.arrivals += [Flow(it.resource, it.amount * n, it.day) for it, n in due.items()]

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        """Empty what is ready. With many machines, that is left to the round that fills them."""
        for site, place in hand.places():
            if len(machines := _machines(place)) < _MANY or hand.days_left < 2:
                ready = [tile for tile, it in machines.items() if it.is_ready]
                for stand, tile in _one_by_one(hand, site, ready):
                    yield from _empty(hand, stand, tile, ())

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        for site, place in hand.places():
            own = [it for it in orders if confined_to(it.conversion.when) == hand.room_of(site)]
            yield from _go_round(hand, site, place, own)

    def next_tick(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> int | None:
        state, stock = hand.game.state, hand.stores.stock()
        wanted = {it.conversion.machine for it in orders if it.affords(stock) > 0}
        tends = hand.agenda.tends_machines
        due = [
            it.batch.due_second
            for _, place in hand.places()
            for it in _machines(place).values()
            if it.batch and it.batch.due_second
            if tends or it.item in wanted or hand.days_left < 1
        ]
        if not due:
            return None
        end = min(due) + (batches.SHORTEST_SECONDS if tends else _ROUND_SECONDS)
        return state.tick + max(it for it in due if it < end) - state.second


def next_filling(hand: Farmhand) -> Counter[str]:
    """What it takes to fill, once, the machines that stand idle or are still to be set up."""
    idle, needs = Counter[str | None](), Counter[str]()
    for _, place in hand.places():
        idle.update(it.item for it in _machines(place).values() if it.is_ready or not it.batch)
    for order in (it for it in hand.agenda.orders if it.conversion.kind == "set_up"):
        idle[order.conversion.subject] += order.left
    for order in (it for it in hand.agenda.orders if Machines().handles(it.conversion)):
        count = min(order.left, idle[order.conversion.machine]) if _ends_in_time(hand, order) else 0
        idle[order.conversion.machine] -= count
        needs.update(order.needs(count))
    return needs


def _ends_in_time(hand: Farmhand, order: WorkOrder) -> bool:
    """Whether a batch that is begun now can be sold before the run ends."""
    end = hand.game.state.tick + order.conversion.minutes * MINUTE + hand.trip_ticks
    return end < hand.midnight_tick + hand.days_left * DAY


def _machines(place: Location) -> dict[Tile, Machine]:
    return survey.pieces_in(place, Machine)


def _go_round(
    hand: Farmhand, site: Site, place: Location, orders: Sequence[WorkOrder]
) -> Iterator[Command]:
    """One round fills them all, as far as the bag holds what they take."""
    world, plan = hand.game.world, _share_out(hand, site, place, orders)
    needs = needs_of(plan.values())
    yield from hand.stores.fetch(needs)
    ready = {tile: it for tile, it in _machines(place).items() if it.is_ready}
    can_wait = len(ready) < _MANY // 2 and not hand.agenda.tends_machines
    if not plan and can_wait and not _hold_what_is_needed(hand, ready.values()):
        return
    for stand, tile in _one_by_one(hand, site, list(dict.fromkeys([*plan, *ready]))):
        takes = plan[tile].needs() if tile in plan else {}
        supplied = takes and all(carried(world, item) >= n for item, n in takes.items())
        if supplied or tile in ready:
            yield from _empty(hand, stand, tile, needs)
        if supplied:
            if (yield from hand.do(c.Fill(*tile, next(iter(takes))))):
                plan[tile].left -= 1


def _hold_what_is_needed(hand: Farmhand, ready: Collection[Machine]) -> bool:
    """Whether these machines hold anything that an order is waiting for."""
    needs, batches = hand.agenda.needs(), filter(None, (it.batch for it in ready))
    return any(stack.item in needs for it in batches for stack in it.products)


def _share_out(
    hand: Farmhand, site: Site, place: Location, orders: Sequence[WorkOrder]
) -> dict[Tile, WorkOrder]:
    """Which machine takes which order. The quickest go nearest the door, to be come back to."""
    stock, plan = hand.stock_to_spare(), dict[Tile, WorkOrder]()
    idle = [it for it in _machines(place).items() if it[1].is_ready or not it[1].batch]
    idle.sort(key=lambda it: site.steps.get(site.stand_for(it[0]), 0))
    orders = [it for it in orders if it.needs() and _ends_in_time(hand, it)]
    for order in sorted(orders, key=lambda it: it.conversion.minutes):
        mine = [at for at, it in idle if it.item == order.conversion.machine and at not in plan]
        chosen = mine[: max(0, min(order.affords(stock), one_round(hand, order)))]
        plan |= dict.fromkeys(chosen, order)
        stock.subtract(order.needs(len(chosen)))
    return plan


def _one_by_one(hand: Farmhand, site: Site, tiles: list[Tile]) -> Iterator[tuple[Spot, Tile]]:
    return ((stand, tile) for stand, near in hand.tour(site, tiles) for tile in near)


def _empty(hand: Farmhand, stand: Spot, tile: Tile, kept: Collection[str]) -> Iterator[Command]:
    """Get within reach of a machine, and take what it has ready."""
    world = hand.game.world
    if not hand.stores.free_slots():
        yield from hand.stores.make_room(3, kept)
    if world.player.level != stand.level or not world.reaches(*tile, world.pack.reach["machine"]):
        yield from hand.walk(stand)
    yield from hand.do(c.Empty(*tile))
