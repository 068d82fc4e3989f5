"""The mode `own_clock`, in which everyone keeps their own stage and timer.

An opponent acts at its moment, and its next stage begins there and then, so nobody waits for
anybody and the quick take more turns. Turns that are due on one tick go by seat, with the player's
last. Whoever is walked in on begins a new stage. The player's stages alone age traces and end the
expedition.
"""

from farmtale_core.forest import commands as c
from farmtale_core.forest import events as e
from farmtale_core.forest import trips, turns
from farmtale_core.forest.actions import perform
from farmtale_core.forest.kinds import Mode
from farmtale_core.forest.state import PLAYER, Outcome, OwnClock, Stance, expedition_in
from farmtale_core.forest.tables import Forest
from farmtale_core.forest.world import ForestWorld
from farmtale_core.rules.world import World


def action_ticks(rules: Forest) -> int:
    """What a command of the player's takes, or they could cross the forest while nobody moved."""
    return max(1, rules.stage_ticks // 6)


def begin(forest: ForestWorld) -> None:
    for rover in forest.rovers[1:]:
        rover.clock = OwnClock(forest.world.tick)
    turns.next_stage(forest)
    set_timer(forest)


def play(forest: ForestWorld, action: c.Action, timed_out: bool = False) -> int:
    """The player's turn. Returns the ticks that it takes, after which their timer starts."""
    perform(forest, PLAYER, action, timed_out)
    if isinstance(action, c.Leave):
        trips.come_home(forest, Outcome.ESCAPED)
        return 0
    if isinstance(action, c.Go | c.FallBack):
        _startle(forest, PLAYER)
    if not _carry_on(forest):
        return 0
    ticks = 0 if timed_out else action_ticks(forest.rules)
    forest.trip.began_tick += ticks
    set_timer(forest)
    return ticks


def due_tick(forest: ForestWorld, seat: int) -> int:
    """The opponent's next moment, or the end of the player's stage."""
    if clock := forest.rovers[seat].clock:
        return clock.began_tick + turns.moment_of(forest, seat)
    return forest.trip.began_tick + forest.rules.stage_ticks


def set_timer(forest: ForestWorld) -> None:
    due = min([due_tick(forest, seat) for seat in range(len(forest.rovers))])
    forest.world.set_timer(max(due, forest.world.tick + 1), turns.ALARM, _ring)


def _ring(world: World) -> None:
    trip = expedition_in(world.state)
    if not trip or trip.packing or trip.mode is not Mode.OWN_CLOCK:
        return
    forest, stirred = ForestWorld(world), False
    for seat in range(1, len(forest.rovers)):
        if due_tick(forest, seat) <= world.tick:
            if not stirred:
                world.emit(e.Stirred(world.tick))
            stirred, rover = True, forest.rovers[seat]
            room = rover.room
            turns.take_turn(forest, seat)
            _wind(forest, seat)
            if rover.room != room:
                _startle(forest, seat)
            if not _carry_on(forest):
                return
    if due_tick(forest, PLAYER) <= world.tick:
        play(forest, turns.when_time_runs_out(forest), timed_out=True)
    elif stirred:
        set_timer(forest)


def _wind(forest: ForestWorld, seat: int) -> None:
    if clock := forest.rovers[seat].clock:
        clock.stage, clock.began_tick = clock.stage + 1, forest.world.tick


def _startle(forest: ForestWorld, newcomer: int) -> None:
    """Those whom a newcomer has held up lose the rest of their stage, and not a turn as well."""
    for seat in forest.enemies_here(newcomer):
        if not turns.may_act(forest, seat):
            _wind(forest, seat)


def _carry_on(forest: ForestWorld) -> bool:
    """Go on to the player's next turn, if theirs is over. False if the expedition is."""
    if forest.rovers[PLAYER].stance is Stance.DEAD:
        trips.come_home(forest, Outcome.FELL)
        return False
    while not turns.may_act(forest, PLAYER):
        if forest.trip.stage >= forest.rules.stages:
            trips.come_home(forest, Outcome.LOST)
            return False
        turns.next_stage(forest)
    return True
