"""`Game`: the only way in. It alone passes time, rings timers and lets the story react."""

from collections.abc import Iterator
from heapq import heappop
from typing import Any

from farmtale_core import snapshot as snapshots
from farmtale_core.forest import hooks as forest
from farmtale_core.pack.pack import Pack
from farmtale_core.rules import clock, energy, people, seasons, soil
from farmtale_core.rules.command import Command, Reason, Refused
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.scenario import opening_state, stock_up
from farmtale_core.schema.errors import BadInput, Problem, unknown
from farmtale_core.state.state import State
from farmtale_core.story import interpreter
from farmtale_core.story.interpreter import Interpreter
from farmtale_core.story.tracing import Tracer
from farmtale_core.story.watch import Watch, watchers_of
from farmtale_core.summary import summarise

_TIMER_SOURCES = (
    clock.set_timers,
    energy.watch_marks,
    soil.set_timers,
    seasons.set_timers,
    people.set_timers,
    interpreter.set_timers,
    forest.set_timers,
)


class Game:
    """One game in play. `world` is there to be read: only `apply` may change it."""

    __slots__ = ("story", "world")

    def __init__(self, world: World, watch: Watch) -> None:
        self.world = world
        self.story = Interpreter(world, watch, forest.start)

    @classmethod
    def new(
        cls,
        pack: Pack,
        scenario: str = "new_game",
        seed: int = 0,
        debug: bool = False,
        tracer: Tracer | None = None,
    ) -> "Game":
        world = World(pack, opening_state(pack, scenario, seed, debug), _TIMER_SOURCES)
        stock_up(world, pack.scenarios[scenario])
        return cls._begin(world, tracer)

    @classmethod
    def restore(cls, pack: Pack, snapshot: object) -> "Game":
        return cls._begin(World(pack, snapshots.read(pack, snapshot), _TIMER_SOURCES))

    @classmethod
    def _begin(cls, world: World, tracer: Tracer | None = None) -> "Game":
        game = cls(world, Watch(watchers_of(world.pack)))
        game.story.tracer = tracer
        world.reset_timers()
        game._settle(0, stirred=True)
        world.events.clear()
        return game

    @property
    def pack(self) -> Pack:
        return self.world.pack

    @property
    def state(self) -> State:
        return self.world.state

    def fork(self) -> "Game":
        """An independent copy."""
        return Game(self.world.fork(), self.story.watch.copy())

    def snapshot(self) -> dict[str, Any]:
        return snapshots.take(self.world)

    def digest(self) -> str:
        return snapshots.digest(self.snapshot())

    def summary(self) -> dict[str, Any]:
        return summarise(self.world) | {"digest": self.digest()}

    def check(self, command: Command) -> Reason | None:
        """Why `apply` would refuse the command, or None. Changes nothing."""
        world, state = self.world, self.world.state
        if reason := self._gate(command):
            return reason
        now, free_at = state.tick, world.player.busy_until_tick
        if not command.waits or free_at <= now:
            return command.check(world)
        if free_at >= world.timers[0][0]:
            twin = self.fork()
            return twin._wait(free_at - now) or command.check(twin.world)
        state.tick = free_at
        try:
            return command.check(world)
        finally:
            state.tick = now

    def apply(self, command: Command) -> list[Event]:
        """Carry a command out and return what happened, which ends in `Refused` if it was."""
        # This is the hot path. The tests before `_gate`, `_wait`, `_settle` and `_pass` only spare
        # a call that would do nothing, and the law tests hold it to `check`, which has none.
        world = self.world
        state, events = world.state, world.events
        reason = None
        if state.scene or state.expedition or command.id_fields or command.debug_only:
            reason = self._gate(command)
        if (free_at := world.player.busy_until_tick) > state.tick and command.waits and not reason:
            if free_at < world.timers[0][0]:
                state.tick = free_at
            else:
                reason = self._wait(free_at - state.tick)
        if reason := reason or command.check(world):
            events.append(Refused(state.tick, reason))
        else:
            first = len(events)
            passage = command.perform(world)
            if passage is None:
                if not self.story.heard.isdisjoint(map(type, events)) or world.away_until_tick:
                    self._settle(first, stirred=True)
            elif not isinstance(passage, int):
                self._pass_each(passage)
            elif state.tick + passage < world.timers[0][0]:
                state.tick += passage
            else:
                self._pass(passage)
        if not events:
            return []
        happened = events.copy()
        events.clear()
        return happened

    def check_ids(self, command: Command) -> None:
        """An id that the pack does not have is bad input, not a refusal."""
        for field, names in command.id_fields:
            name = getattr(command, field)
            if name not in (table := getattr(self.world.pack, names.table)) and name is not None:
                raise BadInput(Problem(unknown(names.noun, name, table), (field,)))

    def _gate(self, command: Command) -> Reason | None:
        """What is judged before any wait."""
        world = self.world
        self.check_ids(command)
        if command.debug_only and not world.state.debug:
            return Reason.DEBUG_ONLY
        if world.state.expedition:
            # Time is what both activities run on.
            belongs = command.in_forest or type(command) is clock.AdvanceTime
            return None if belongs else Reason.WRONG_ACTIVITY
        return Reason.IN_DIALOGUE if world.state.scene and not command.in_dialogue else None

    def _wait(self, ticks: int) -> Reason | None:
        """Let busy time pass. The story may take the player away meanwhile."""
        if not self._pass(ticks):
            return Reason.IN_DIALOGUE
        return Reason.WRONG_ACTIVITY if self.world.state.expedition else None

    def _pass_each(self, spans: Iterator[int]) -> None:
        state, events = self.world.state, self.world.events
        first = len(events)
        for span in spans:
            if not span:
                self._settle(first, stirred=True)
            if state.scene or state.expedition or not self._pass(span) or state.expedition:
                return
            first = len(events)

    def _pass(self, ticks: int) -> bool:
        """Let ticks go by, from timer to timer. False if a dialogue opened, which stops them."""
        state, timers, events = self.world.state, self.world.timers, self.world.events
        while ticks >= (quiet := timers[0][0] - state.tick):
            state.tick += quiet
            ticks -= quiet
            first = len(events)
            self._settle(first, self._ring())
            if state.scene:
                return False
        state.tick += ticks
        return True

    def _ring(self) -> bool:
        """Ring all that is due now. Returns whether the story or a journey must be seen to."""
        world = self.world
        timers, tick, stirred, last = world.timers, world.state.tick, False, None
        while timers[0][0] <= tick:
            if (timer := heappop(timers)) == last:
                continue
            _, _, args, call = last = timer
            if call:
                call(world, *args)
            else:
                self.story.ring(*args)
                stirred = True
        return stirred or world.away_until_tick > tick

    def _settle(self, first: int, stirred: bool) -> None:
        """Let the story react to the events from `first` on, and pass any sleep or journey."""
        world, story = self.world, self.story
        if not stirred and story.heard.isdisjoint(map(type, world.events[first:])):
            return
        story.guard.reset()
        if not world.state.scene:
            story.absences.reset()
        story.run(first)
        while (until := world.away_until_tick) > world.state.tick:
            first = len(world.events)
            world.state.tick = world.timers[0][0]
            self._ring()
            story.guard.reset()
            story.run(first)
        if until:
            world.away_until_tick = 0
