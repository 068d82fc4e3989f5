"""Stages, and the order of acting within one.

Everyone has one turn in a stage, in the order of their moments. An opponent's moment is drawn
from its difficulty's third of the stage. The player's is when their command comes or, in
`polling`, the middle. On a tie opponents go before the player, and a lower seat before a higher.

Once the player's turn is over, the rest take theirs at once and the next stage begins. So between
any two commands it is the player's turn, and nobody waits for the timer.
"""

from typing import NamedTuple

from farmtale_core.forest import commands as c
from farmtale_core.forest import events as e
from farmtale_core.forest import opponents, trips
from farmtale_core.forest.actions import announce, perform
from farmtale_core.forest.checks import why_not
from farmtale_core.forest.kinds import Difficulty, Mode
from farmtale_core.forest.senses import view_of
from farmtale_core.forest.state import PLAYER, Outcome, Stance, expedition_in
from farmtale_core.forest.view import View
from farmtale_core.forest.world import ForestWorld
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World

DECIDING_THIRD = {Difficulty.HARD: 0, Difficulty.NORMAL: 1, Difficulty.EASY: 2}
"""The third of a stage in which opponents take their moments."""


class Turn(NamedTuple):
    moment: int
    """In ticks from the start of the stage."""
    seat: int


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
_STAGE = Alarm(Phase.ACTIVITY, "forest")


def begin(
    world: World, mode: Mode, difficulty: Difficulty, map_seed: int | None, seed: int | None
) -> None:
    _carry_on(trips.set_out(world, mode, difficulty, map_seed, seed), [])


def moments(forest: ForestWorld) -> Order:
    """The opponents', in order. None is 0, so a player who acts at once is always first."""
    span = forest.rules.stage_ticks // 3
    start = span * DECIDING_THIRD[forest.trip.difficulty]
    seats = range(1, len(forest.rovers))
    return sorted(
        [Turn(start + 1 + forest.roll("forest_moment", it, span - 1), it) for it in seats]
    )


def play(forest: ForestWorld, action: c.Action, timed_out: bool = False) -> None:
    """The player's turn, and all that follows until their next."""
    trip, order, manner = forest.trip, moments(forest), _MANNERS[forest.trip.mode]
    now = _middle(forest) if manner.player_in_the_middle else forest.world.tick - trip.began_tick
    plans, (before, after) = _plans(forest, order), _split(order, now)
    if manner.planned:  # in the other modes, those before the player have acted already
        _take_turns(forest, before, plans)
    if _may_act(forest, PLAYER) and not why_not(view := view_of(forest, PLAYER), action):
        perform(forest, PLAYER, action, view, timed_out)
        if isinstance(action, c.Leave):
            trips.come_home(forest, Outcome.ESCAPED)
            return
    elif forest.rovers[PLAYER].stance is not Stance.DEAD:
        announce(forest, PLAYER, action, timed_out, foiled=True)
    _take_turns(forest, after, plans)
    _carry_on(forest, [])


def set_timer(forest: ForestWorld) -> None:
    trip, due = forest.trip, forest.rules.stage_ticks
    if _MANNERS[trip.mode].on_timers:
        now = forest.world.tick - trip.began_tick
        due = next((moment for moment, _ in moments(forest) if moment > now), due)
    forest.world.set_timer(trip.began_tick + due, _STAGE, _ring)


def _ring(world: World) -> None:
    if not (trip := expedition_in(world.state)):
        return
    forest, now = ForestWorld(world), world.tick - trip.began_tick
    if now == forest.rules.stage_ticks:
        fights = view_of(forest, PLAYER).in_encounter
        play(forest, opponents.ATTACK if fights else opponents.LURK, timed_out=True)
    elif _MANNERS[trip.mode].on_timers:
        order = moments(forest)
        if due := [it for it in order if it.moment == now]:
            world.emit(e.Stirred(world.tick))
            _take_turns(forest, due)
            if _may_act(forest, PLAYER):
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
        _next_stage(forest)
        waiting = []
        if _MANNERS[trip.mode].player_in_the_middle:
            before, waiting = _split(moments(forest), _middle(forest))
            _take_turns(forest, before)
        elif not _may_act(forest, PLAYER):
            waiting = moments(forest)
        if _may_act(forest, PLAYER):
            return set_timer(forest)


def _split(order: Order, moment: int) -> tuple[Order, Order]:
    """The turns up to a moment, and those after it."""
    return [it for it in order if it.moment <= moment], [it for it in order if it.moment > moment]


def _next_stage(forest: ForestWorld) -> None:
    trip, rules = forest.trip, forest.rules
    # Trails stay in step from their oldest end. The dead add nothing, so theirs wear away.
    faded = max(0, len(forest.rovers[PLAYER].trail) + 1 - rules.sign_stages)
    for rover in forest.rovers:
        trail = rover.trail if rover.stance is Stance.DEAD else (*rover.trail, rover.room)
        rover.trail = trail[faded:]
    trip.stage, trip.began_tick = trip.stage + 1, forest.world.tick
    since = trip.stage - rules.trace_stages
    trip.traces = tuple([trace for trace in trip.traces if trace.stage >= since])
    forest.world.emit(e.StageBegan(forest.world.tick, trip.stage))


def _plans(forest: ForestWorld, order: Order) -> dict[int, c.Action]:
    if not _MANNERS[forest.trip.mode].planned:
        return {}
    able = (seat for _, seat in order if _may_act(forest, seat))
    return {seat: _decide(forest, seat, view_of(forest, seat)) for seat in able}


def _take_turns(
    forest: ForestWorld, order: Order, plans: dict[int, c.Action] | None = None
) -> None:
    """A plan that has become impossible comes to nothing."""
    for _, seat in order:
        if _may_act(forest, seat) and forest.rovers[PLAYER].stance is not Stance.DEAD:
            view = view_of(forest, seat)
            action = plans[seat] if plans else _decide(forest, seat, view)
            if why_not(view, action):
                forest.rovers[seat].next_stage = forest.trip.stage + 1
            else:
                perform(forest, seat, action, view, timed_out=False)


def _decide(forest: ForestWorld, seat: int, view: View) -> c.Action:
    mind = opponents.monster if forest.rovers[seat].monster else opponents.rival
    return mind(view, forest.roll("forest_mind", seat, opponents.DICE))


def _may_act(forest: ForestWorld, seat: int) -> bool:
    rover = forest.rovers[seat]
    return rover.next_stage <= forest.trip.stage and rover.stance is not Stance.DEAD


def _middle(forest: ForestWorld) -> int:
    return forest.rules.stage_ticks // 2
