"""The jobs, and a working day made of them."""

from collections.abc import Callable, Iterator
from math import inf

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import HOUR, MINUTE
from farmtale_core.api.packs import Conversion
from farmtale_sim.bots import errands
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.jobs import selling
from farmtale_sim.bots.jobs.building import SetUp, TakeDown
from farmtale_sim.bots.jobs.crops import Crops
from farmtale_sim.bots.jobs.expeditions import Expeditions
from farmtale_sim.bots.jobs.fishing import Fishing
from farmtale_sim.bots.jobs.flowers import Flowers
from farmtale_sim.bots.jobs.gathering import Gathering, Gleaning
from farmtale_sim.bots.jobs.herd import Herd
from farmtale_sim.bots.jobs.job import Job
from farmtale_sim.bots.jobs.machines import Machines
from farmtale_sim.bots.jobs.making import ByHand
from farmtale_sim.bots.jobs.orchard import Orchard
from farmtale_sim.bots.jobs.pots import Pots
from farmtale_sim.bots.jobs.resting import Eating, Perks, Savouring, Sitting
from farmtale_sim.bots.jobs.roaming import Roaming
from farmtale_sim.bots.jobs.shops import Shipping, Shopping
from farmtale_sim.bots.valuation import grows_overnight
from farmtale_sim.bots.work.farmhand import USUAL_FARE, Farmhand
from farmtale_sim.bots.work.orders import Agenda, Order

CROPS, MACHINES, ROAMING, SHOPPING = Crops(), Machines(), Roaming(), Shopping()
JOBS: list[Job] = [
    Perks(), Savouring(), Sitting(), ByHand(), TakeDown(), SetUp(), Flowers(), MACHINES,
    CROPS, Orchard(),
    Herd(), ROAMING, Gathering(), Gleaning(), Pots(), Fishing(),
    Eating(), Shipping(), Expeditions(), SHOPPING,
]  # fmt: skip
"""In the order in which a round does them."""
_MOST_ROUNDS = 400
_TRIPS_A_LOAD = 4
"""On the last day, in halves: each further load must be fetched as well as carried."""
_SHORTEST_PASTIME_TICKS = 15 * MINUTE
_SHORTEST_PLAN_TICKS = 3 * HOUR


def job_for(conversion: Conversion) -> Job | None:
    """None for a kind that no bot can do."""
    return next((job for job in JOBS if job.handles(conversion)), None)


def _collect(hand: Farmhand, early: bool = False) -> Iterator[Command]:
    """What is ready is worth any food that it takes to bring it in."""
    before, hand.extravagance = hand.extravagance, inf
    for job in JOBS:
        yield from job.collect_early(hand) if early else job.collect(hand)
    hand.extravagance = before


def work_a_day(hand: Farmhand, plan: Callable[[], None]) -> Iterator[Command]:
    """Bring in what is ready, `plan` the agenda, and go round until it is done or the day is."""
    plans = True
    while plans:
        hand.until_tick = _before(hand, SHOPPING.last_call(hand), 2)
        yield from _collect(hand, early=True)
        plan()
        plans = yield from _follow_agenda(hand)
    yield from selling.settle(hand)


def _follow_agenda(hand: Farmhand) -> Errand:
    """True if it stopped to plan again, having waited for machines."""
    game, stale_tick = hand.game, hand.game.state.tick + _SHORTEST_PLAN_TICKS
    by_job: dict[Job | None, list[Order]] = {}
    for order in hand.agenda.orders:
        by_job.setdefault(job_for(order.conversion), []).append(order)

    def left(job: Job) -> list[Order]:
        return [it for it in by_job.get(job, ()) if it.left > 0]

    trips, hand.tide_tick = 0, ROAMING.next_tick(hand, left(ROAMING)) or inf
    for _ in range(_MOST_ROUNDS):
        done, to_buy = hand.done, left(SHOPPING)
        closing = hand.days_left < 1
        loads = 1.5 + _TRIPS_A_LOAD * selling.loads(hand) * closing
        last_call = SHOPPING.last_call(hand, None if closing else to_buy)
        hand.until_tick = _before(hand, last_call if closing or not trips else None, loads)
        hand.extravagance = 1.3 if to_buy and not trips else 5
        if hand.agenda.can_put_off:  # what it has no energy for can wait
            hand.extravagance = USUAL_FARE
        seeds_first = not trips and bool(to_buy) and _awaits_seeds(hand, left(CROPS))
        for job in sorted(JOBS, key=lambda it: hand.days_left < 2 and isinstance(it, TakeDown)):
            if not job.is_away and not (job is CROPS and seeds_first):
                yield from job.do(hand, left(job))
            if job is ROAMING or hand.tide_tick <= game.state.tick:  # the tide does not wait
                yield from ROAMING.do(hand, left(ROAMING))
                hand.tide_tick = ROAMING.next_tick(hand, left(ROAMING)) or inf
        yield from _collect(hand)
        if hand.done > done and not hand.over and hand.stores.free_slots() > 1:
            if trips or not to_buy:
                continue
        due = min(filter(None, (job.next_tick(hand, left(job)) for job in JOBS)), default=inf)
        waits = due < hand.until_tick
        if to_buy or hand.stores.free_slots() <= 1 or not waits:
            before = hand.done
            yield from SHOPPING.do(hand, to_buy)
            trips += 1
            hand.done += seeds_first
            if hand.done == before:
                by_job[SHOPPING] = [] if not waits else to_buy
        if game.state.tick >= hand.bed_tick:
            break
        if hand.done == done and (pastime := hand.agenda.pastime) and not closing:
            until = int(min(due, hand.until_tick)) - _SHORTEST_PASTIME_TICKS
            if game.state.tick < until and (its_job := job_for(pastime.conversion)):
                yield from its_job.pass_time(hand, pastime, until)
                hand.had_time_to_spare = True
        if hand.done == done:
            if (due >= hand.until_tick and hand.until_tick == hand.bed_tick) or (
                closing and not waits
            ):
                break
            if waits and due > game.state.tick:
                for_machines = hand.agenda.tends_machines and due == MACHINES.next_tick(hand, ())
                yield from errands.send(game, c.AdvanceTime(int(due) - game.state.tick))
                if for_machines and game.state.tick >= stale_tick:
                    return True
    return False


def has_machines_due(hand: Farmhand, by_tick: int) -> bool:
    """Whether any that it tends will finish by then."""
    return hand.agenda.tends_machines and (MACHINES.next_tick(hand, ()) or inf) < by_tick


def tend_machines(hand: Farmhand, today: Agenda, until_tick: int) -> Iterator[Command]:
    """Stay up for the batches that end by then, with what is left of the day's orders."""
    orders = [it for it in today.orders if job_for(it.conversion) is MACHINES]
    hand.agenda, hand.until_tick, state = today, until_tick, hand.game.state
    for _ in range(_MOST_ROUNDS):
        done = hand.done
        yield from MACHINES.do(hand, orders)
        if hand.done == done:
            if (due := MACHINES.next_tick(hand, orders)) is None or due >= until_tick:
                return
            yield from errands.wait_until(hand.game, state.second + due - state.tick)


def work_past_midnight(hand: Farmhand, until_tick: int, short_of_hours: bool) -> Iterator[Command]:
    """Begin tomorrow's work with what is left of today's energy or, if hours are short, on food."""
    stores, today = hand.stores, hand.agenda
    yield from hand.wait_until_midnight()
    hand.until_tick = until_tick
    hand.agenda = Agenda(given_up=today.given_up, put_off=today.put_off, prices=today.prices)
    hand.agenda.gold_per_unit = today.gold_per_unit if short_of_hours else 0
    crates, stores.uses_crates = stores.uses_crates, False  # what is in one is sold by morning
    stores.look_round()
    if short_of_hours:
        yield from _collect(hand, early=True)
    yield from CROPS.do(hand, ())
    if today.can_put_off:  # what the day put off comes last
        hand.agenda.put_off = set()
        yield from CROPS.collect(hand)
        yield from CROPS.do(hand, ())
    hand.agenda.gold_per_unit, hand.agenda.can_put_off = today.gold_per_unit, today.can_put_off
    if today.pastime and (its_job := job_for(today.pastime.conversion)):
        hand.agenda.gold_per_tick, hand.tide_tick = today.gold_per_tick, inf
        yield from its_job.pass_time(hand, today.pastime, until_tick)
    stores.uses_crates = crates


def shop_by_night(hand: Farmhand, plan: Callable[[], None]) -> Iterator[Command]:
    """Bring in what is ready, `plan` the coming day, and do only its buying and selling."""
    hand.until_tick = _before(hand, SHOPPING.last_call(hand), 2)
    yield from _collect(hand, early=True)
    plan()
    to_buy = [it for it in hand.agenda.orders if job_for(it.conversion) is SHOPPING]
    yield from SHOPPING.do(hand, to_buy)


def _awaits_seeds(hand: Farmhand, sowings: list[Order]) -> bool:
    """Whether to leave the field until after the shops, so that one round of it does for all."""
    stock = hand.stores.stock()
    lacking = any(it.affords(stock) < it.left for it in sowings)
    is_short = hand.is_hurried or hand.agenda.saves_energy
    return lacking and is_short and grows_overnight(hand.game.pack)


def _before(hand: Farmhand, last_call: int | None, trips: float) -> int:
    """When to stop work at home, so as to be at the shops in good time."""
    if last_call is None:
        return hand.bed_tick
    return min(hand.bed_tick, last_call - int((trips - 1) * hand.trip_ticks * 0.5))
