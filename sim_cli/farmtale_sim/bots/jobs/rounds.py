"""A working day: round after round of the jobs, with trips to the shops and waits between."""

from collections.abc import Callable, Generator, Iterator
from enum import Enum, auto
from math import inf

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import HOUR, MINUTE
from farmtale_core.farming import grows_overnight
from farmtale_sim.bots import errands
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.jobs import selling
from farmtale_sim.bots.jobs.building import TakeDown
from farmtale_sim.bots.jobs.job import Job
from farmtale_sim.bots.jobs.table import CROPS, JOBS, MACHINES, ROAMING, SHOPPING, job_for
from farmtale_sim.bots.work.farmhand import ANY_FOOD, USUAL_FARE, Farmhand
from farmtale_sim.bots.work.orders import Agenda, WorkOrder

_MOST_ROUNDS = 400
"""In which no time passes. It ends a day in which a job is always due and never gets anywhere."""
_SPARE_TRIPS_UNPLANNED, _SPARE_TRIPS, _SPARE_TRIPS_A_LOAD = 0.5, 0.25, 2
"""How early it stops work to go shopping, in the time of a trip: before the day is planned, after
that, and on the last day for each further load, which must be fetched as well as carried."""
_FARE_BEFORE_SHOPPING, _FARE_AFTER_SHOPPING = 1.3, 5
"""Food allowances. With a trip still to come, cheaper food may be bought on it."""
_SHORTEST_PASTIME_TICKS = 15 * MINUTE
_SHORTEST_PLAN_TICKS = 3 * HOUR


class _Next(Enum):
    """What follows a round."""

    ROUND = auto()
    PLAN_AGAIN = auto()
    """It has waited for machines, and what they made may change the plan."""
    BED = auto()


def work_a_day(hand: Farmhand, plan: Callable[[], None]) -> Iterator[Command]:
    """Bring in what is ready, `plan` the agenda, and go round until it is done or the day is."""
    then = _Next.PLAN_AGAIN
    while then is _Next.PLAN_AGAIN:
        yield from _collect_and_plan(hand, plan)
        today, then, rounds = _WorkingDay(hand), _Next.ROUND, 0
        while then is _Next.ROUND and rounds < _MOST_ROUNDS:
            tick = hand.game.state.tick
            then = yield from today.go_round()
            rounds = rounds + 1 if hand.game.state.tick == tick else 0
    yield from selling.settle(hand)


def shop_by_night(hand: Farmhand, plan: Callable[[], None]) -> Iterator[Command]:
    """Bring in what is ready, `plan` the coming day, and do only its buying and selling."""
    yield from _collect_and_plan(hand, plan)
    to_buy = [it for it in hand.agenda.orders if job_for(it.conversion) is SHOPPING]
    yield from SHOPPING.do(hand, to_buy)


def work_past_midnight(hand: Farmhand, until_tick: int, short_of_hours: bool) -> Iterator[Command]:
    """Begin tomorrow's work with what is left of today's energy or, if hours are short, on food."""
    today = hand.agenda
    yield from hand.wait_until_midnight()
    hand.until_tick = until_tick
    hand.agenda = Agenda(given_up=today.given_up, put_off=today.put_off, prices=today.prices)
    hand.agenda.gold_per_unit = today.gold_per_unit if short_of_hours else 0
    with hand.stores.without_crates():  # what is in one is sold by morning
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


class _WorkingDay:
    """The agenda's orders, as they are worked off."""

    def __init__(self, hand: Farmhand) -> None:
        self.hand, self.has_shopped, self.made_last_call = hand, False, False
        self.is_last = hand.days_left < 1
        self.stale_tick = hand.game.state.tick + _SHORTEST_PLAN_TICKS
        self.orders: dict[Job | None, list[WorkOrder]] = {}
        for order in hand.agenda.orders:
            self.orders.setdefault(job_for(order.conversion), []).append(order)
        self._note_the_tide()

    def go_round(self) -> Generator[Command, None, _Next]:
        """Work at home, then shop, then pass the time or wait. A step that gets something done
        may have made more work at home, so the round then begins again."""
        hand, done_before, to_buy = self.hand, self.hand.done, self._left(SHOPPING)
        must_shop = bool(to_buy) and not self.has_shopped
        hand.until_tick = self._time_to_stop(to_buy)
        hand.food_allowance = self._food_allowance(must_shop)
        seeds_first = must_shop and self._awaits_seeds()

        yield from self._work_at_home(skip=CROPS if seeds_first else None)
        bag_is_full = hand.stores.free_slots() <= 1
        if hand.done > done_before and not (hand.over or bag_is_full or must_shop):
            return _Next.ROUND

        due_tick = self._next_due_tick()
        more_is_due = due_tick < hand.until_tick
        if to_buy or bag_is_full or not more_is_due:
            self.made_last_call |= hand.over or due_tick >= hand.until_tick
            traded = yield from self._go_shopping(to_buy)
            if not (traded or seeds_first or more_is_due):
                self.orders[SHOPPING] = []  # another trip would do no better
        if hand.game.state.tick >= hand.bed_tick:
            return _Next.BED
        if hand.done > done_before or seeds_first:
            return _Next.ROUND

        yield from self._pass_time(min(due_tick, hand.until_tick))
        if hand.done > done_before:
            return _Next.ROUND
        if more_is_due:
            return (yield from self._wait(int(due_tick)))
        stopped_for_the_shops = hand.until_tick != hand.bed_tick
        return _Next.ROUND if stopped_for_the_shops and not self.is_last else _Next.BED

    def _left(self, job: Job) -> list[WorkOrder]:
        return [it for it in self.orders.get(job, ()) if it.left > 0]

    def _time_to_stop(self, to_buy: list[WorkOrder]) -> int:
        """When work at home must end: in time for the shops if it has yet to go, or at bedtime."""
        hand = self.hand
        if self.is_last:  # all that it has must be carried to a counter
            spare = _SPARE_TRIPS + _SPARE_TRIPS_A_LOAD * selling.loads(hand)
            return _ahead_of(hand, SHOPPING.last_call(hand), spare)
        if not (grows_overnight(hand.game.pack) or self.made_last_call):  # harvests keep coming
            if to_buy or selling.must_go(hand):
                return _ahead_of(hand, SHOPPING.last_call(hand, to_buy or None), _SPARE_TRIPS)
        if self.has_shopped:
            return hand.bed_tick
        return _ahead_of(hand, SHOPPING.last_call(hand, to_buy), _SPARE_TRIPS)

    def _food_allowance(self, must_shop: bool) -> float:
        if self.hand.agenda.can_put_off or not grows_overnight(self.hand.game.pack):
            return USUAL_FARE  # what it has no energy for can wait
        return _FARE_BEFORE_SHOPPING if must_shop else _FARE_AFTER_SHOPPING

    def _awaits_seeds(self) -> bool:
        """Whether to leave the field until after the shops, so that one round does for all."""
        hand, stock = self.hand, self.hand.stores.stock()
        lacking = any(it.affords(stock) < it.left for it in self._left(CROPS))
        is_short = hand.is_hurried or hand.agenda.saves_energy
        return lacking and is_short and grows_overnight(hand.game.pack)

    def _work_at_home(self, skip: Job | None) -> Iterator[Command]:
        """Each job in turn. The tide does not wait, so the shore may come between any two."""
        hand, jobs = self.hand, JOBS
        if hand.days_left < 2:  # machines are used before they are taken down to be sold
            jobs = sorted(JOBS, key=lambda it: isinstance(it, TakeDown))
        for job in jobs:
            if not job.is_away and job is not skip:
                yield from job.do(hand, self._left(job))
            if job is ROAMING or hand.tide_tick <= hand.game.state.tick:
                yield from ROAMING.do(hand, self._left(ROAMING))
                self._note_the_tide()
        yield from _collect(hand)

    def _note_the_tide(self) -> None:
        self.hand.tide_tick = ROAMING.next_tick(self.hand, self._left(ROAMING)) or inf

    def _next_due_tick(self) -> float:
        """When some job will next have more to do, as when a machine is ready."""
        ticks = (job.next_tick(self.hand, self._left(job)) for job in JOBS)
        return min(filter(None, ticks), default=inf)

    def _go_shopping(self, to_buy: list[WorkOrder]) -> Errand:
        """Make one trip. False if nothing was bought or sold."""
        done_before, self.has_shopped = self.hand.done, True
        yield from SHOPPING.do(self.hand, to_buy)
        return self.hand.done > done_before

    def _pass_time(self, until_tick: float) -> Iterator[Command]:
        """Turn to the agenda's pastime, if it has one and there is long enough."""
        hand, pastime = self.hand, self.hand.agenda.pastime
        until = int(until_tick) - _SHORTEST_PASTIME_TICKS
        if pastime and not self.is_last and hand.game.state.tick < until:
            if its_job := job_for(pastime.conversion):
                yield from its_job.pass_time(hand, pastime, until)
                hand.had_time_to_spare = True

    def _wait(self, due_tick: int) -> Generator[Command, None, _Next]:
        hand, state = self.hand, self.hand.game.state
        if due_tick <= state.tick:
            return _Next.ROUND
        for_machines = hand.agenda.tends_machines and due_tick == MACHINES.next_tick(hand, ())
        yield from errands.send(hand.game, c.AdvanceTime(due_tick - state.tick))
        return _Next.PLAN_AGAIN if for_machines and state.tick >= self.stale_tick else _Next.ROUND


def _collect_and_plan(hand: Farmhand, plan: Callable[[], None]) -> Iterator[Command]:
    hand.until_tick = _ahead_of(hand, SHOPPING.last_call(hand), _SPARE_TRIPS_UNPLANNED)
    yield from _collect(hand, early=True)
    plan()


def _collect(hand: Farmhand, early: bool = False) -> Iterator[Command]:
    """Bring in what is ready, which is worth any food that it takes."""
    with hand.allowing(ANY_FOOD):
        for job in JOBS:
            yield from job.collect_early(hand) if early else job.collect(hand)


def _ahead_of(hand: Farmhand, last_call: int | None, spare_trips: float) -> int:
    """The tick that is so many trips' time before the last call for the shops, or else bedtime."""
    if last_call is None:
        return hand.bed_tick
    return min(hand.bed_tick, last_call - int(spare_trips * hand.trip_ticks))
