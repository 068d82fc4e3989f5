"""`Game`: the only way in. It alone passes time, rings timers and lets the story react."""

from collections.abc import Iterable, Iterator
from heapq import heappop
from typing import Any

from farmtale_core.engine import snapshot as snapshots
from farmtale_core.engine.listing import listed
from farmtale_core.engine.observation import Observation
from farmtale_core.engine.observing import RADIUS, observe
from farmtale_core.engine.scenario import opening_state, stock_up
from farmtale_core.engine.summary import summarise
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import ANY_ACTIVITY, IN_THE_WORLD, Command, Reason, Refused
from farmtale_core.rules.dozing import DozedOff
from farmtale_core.rules.event import Event
from farmtale_core.rules.sight import Sight
from farmtale_core.rules.world import World
from farmtale_core.schema.errors import BadInput, Problem, unknown
from farmtale_core.schema.kinds import Refusal, Tile
from farmtale_core.state.state import State
from farmtale_core.story import interpreter
from farmtale_core.story.interpreter import Interpreter
from farmtale_core.story.tracing import Tracer
from farmtale_core.story.watch import Watch
from farmtale_core.systems.loading import BY_NAME, systems_of


class Game:
    """One game in play. `world` is there to be read: only `apply` may change it."""

    __slots__ = ("story", "world")

    def __init__(self, world: World, watch: Watch) -> None:
        self.world = world
        self.story = Interpreter(world, watch)

    @classmethod
    def new(
        cls,
        pack: Pack,
        scenario: str = "new_game",
        seed: int = 0,
        debug: bool = False,
        tracer: Tracer | None = None,
    ) -> "Game":
        world = World(systems_of(pack), pack, opening_state(pack, scenario, seed, debug))
        stock_up(world, pack.scenarios[scenario])
        return cls._begin(world, tracer)

    @classmethod
    def restore(cls, pack: Pack, snapshot: object) -> "Game":
        return cls._begin(World(systems_of(pack), pack, snapshots.read(pack, snapshot)))

    @classmethod
    def _begin(cls, world: World, tracer: Tracer | None = None) -> "Game":
        game = cls(world, interpreter.new_watch(world))
        game.story.tracer = tracer
        world.reset_timers()
        game._settle(0)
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

    def observe(
        self, radius: int = RADIUS, parts: Iterable[type[Sight]] | None = None
    ) -> Observation:
        """What the player sees for so many tiles round, with these systems' parts or with all."""
        return observe(self.world, radius, parts)

    def allowed(self, aim: Tile | None = None) -> list[Command]:
        """Commands that `check` passes now. Given an aim, those with a tile are for it alone."""
        world, state = self.world, self.world.state
        now, free_at = state.tick, world.player.busy_until_tick
        if free_at <= now:
            return listed(world, aim, waits=None)
        found = listed(world, aim, waits=False)
        if free_at >= world.timers[0][0]:
            twin = self.fork()
            later = [] if twin._wait(free_at - now) else listed(twin.world, aim, waits=True)
            return found + [it for it in later if not (self._gate(it) or twin._has_dozed(it))]
        state.tick = free_at
        try:
            return found + listed(world, aim, waits=True)
        finally:
            state.tick = now

    def check(self, command: Command) -> Refusal | None:
        """Why `apply` would refuse the command, or None. Changes nothing."""
        world, state = self.world, self.world.state
        if reason := self._gate(command):
            return reason
        now, free_at = state.tick, world.player.busy_until_tick
        if not command.waits or free_at <= now:
            return command.check(world)
        if free_at >= world.timers[0][0]:
            twin = self.fork()
            return (
                twin._wait(free_at - now) or twin._has_dozed(command) or command.check(twin.world)
            )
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
        if type(command) not in world.systems.plain_commands or state.scene or world.activity:
            reason = self._gate(command)
        if (free_at := world.player.busy_until_tick) > state.tick and command.waits and not reason:
            if free_at < world.timers[0][0]:
                state.tick = free_at
            else:
                reason = self._wait(free_at - state.tick) or self._has_dozed(command)
        if reason := reason or command.check(world):
            events.append(Refused(state.tick, reason))
        else:
            first = len(events)
            time = command.perform(world)
            if time is None:
                if world.story_is_due or self.story.hears_any(events):
                    self._settle(first)
            elif not isinstance(time, int):
                self._pass_each(time, first)
            elif world.story_is_due or (events and len(events) > first):
                self._pass_each(iter([time]), first)
            elif state.tick + time < world.timers[0][0]:
                state.tick += time
            else:
                self._pass(time)
        if not events:
            return []
        happened = events.copy()
        events.clear()
        return happened

    def check_ids(self, command: Command) -> None:
        """A command or an id that the pack does not have is bad input, not a refusal."""
        world = self.world
        if (cmd := command.cmd) not in world.systems.commands and cmd in BY_NAME:
            raise BadInput(unknown("command", cmd, world.systems.commands))
        for field, names in command.id_fields:
            name = getattr(command, field)
            if name is not None and name not in (known := world.pack.ids(names)):
                raise BadInput(Problem(unknown(names.noun, name, known), (field,)))

    def _gate(self, command: Command) -> Refusal | None:
        """What is judged before any wait."""
        world = self.world
        self.check_ids(command)
        if command.debug_only and not world.state.debug:
            return Reason.DEBUG_ONLY
        if world.state.scene and not command.in_dialogue:
            return Reason.IN_DIALOGUE
        current = world.activity.name if world.activity else IN_THE_WORLD
        return None if command.activity in (current, ANY_ACTIVITY) else Reason.WRONG_ACTIVITY

    def _wait(self, ticks: int) -> Refusal | None:
        """Let busy time pass. The story may take the player away meanwhile."""
        if not self._pass(ticks):
            return Reason.IN_DIALOGUE
        return Reason.WRONG_ACTIVITY if self.world.activity else None

    def _has_dozed(self, command: Command) -> Refusal | None:
        """After a wait: a tile that was aimed at before it is not one in the place of waking."""
        dozed = command.aims_at_a_tile and DozedOff in map(type, self.world.events)
        return Reason.OUT_OF_REACH if dozed else None

    def _pass_each(self, spans: Iterator[int], first: int) -> None:
        """A dialogue that opens, or an activity that begins or ends, cuts the command short."""
        world, events, activity = self.world, self.world.events, self.world.activity
        state, timers = world.state, world.timers
        for span in spans:
            if not span or len(events) > first or world.story_is_due:
                self._settle(first)
            if state.scene or world.activity is not activity:
                return
            if state.tick + span < timers[0][0]:
                state.tick += span
            elif not self._pass(span) or world.activity is not activity:
                return
            first = len(events)
        if len(events) > first or world.story_is_due:
            self._settle(first)

    def _pass(self, ticks: int) -> bool:
        """Let ticks go by, from timer to timer. False if a dialogue opened, which stops them."""
        world = self.world
        state, timers, events = world.state, world.timers, world.events
        while ticks >= (quiet := timers[0][0] - state.tick):
            state.tick += quiet
            ticks -= quiet
            first = len(events)
            if self._ring() or self.story.hears_any(events[first:]):
                self._settle(first)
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
        return stirred or world.story_is_due

    def _settle(self, first: int) -> None:
        """Let the story react to the events from `first` on, and pass any sleep or journey."""
        world, story = self.world, self.story
        story.guard.reset()
        if not world.state.scene:
            story.absences.reset()
        story.run(first)
        while (until := world.away_until_tick) > world.state.tick:
            first, world.story_is_due = len(world.events), False
            tick = world.state.tick = world.timers[0][0]
            if self._ring() or tick >= until or story.hears_any(world.events[first:]):
                story.guard.reset()
                story.run(first)
        if until:
            world.away_until_tick = 0
        world.story_is_due = False
