"""Where a run's hours go."""

from collections import Counter
from math import inf

from farmtale_core import Command, Event
from farmtale_core import commands as c
from farmtale_core.api.events import Arrived, FellAsleep, JourneyBegan, WokeUp, Worked
from farmtale_core.api.game import ANY_ACTIVITY, IN_THE_WORLD

ASLEEP, TRAVEL = "sleep", "travel"
_BY_COMMAND = {c.Move: "walk", c.WalkTo: "walk", c.AdvanceTime: "wait"}


class Timesheet:
    """Work, sleep and journeys claim their own ticks. The rest go to the command that ran."""

    EVENTS = (Worked, FellAsleep, WokeUp, JourneyBegan, Arrived)

    def __init__(self, start_tick: int, end_tick: int) -> None:
        self.ticks = Counter[str]()
        self._end_tick, self._tick = end_tick, start_tick
        self._doing, self._until = "", 0.0
        self._otherwise = "wait"

    def begin(self, command: Command) -> None:
        other = "other" if command.activity in (IN_THE_WORLD, ANY_ACTIVITY) else command.activity
        self._otherwise = _BY_COMMAND.get(type(command), other)

    def note(self, event: Event) -> None:
        self.pass_to(event.tick)
        match event:
            case Worked(tick, action, busy_ticks):
                self._doing, self._until = action, tick + busy_ticks
            case FellAsleep():
                self._doing, self._until = ASLEEP, inf
            case JourneyBegan():
                self._doing, self._until = TRAVEL, inf
            case WokeUp():
                self._until = 0
            case Arrived() if self._doing != ASLEEP:
                self._until = 0

    def pass_to(self, tick: int) -> None:
        if (tick := min(tick, self._end_tick)) > self._tick:
            claimed = int(max(0, min(tick, self._until) - self._tick))
            self.ticks[self._doing] += claimed
            self.ticks[self._otherwise] += tick - self._tick - claimed
            self._tick = tick
