"""The three modes in which all share one stage, and the order of acting within it.

Everyone has one turn in a stage, in the order of their moments. An opponent's moment is drawn
from its difficulty's third of the stage. The player's is when their command comes or, in
`polling`, the middle. On a tie opponents go before the player, and a lower seat before a higher.

Once the player's turn is over, the rest take theirs at once and the next stage begins. So between
any two commands it is the player's turn, and nobody waits for the timer.
"""

from bisect import bisect_left
from typing import NamedTuple

from farmtale_core.forest import commands as c
from farmtale_core.forest import events as e
from farmtale_core.forest import trips
from farmtale_core.forest.actions import announce, perform
from farmtale_core.forest.checks import why_not
from farmtale_core.forest.kinds import Mode
from farmtale_core.forest.senses import view_of
from farmtale_core.forest.state import PLAYER, Outcome, Stance, expedition_in
from farmtale_core.forest.turns import (
    ALARM,
    decide,
    may_act,
    moment_of,
    next_stage,
    take_turn,
    when_time_runs_out,
)
from farmtale_core.forest.world import ForestWorld
from farmtale_core.rules.world import World

Turn = tuple[int, int]
"""A moment, in ticks from the start of the stage, and the seat whose it is."""


class Manner(NamedTuple):
    """All that tells one mode from another."""

    player_in_the_middle: bool
    """The player's moment is fixed, and those before it act before the player is asked."""
    planned: bool
    """Everyone decides before anyone acts."""
    on_timers: bool
    """Opponents act as their moments come, while the player thinks."""


_MANNERS = {
    Mode.POLLING: Manner(player_in_the_middle=True, planned=False, on_timers=False),
    Mode.SYNC: Manner(player_in_the_middle=False, planned=True, on_timers=False),
    Mode.ASYNC: Manner(player_in_the_middle=False, planned=False, on_timers=True),
}
Order = list[Turn]


def begin(forest: ForestWorld) -> None:
    _carry_on(forest, [])


def moments(forest: ForestWorld) -> Order:
    """The opponents', in order."""
    return sorted([(moment_of(forest, it), it) for it in range(1, len(forest.rovers))])


def play(forest: ForestWorld, action: c.Action, timed_out: bool = False) -> None:
    """The player's turn, and all that follows until their next."""
    trip, order, manner = forest.trip, moments(forest), _MANNERS[forest.trip.mode]
    now = _middle(forest) if manner.player_in_the_middle else forest.world.tick - trip.began_tick
    plans, (before, after) = _plans(forest, order), _split(order, now)
    if manner.planned:  # in the other modes, those before the player have acted already
        _take_turns(forest, before, plans)
    is_checked = not (manner.planned or timed_out)  # nobody has moved since the command came
    if may_act(forest, PLAYER) and (is_checked or not why_not(view_of(forest, PLAYER), action)):
        perform(forest, PLAYER, action, timed_out)
        if isinstance(action, c.Leave):
            trips.come_home(forest, Outcome.ESCAPED)
            return
    elif forest.rovers[PLAYER].stance is not Stance.DEAD:
        announce(forest, PLAYER, action, timed_out, foiled=True)
    _take_turns(forest, after, plans)
    _carry_on(forest, [])


def set_timer(forest: ForestWorld) -> None:
    trip, due = forest.trip, forest.rules.stage_ticks
    if not trip.timed:
        return
    if _MANNERS[trip.mode].on_timers:
        now = forest.world.tick - trip.began_tick
        due = next((moment for moment, _ in moments(forest) if moment > now), due)
    forest.world.set_timer(trip.began_tick + due, ALARM, _ring)


def _ring(world: World) -> None:
    trip = expedition_in(world.state)
    if not trip or trip.packing or not trip.timed or trip.mode not in _MANNERS:
        return
    forest, now = ForestWorld(world), world.tick - trip.began_tick
    if now == forest.rules.stage_ticks:
        play(forest, when_time_runs_out(forest), timed_out=True)
    elif _MANNERS[trip.mode].on_timers:
        order = moments(forest)
        if due := [(moment, seat) for moment, seat in order if moment == now]:
            world.emit(e.Stirred(world.tick))
            _take_turns(forest, due)
            if may_act(forest, PLAYER):
                set_timer(forest)
            else:
                _carry_on(forest, _split(order, now)[1])


def _carry_on(forest: ForestWorld, waiting: Order) -> None:
    """Finish this stage, and any more in which the player has no turn."""
    trip = forest.trip
    while True:
        _take_turns(forest, waiting, _plans(forest, waiting))
        if forest.rovers[PLAYER].stance is Stance.DEAD:
            return trips.come_home(forest, Outcome.FELL)
        if trip.stage >= forest.rules.stages:
            return trips.come_home(forest, Outcome.LOST)
        next_stage(forest)
        waiting = []
        if _MANNERS[trip.mode].player_in_the_middle:
            before, waiting = _split(moments(forest), _middle(forest))
            _take_turns(forest, before)
        elif not may_act(forest, PLAYER):
            waiting = moments(forest)
        if may_act(forest, PLAYER):
            return set_timer(forest)


def _split(order: Order, moment: int) -> tuple[Order, Order]:
    """The turns up to a moment, and those after it."""
    count = bisect_left(order, (moment + 1, 0))
    return order[:count], order[count:]


def _plans(forest: ForestWorld, order: Order) -> dict[int, c.Action]:
    if not _MANNERS[forest.trip.mode].planned:
        return {}
    able = (seat for _, seat in order if may_act(forest, seat))
    return {seat: decide(forest, seat, view_of(forest, seat)) for seat in able}


def _take_turns(
    forest: ForestWorld, order: Order, plans: dict[int, c.Action] | None = None
) -> None:
    for _, seat in order:
        take_turn(forest, seat, plans.get(seat) if plans else None)


def _middle(forest: ForestWorld) -> int:
    return forest.rules.stage_ticks // 2
