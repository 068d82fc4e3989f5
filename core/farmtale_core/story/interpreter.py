"""Runs chains and dialogues, a step at a time, until all is quiet.

A thread runs until it ends or must wait: for time, for the player's answer, or for the scene,
which one thread has at a time. Conditions are read again after every step.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from types import MappingProxyType

from farmtale_core.pack import staging, steps
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.chance import draw
from farmtale_core.rules.event import Event
from farmtale_core.rules.system import Listener, Systems
from farmtale_core.rules.world import World
from farmtale_core.state.story import Position, Scene, Thread
from farmtale_core.story import dialogue, effects, firing, tasks
from farmtale_core.story import events as e
from farmtale_core.story.conditions import all_hold
from farmtale_core.story.examining import Prompt
from farmtale_core.story.lately import Diary
from farmtale_core.story.loops import LoopGuard
from farmtale_core.story.memory import MEMORIES
from farmtale_core.story.pools import next_from
from farmtale_core.story.tracing import Tracer, Trail
from farmtale_core.story.watch import STORY_ALARM, Watch, watchers_of

_RESUME = -1
_ASKING = (Prompt, e.ChainForced, e.ChainReset)


def new_watch(world: World) -> Watch:
    heard = frozenset(_hearers(world.pack, world.systems))
    return Watch(
        watchers_of(world.pack, world.systems),
        heard | Diary(world).awaited | {e.LineRead, e.OptionChosen},
    )


@per_pack_and_args
def _hearers(pack: Pack, systems: Systems) -> Mapping[type[Event], tuple[Sequence[Listener], bool]]:
    """For each type of event that has any, its listeners and whether it asks for a script."""
    listeners, found = systems.listeners(pack), {}
    for kind in systems.events.values():
        told = (*listeners.get(kind, ()), *([MEMORIES[kind]] if kind in MEMORIES else ()))
        if (asks := issubclass(kind, _ASKING)) or told:
            found[kind] = told, asks
    return MappingProxyType(found)


def set_timers(world: World) -> None:
    for thread in world.state.story.paused:
        world.set_timer(thread.wake_tick, STORY_ALARM, None, _RESUME)


class Interpreter:
    __slots__ = (
        "_diary",
        "_fed",
        "_hearers",
        "_ready",
        "absences",
        "guard",
        "tracer",
        "watch",
        "world",
    )

    def __init__(self, world: World, watch: Watch) -> None:
        self.world, self.watch = world, watch
        self.guard = LoopGuard()
        self.absences = LoopGuard()
        """Counts the dialogues, sleeps and journeys that scripts begin, until they let go."""
        self.tracer: Tracer | None = None
        self._ready: deque[Thread] = deque()
        self._fed = 0
        self._diary = Diary(world)
        self._hearers = _hearers(world.pack, world.systems)

    def hears_any(self, events: list[Event]) -> bool:
        """If not, they need not be fed."""
        heard = self.watch.fields
        for event in events:  # noqa: SIM110 (any() takes four times as long)
            if type(event) in heard:
                return True
        return False

    def ring(self, time: int) -> None:
        """One of the story's own timers is due."""
        if time != _RESUME:
            self.watch.wake((None, "", time))
            return
        story, tick = self.world.state.story, self.world.tick
        self._ready += [thread for thread in story.paused if thread.wake_tick <= tick]
        story.paused = [thread for thread in story.paused if thread.wake_tick > tick]

    def run(self, first_event: int) -> None:
        """React to the world's events from this index on."""
        self._fed = first_event
        state = self.world.state
        self._listen()
        while True:
            if state.scene and not state.scene.showing:
                self._advance(state.scene.thread)
            elif state.story.queued and self._scene_is_free():
                self._advance(state.story.queued.pop(0))
            elif self._ready:
                self._advance(self._ready.popleft())
            else:
                return
            self._listen()

    def _listen(self) -> None:
        world, watch, events = self.world, self.watch, self.world.events
        heard, hearers, to_note = watch.fields, self._hearers, self._diary.awaited
        while self._fed < len(events) or watch.woken:
            batch, self._fed = events[self._fed :], len(events)
            for event in batch:
                if (kind := type(event)) in heard:
                    if kind in to_note:
                        self._diary.note(world, event, batch)
                    if kind in hearers:
                        listeners, asks = hearers[kind]
                        for listener in listeners:
                            listener(event, world)
                        if asks:
                            self._answer(event)
                    if heard[kind]:
                        watch.hear(world, event)
            if watch.woken:
                self._judge_the_woken(batch)

    def _judge_the_woken(self, batch: list[Event]) -> None:
        """All are read before any acts, so that the order of waking cannot matter."""
        world, watch, answers = self.world, self.watch, []
        for bit, watcher in watch.take_woken():
            if not firing.is_spent(world, watcher):
                answers.append((watcher, watch.judge(world, bit, watcher, batch)))
        for watcher, (times, lasts) in answers:
            if watcher.is_task:
                tasks.update(world, watcher.name, lasts)
            elif runs := firing.react(world, watcher.name, times, lasts):
                self._start(watcher.name, runs)

    def _answer(self, event: Event) -> None:
        """Start what the player asked for."""
        world = self.world
        match event:
            case Prompt() if name := event.answer(world):
                self._ready.append(Thread(calls=(Position(name),)))
            case e.ChainForced(_, name):
                self._start(name)
            case e.ChainReset():
                self.watch.wake_all()

    def _start(self, name: str, runs: int = 1) -> None:
        self.guard.note("chains", name)
        if firing.request(self.world, name, runs):
            self._launch(name)

    def _launch(self, name: str) -> None:
        firing.begin(self.world, name)
        self._ready.append(Thread(name))
        if self.tracer:
            self._trace(self._ready[-1], None, Trail.STARTED)

    def _advance(self, thread: Thread) -> None:
        """Run a thread until it ends or waits."""
        thread.wake_tick = 0
        while self._dialogue_step(thread) if thread.calls else self._chain_step(thread):
            self._listen()

    def _chain_step(self, thread: Thread) -> bool:
        if self.world.state.scene:
            self._close_scene(thread)
        if thread.chain is None:
            return False
        chain = self.world.pack.chains[thread.chain]
        if thread.step >= len(chain.steps):
            if self.tracer:
                self._trace(thread, None, Trail.FINISHED)
            if firing.finish(self.world, thread.chain):
                self._launch(thread.chain)
            return False
        if chain.delay_ticks and thread.delayed_step < thread.step:
            thread.delayed_step = thread.step
            return self._pause(thread, self.world.tick + chain.delay_ticks)
        step = chain.steps[thread.step]
        runs = not step.when or all_hold(step.when, self.world)
        if runs and step.takes_player and not self._scene_is_free():
            return self._queue(thread)
        if self.tracer:
            self._trace(thread, step, Trail.RAN if runs else Trail.PASSED_OVER)
        thread.step += 1
        return self._perform(thread, step) if runs else True

    def _dialogue_step(self, thread: Thread) -> bool:
        world, at = self.world, thread.calls[-1]
        if not (world.state.scene and world.state.scene.thread is thread):
            if not self._scene_is_free():
                return self._queue(thread)
            world.state.scene = Scene(thread)
            world.emit(e.SceneOpened(world.tick))
        if world.state.scene.showing:
            self._trace(thread, None, Trail.ASKING)
            return False
        script = world.pack.dialogues[at.dialogue]
        end = len(script.steps)
        if at.step == 0:
            self.guard.note("dialogues", at.dialogue)
            if script.pool:
                chosen = next_from(world, at.dialogue)
                at = Position(at.dialogue, end if chosen is None else chosen)
        if at.step >= end:
            dialogue.leave(world, thread)
            return True
        step = script.steps[at.step]
        runs = not step.when or all_hold(step.when, world)
        if self.tracer:
            self._trace(thread, step, Trail.RAN if runs else Trail.PASSED_OVER)
        following = Position(at.dialogue, end if script.pool else at.step + 1)
        thread.calls = (*thread.calls[:-1], following)
        if not runs:
            return True
        if not isinstance(step, staging.DIALOGUE_ONLY):
            return self._perform(thread, step)
        if isinstance(step, staging.Goto):
            dialogue.jump(world, thread, step.goto)
        elif isinstance(step, staging.GotoAny):
            names = step.goto_any
            dialogue.jump(world, thread, names[draw(world.state, "dialogue", len(names))])
        else:
            dialogue.present(step, at, world)
        return True

    def _perform(self, thread: Thread, step: steps.Step) -> bool:
        """Returns whether the thread goes straight on."""
        world = self.world
        if isinstance(step, steps.Play):
            thread.calls += (Position(step.play),)
            if len(thread.calls) == 1:
                self.absences.note("chains", thread.chain or "")
        elif isinstance(step, steps.Wait):
            return self._pause(thread, world.tick + step.wait_ticks)
        elif step.starts_activity:
            self._close_scene(thread)
            effects.perform(step, world)
            return self._queue(thread)
        else:
            effects.perform(step, world)
            if step.takes_player:
                if thread.calls:
                    self.absences.note("dialogues", thread.calls[-1].dialogue)
                else:
                    self.absences.note("chains", thread.chain or "")
                return self._pause(thread, world.away_until_tick)
        return True

    def _pause(self, thread: Thread, until_tick: int) -> bool:
        """Time cannot pass with a dialogue open, so the thread gives the scene up meanwhile."""
        if until_tick <= self.world.tick:
            return True
        self._close_scene(thread)
        thread.wake_tick = until_tick
        self.world.state.story.paused.append(thread)
        self.world.set_timer(until_tick, STORY_ALARM, None, _RESUME)
        self._trace(thread, None, Trail.PAUSED)
        return False

    def _queue(self, thread: Thread) -> bool:
        self.world.state.story.queued.append(thread)
        self._trace(thread, None, Trail.QUEUED)
        return False

    def _scene_is_free(self) -> bool:
        state = self.world.state
        return not (state.scene or self.world.activity) and state.tick >= self.world.away_until_tick

    def _close_scene(self, thread: Thread) -> None:
        state = self.world.state
        if state.scene and state.scene.thread is thread:
            state.scene = None
            self.world.emit(e.SceneClosed(state.tick))

    def _trace(self, thread: Thread, step: steps.Step | None, what: Trail) -> None:
        if self.tracer:
            self.tracer(self.world.tick, thread, step, what)
