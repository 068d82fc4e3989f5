"""Writes play to a log, and to its baseline from the live game, as it happens."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import attrs

from farmtale_core.engine.game import Game
from farmtale_core.playback.timeline import Entry, Timeline, may_merge, merged
from farmtale_core.rules.event import Event
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.attempts import Attempt, format_attempt
from farmtale_core.storage.baselines import BaselineWriter, Vitals, baseline_of, record, vitals
from farmtale_core.storage.logs import Expect, Header, Log, format_line
from farmtale_core.storage.output import Output, open_growing


def check_new_log(path: Path, force: bool | None = None) -> None:
    """Somebody's play is never taken for earlier output, which may be written over."""
    if path.suffix.lower() != ".jsonl":
        raise BadInput("a log's name must end in .jsonl").at(path)
    for file in (path, baseline_of(path)):
        Output(force=force).check(file)


@contextmanager
def recording(
    path: Path, header: Header, timeline: Timeline, force: bool | None = None
) -> Iterator["Recorder"]:
    """Records the play within the block. The log and its baseline appear only if it ends well."""
    check_new_log(path, force)
    with Output(force=force) as output:
        recorder = Recorder(path, header, timeline, output)
        yield recorder
        recorder.close()


class Recorder:
    """Listens to a timeline. A held key or a wait becomes one line, however many frames it took."""

    def __init__(
        self, path: Path, header: Header, timeline: Timeline, output: Output | None = None
    ) -> None:
        """Without an `output` the files grow in place, so that a crash leaves what was played."""
        if not output:
            check_new_log(path)
        create = output.open if output else open_growing
        self.path, self._timeline = path, timeline
        self._loss = "nothing was written" if output else "the recording is incomplete"
        self.trouble: str | None = None
        """Why the recording stopped early."""
        self._log = create(path)
        self._log.write(format_line(attrs.evolve(header, baseline=True)))
        self._baseline = BaselineWriter(create(baseline_of(path)), timeline.game)
        self._held: tuple[Entry, list[Event], Vitals] | None = None
        timeline.listeners.append(self._note)

    def flush(self) -> None:
        """Hand all that was played to the system. No later line merges with an earlier one."""
        self._release()
        with self._writing():
            self._log.flush()
            self._baseline.file.flush()

    def expect(self, line: Expect) -> None:
        self._release()
        with self._writing():
            self._log.write(format_line(line))

    def note_attempt(self, attempt: Attempt) -> None:
        self._release()
        if not self.trouble:
            with self._writing():
                self._log.write(format_attempt(attempt))

    def close(self, trusted: bool = True, *, expect_achieved: bool = False) -> None:
        """Raises `BadInput` if any write failed.

        After an error in mid-command the live state is not `trusted`, and the baseline ends where
        the lines written lead instead. `expect_achieved` ends the log with what play came to.
        """
        self._timeline.listeners.remove(self._note)
        self.flush()
        with self._writing(), self._log, self._baseline.file:
            if not self.trouble:
                game = self._timeline.game if trusted else self._replayed()
                self._baseline.finish(game)
                if expect_achieved:
                    self._log.write(format_line(Expect.achieved(game)))
        if self.trouble:
            raise BadInput(f"{self._loss}: {self.trouble}").at(self.path)

    def _replayed(self) -> Game:
        log = Log.open(self.path)
        timeline = Timeline(log.start(self._timeline.game.pack))
        for _, line in log.lines():
            if not isinstance(line, Expect):
                timeline.play(line)
        return timeline.game

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """A full disk ends the recording, and never the game."""
        try:
            yield
        except OSError as error:
            self.trouble = self.trouble or error.strerror or str(error)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        mergeable = may_merge(events, game)
        if self._held and mergeable and (both := merged(self._held[0], entry)):
            self._held = both, self._held[1] + events, vitals(game)
        else:
            self._release()
            self._held = entry, events, vitals(game)
        if not mergeable or self._baseline.checkpoint_is_next:
            self._release()

    def _release(self) -> None:
        held, self._held = self._held, None
        if held and not self.trouble:
            with self._writing():
                self._log.write(format_line(held[0]))
                self._baseline.add(record(*held), self._timeline.game)
