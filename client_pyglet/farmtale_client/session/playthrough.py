"""One game from start to close: its pack, its timeline, its slot and its recording."""

from pathlib import Path

import attrs

from farmtale_client.session.attempt_notes import AttemptNotes
from farmtale_client.session.crash_log import CrashLog
from farmtale_core import BadInput, Command, Event, Game, Timeline
from farmtale_core.api.data import Refusal, TaskState
from farmtale_core.api.game import World
from farmtale_core.api.tools import Entry
from farmtale_core.commands import AdvanceTime, Move
from farmtale_core.storage.attempts import Attempt
from farmtale_core.storage.baselines import baseline_of
from farmtale_core.storage.logs import Header, PackChoice
from farmtale_core.storage.recorder import Recorder
from farmtale_core.storage.saves.lines import survey
from farmtale_core.storage.saves.loading import Loaded
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver, Sitting
from farmtale_core.storage.saves.slots import new_slot_path

FLUSH_SECONDS = 2.0
WITH_PROLOGUE, WITHOUT_PROLOGUE = "new_game", "farm"


@attrs.frozen
class Start:
    choice: PackChoice = attrs.Factory(PackChoice)
    scenario: str | None = None
    seed: int = 0
    debug: bool = False
    skip_prologue: bool = False
    """Heeded when no scenario is named."""


@attrs.frozen
class Resumed:
    """A game that is already under way: in a recording, or refitted to a changed pack."""

    rulebook: Rulebook
    timeline: Timeline
    slot: Path | None = None
    """The slot that it was in, where it begins a new segment."""
    play_seconds: int = 0


@attrs.frozen
class Recorded:
    """A closed log."""

    log: Path
    digest: str | None
    """None after a crash, which may have left the game halfway through a command."""
    trouble: str | None = None


class Playthrough:
    def __init__(self, origin: Start | Loaded | Resumed) -> None:
        if not isinstance(origin, Start):
            self.rulebook, self.timeline = origin.rulebook, origin.timeline
            opening = self.timeline.opening or self.timeline.game
            self._header = self.rulebook.header(opening.snapshot())
        else:
            self.rulebook = Rulebook.of(origin.choice)
            scenario = _scenario(origin, self.rulebook)
            self._header = Header.of(origin.choice, scenario, origin.seed, origin.debug)
            self.timeline = Timeline(self._header.start(self.rulebook.pack))
        self.folders = self.rulebook.source.folders
        self.crash_log = CrashLog(self._header, self.timeline)
        self._attempts = AttemptNotes(self.timeline)
        self.saver: Saver | None = None
        self.timeline.listeners.append(self._note)
        self._origin = origin
        self.recorder: Recorder | None = None
        self.recorded: Recorded | None = None
        self.known_tasks = set() if isinstance(origin, Start) else set(self.world.state.story.tasks)
        """Those that the list of tasks has shown, or that the game had when it was continued."""
        self.pinned_task: str | None = None
        """The one that the player wants in the corner note. The settings keep it for each save."""
        self.hidden_tips: tuple[str, ...] = ()
        """Those that the player does not want there, which are kept likewise."""
        self.day_news: list[Event] = []
        """What the day's takings will recall, beside what the game itself keeps for them."""
        self._flush_in_seconds = 0.0

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def world(self) -> World:
        return self.timeline.game.world

    def new_tasks(self) -> list[str]:
        """The unfinished ones that the player has yet to see, the latest first."""
        states = self.world.state.story.tasks
        unseen = (it for it in reversed(states) if it not in self.known_tasks)
        return [it for it in unseen if states[it] is not TaskState.FINISHED]

    def attempt(self, command: Command) -> Refusal | None:
        """Play a command if the game allows it, so that no log fills up with refusals."""
        self.crash_log.under_way = command
        if not (reason := self.game.check(command)):
            self.timeline.play(command)
        self.crash_log.under_way = None
        return reason

    def note_refusal(self, command: Command, reason: Refusal) -> None:
        """For one that the player is told of, and not what the window tries by itself each tick."""
        if self._attempts.is_news(attempt := Attempt(command, reason.value)):
            if self.recorder:
                self.recorder.note_attempt(attempt)
            if self.saver:
                self.saver.note_attempt(attempt)
            self._flush_in_seconds = 0.0

    def keep(self) -> None:
        """Save from now on, in the slot that the game came from or else a new one."""
        origin = self._origin
        if isinstance(origin, Loaded):
            self.saver = Saver.resume(origin)
        elif isinstance(origin, Resumed) and origin.slot:
            found = survey(origin.slot)
            lasting = found.main.start.lasting
            sitting = Sitting(self.rulebook, self.timeline, origin.play_seconds, found, lasting)
            self.saver = Saver(origin.slot, sitting)
        else:
            self.saver = Saver.create(new_slot_path(), self.rulebook, self.timeline)

    def record(self, log: Path) -> None:
        """Call before anything is played."""
        # A log starts where an open dialogue did, so that the player can still go back in it.
        if lines_read := len(self.timeline.since_opening):
            self.timeline.back(lines_read)
        self.recorder = Recorder(log, self._header.beside(log), self.timeline)
        for _ in range(lines_read):
            self.timeline.forward()

    def update(self, seconds: float) -> None:
        self._flush_in_seconds -= seconds
        if self.recorder and self._flush_in_seconds <= 0:
            self.recorder.flush()
            self._flush_in_seconds = FLUSH_SECONDS

    def close(self, trusted: bool = True) -> str | None:
        """Returns why the save is not on the disk, if it is not.

        After an error, pass `trusted=False`, and no snapshot is taken.
        """
        recorder, saver, self.recorder, self.saver = self.recorder, self.saver, None, None
        try:
            return saver.trouble if saver and not saver.close(snapshot=trusted) else None
        finally:
            if recorder:
                self.recorded = self._finish(recorder, trusted)

    def abandon(self) -> None:
        """Close a game that could not begin, and free its log's name for the next try."""
        self.close()
        if self.recorded:
            self.recorded.log.unlink(missing_ok=True)
            baseline_of(self.recorded.log).unlink(missing_ok=True)

    def _finish(self, recorder: Recorder, trusted: bool) -> Recorded:
        try:
            recorder.close(trusted, expect_achieved=True)
        except BadInput as error:
            return Recorded(recorder.path, None, str(error))
        return Recorded(recorder.path, self.game.digest() if trusted else None)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        # Only walks and waits gain from being held back, as they merge into one line.
        if not isinstance(entry, Move | AdvanceTime):
            self._flush_in_seconds = 0.0


def _scenario(start: Start, rulebook: Rulebook) -> str:
    if start.scenario is not None:
        return start.scenario
    known = rulebook.pack.scenarios
    wanted = [WITH_PROLOGUE, "sandbox", *known]
    if start.skip_prologue:
        wanted.insert(0, WITHOUT_PROLOGUE)
    return next((name for name in wanted if name in known), WITH_PROLOGUE)
