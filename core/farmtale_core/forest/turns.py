"""What all modes share: an opponent's moment and turn, and the start of the player's stage."""

from farmtale_core.forest import commands as c
from farmtale_core.forest import events as e
from farmtale_core.forest import opponents
from farmtale_core.forest.actions import perform
from farmtale_core.forest.checks import why_not
from farmtale_core.forest.kinds import Difficulty
from farmtale_core.forest.senses import view_of
from farmtale_core.forest.state import PLAYER, Stance
from farmtale_core.forest.view import View
from farmtale_core.forest.world import ForestWorld
from farmtale_core.rules.timers import Alarm, Phase

DECIDING_THIRD = {Difficulty.HARD: 0, Difficulty.NORMAL: 1, Difficulty.EASY: 2}
"""The third of a stage in which opponents take their moments."""
ALARM = Alarm(Phase.ACTIVITY, "forest")


def moment_of(forest: ForestWorld, seat: int) -> int:
    """In ticks from the start of its stage. It is never 0, so one who acts at once is first."""
    span = forest.rules.stage_ticks // 3
    start = span * DECIDING_THIRD[forest.trip.difficulty]
    return start + 1 + forest.roll("forest_moment", seat, span - 1)


def may_act(forest: ForestWorld, seat: int) -> bool:
    rover = forest.rovers[seat]
    return rover.next_stage <= forest.stage_of(seat) and rover.stance is not Stance.DEAD


def decide(forest: ForestWorld, seat: int, view: View) -> c.Action:
    mind = opponents.monster if forest.rovers[seat].monster else opponents.rival
    return mind(view, forest.roll("forest_mind", seat, opponents.DICE))


def take_turn(forest: ForestWorld, seat: int, plan: c.Action | None = None) -> None:
    """An opponent's, if it has one. A plan that has become impossible comes to nothing."""
    if may_act(forest, seat) and forest.rovers[PLAYER].stance is not Stance.DEAD:
        view = view_of(forest, seat)
        action = plan or decide(forest, seat, view)
        if why_not(view, action):
            forest.rovers[seat].next_stage = forest.stage_of(seat) + 1
        else:
            perform(forest, seat, action)


def when_time_runs_out(forest: ForestWorld) -> c.Action:
    return opponents.ATTACK if view_of(forest, PLAYER).in_encounter else opponents.LURK


def next_stage(forest: ForestWorld) -> None:
    trip, rules = forest.trip, forest.rules
    # Trails stay in step from their oldest end. The dead add nothing, so theirs wear away.
    faded = max(0, len(forest.rovers[PLAYER].trail) + 1 - rules.sign_stages)
    for rover in forest.rovers:
        trail = rover.trail if rover.stance is Stance.DEAD else (*rover.trail, rover.room)
        rover.trail = trail[faded:]
        if clock := rover.clock:
            oldest = trip.stage + 1 - rules.sign_stages
            clock.left = {room: stage for room, stage in clock.left.items() if stage >= oldest}
    trip.stage, trip.began_tick = trip.stage + 1, forest.world.state.tick
    since = trip.stage - rules.trace_stages
    trip.traces = tuple([trace for trace in trip.traces if trace.stage >= since])
    forest.world.emit(e.StageBegan(forest.world.state.tick, trip.stage))
