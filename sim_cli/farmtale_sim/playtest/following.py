"""Following one player, or one bot, through their commands, and keeping the lab's figures."""

from collections import Counter, defaultdict
from contextlib import suppress
from typing import NamedTuple

import attrs

from farmtale_core import BadInput, Command, Event, Game, Timeline
from farmtale_core.api.data import DAY, Tile
from farmtale_core.api.events import StageChanged, TaskChanged
from farmtale_core.api.game import TILE
from farmtale_core.api.tools import Back, Entry, Stepper, refusal
from farmtale_core.commands import Move, WalkTo
from farmtale_core.storage.attempts import Attempt
from farmtale_core.storage.baselines import describe
from farmtale_sim.lab.farm import MOST_DAYS, TOTALS, metrics_of
from farmtale_sim.lab.run_report import RunRecorder
from farmtale_sim.playtest.moments import Line, Moment, Refusals, StallFinder
from farmtale_sim.playtest.timesheet import PlacedTimesheet

STEP_TICKS = 8
"""A walk is looked at this often, which is about once a tile at a run."""
_MOST_STEPS = 2_000
_DAYS_IN_FUNNEL = (2, 3, 7, 14, 28, 56, 112)
_NEWS = frozenset((TaskChanged, StageChanged))


@attrs.frozen
class FollowOptions:
    """How closely to follow."""

    daily_until: int
    """The last day whose figures are kept by themselves."""
    stall_hours: float = float("inf")
    footsteps: bool = False


class _Refusal(NamedTuple):
    command: Command
    reason: str
    moment: Moment
    on_a_map: bool
    was_played: bool
    """False for an attempt that the window only noted."""


class Follower:
    def __init__(self, timeline: Timeline, line: Line, options: FollowOptions) -> None:
        game, self._options, self._line = timeline.game, options, line
        self._recorder = recorder = RunRecorder(game, MOST_DAYS)
        recorder.timesheet = self.timesheet = PlacedTimesheet(game.state.tick, recorder.end_tick)
        self.stalls = StallFinder(options.stall_hours, self.timesheet.awake, line, game)
        self.refusals: dict[tuple[str, str], Refusals] = {}
        """By command and reason. This and `refused_at` are filled by `finish`."""
        self.refused_at: dict[str, Counter[Tile]] = defaultdict(Counter)
        self.daily: list[dict[str, float]] = []
        """The totals as each day ended."""
        self.days = 1
        """A day counts once a command begins on it, or it has passed."""
        self.refused: str | None = None
        """The latest command's reason."""
        self._refused: list[_Refusal] = []
        self._undoable: list[tuple[Command, list[Event]]] = []
        self._happened: list[Event] = []
        self._firsts, self._has_news = 0, False
        self._begun = {f"begun.{task}": 0 for task in game.state.story.tasks}
        self.go_on_in(timeline)

    def go_on_in(self, timeline: Timeline) -> None:
        """A save's next sitting plays an open dialogue again from its beginning."""
        self.timeline = timeline
        self._undoable.clear()
        timeline.listeners.append(self._hear)

    def play(self, line: Line, entry: Entry) -> list[Event]:
        """Returns all that happened, though a walk may have been taken in steps."""
        recorder, self._line, self._happened = self._recorder, line, []
        self.days = len(recorder.days) + 1
        self.timesheet.stand(self.timeline.game.world)
        if self._options.footsteps and isinstance(entry, Move | WalkTo):
            self._walk(entry)
        else:
            self.timeline.play(entry)
        if self.timeline.game.state.tick > recorder.end_tick + DAY or self.days > MOST_DAYS:
            raise BadInput(f"play may last {MOST_DAYS:,} days")
        self.days = max(self.days, len(recorder.days))
        self._keep_days(len(recorder.days))
        self._tell_news()
        return self._happened

    def attempt(self, line: Line, attempt: Attempt) -> None:
        """One that today's rules do not refuse for the same reason is passed over."""
        with suppress(BadInput):
            if self.timeline.game.check(attempt.command) == attempt.reason:
                self._line = line
                self._recorder.refused += 1
                self._note_refusal(attempt.command, attempt.reason, was_played=False)

    def doubt_from(self, first: Line) -> None:
        """From that line to the end of its file, the play was not what the player saw. So a
        command that was refused there may have worked for them, and is not counted."""

        def is_doubted(it: _Refusal) -> bool:
            file, number = it.moment.line
            return it.was_played and file == first.file and number >= first.number

        kept = [it for it in self._refused if not is_doubted(it)]
        self._recorder.refused -= len(self._refused) - len(kept)
        self._refused = kept

    def finish(self) -> dict[str, float]:
        """The lab's metrics, with no key for a milestone that never came."""
        self._note_undoable()
        self._count_refusals()
        self._tell_news()
        self.stalls.close(ended=False)
        self._keep_days(self.days)
        return self._metrics(self.days)

    def funnel(self, metrics: dict[str, float]) -> dict[str, int]:
        """The day of each task's start and end, each place, and each other kind of first."""
        found = self._begun | {k: int(day) for k, day in metrics.items() if k.startswith("task.")}
        for first, day in self._recorder.progress.firsts.items():
            kind, _, name = first.partition(" ")
            found.setdefault(f"place.{name}" if kind == "place" else f"first.{kind}", day)
        found |= {f"day.{day}": day for day in _DAYS_IN_FUNNEL}
        return {name: day for name, day in found.items() if day <= self.days}

    def _walk(self, walk: Move | WalkTo) -> None:
        ticks = max(STEP_TICKS, walk.ticks // _MOST_STEPS if isinstance(walk, Move) else 0)
        stepper = Stepper(self.timeline, walk)
        while not stepper.done:
            stepper.advance(ticks)
            at = stepper.position
            tile = (int(at[0]) // TILE, int(at[1]) // TILE) if at else None
            self.timesheet.stand(self.timeline.game.world, tile)

    def _hear(self, entry: Entry, events: list[Event], game: Game) -> None:
        """What a dialogue gives is held back for as long as the player may go back on it."""
        self._recorder.game = game
        self._happened += events
        refused = refusal(events)
        self.refused = refused.reason.value if refused else None
        if isinstance(entry, Back):
            del self._undoable[len(self.timeline.since_opening) :]
        elif self.refused:
            self._note(entry, events)
            self._note_refusal(entry, self.refused, was_played=True)
        else:
            self._undoable.append((entry, events))
            if not self.timeline.can_go_back:
                self._note_undoable()

    def _note_undoable(self) -> None:
        for played in self._undoable:
            self._note(*played)
        self._undoable.clear()

    def _note(self, command: Command, events: list[Event]) -> None:
        self._recorder.note(command, events)
        for event in events:
            self._has_news |= type(event) in _NEWS
            if type(event) is TaskChanged:
                self._begun.setdefault(f"begun.{event.task}", len(self._recorder.days) + 1)

    def _tell_news(self) -> None:
        firsts = len(self._recorder.progress.firsts)
        if self._has_news or firsts > self._firsts:
            self._firsts, self._has_news = firsts, False
            self.stalls.news(self._line, self.timeline.game)

    def _note_refusal(self, command: Command, reason: str, was_played: bool) -> None:
        game = self.timeline.game
        on_a_map = not game.world.activity or game.world.activity.in_world
        moment = Moment.of(self._line, game)
        self._refused.append(_Refusal(command, reason, moment, on_a_map, was_played))

    def _count_refusals(self) -> None:
        for it in self._refused:
            new = Refusals(1, 1, it.moment, describe(it.command))
            known = self.refusals.setdefault(key := (it.command.cmd, it.reason), new)
            if known is not new:
                self.refusals[key] = attrs.evolve(known, count=known.count + 1)
            if it.on_a_map:
                self.refused_at[it.moment.level][it.moment.tile] += 1

    def _keep_days(self, days: int) -> None:
        while len(self.daily) < min(days, self._options.daily_until):
            metrics = self._metrics(len(self.daily) + 1)
            self.daily.append({name: metrics[name] for name in TOTALS})

    def _metrics(self, days: int) -> dict[str, float]:
        recorder = self._recorder.as_of(days)
        return metrics_of(recorder, recorder.report(summary=False))
