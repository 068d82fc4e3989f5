"""Writes play to a log, and to its baseline from the live game, as it happens."""

from pathlib import Path
from typing import TextIO

from farmtale_core.game import Game
from farmtale_core.rules.event import Event
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.baselines import BaselineWriter, baseline_of, record, vitals
from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import Expect, Header, format_line
from farmtale_core.timeline import Entry, Timeline, may_merge, merged


def check_new_log(path: Path) -> None:
    """Somebody's play is never written over."""
    if path.suffix != ".jsonl":
        raise BadInput("a log's name must end in .jsonl").at(path)
    for file in (path, baseline_of(path)):
        with reporting(file):
            if file.exists() and file.stat().st_size:
                raise BadInput("already exists; choose another name").at(file)


class Recorder:
    """Listens to a timeline. A held key or a wait becomes one line, however many frames it took."""

    def __init__(
        self, path: Path, header: Header, timeline: Timeline, replace: bool = False
    ) -> None:
        if not replace:
            check_new_log(path)
        self.path, self._timeline = path, timeline
        self._log = _create(path)
        self._log.write(format_line(header))
        self._baseline = BaselineWriter(_create(baseline_of(path)), timeline.game)
        self._held: tuple[Entry, list[Event], str] | None = None
        timeline.listeners.append(self._note)

    def flush(self) -> None:
        """Hand all that was played to the system. No later line merges with an earlier one."""
        with reporting(self.path):
            self._release()
            self._log.flush()
            self._baseline.file.flush()

    def expect(self, line: Expect) -> None:
        with reporting(self.path):
            self._release()
            self._log.write(format_line(line))

    def close(self) -> None:
        self._timeline.listeners.remove(self._note)
        with reporting(self.path), self._log, self._baseline.file:
            self._release()
            self._baseline.finish(self._timeline.game)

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
        if self._held:
            held, self._held = self._held, None
            with reporting(self.path):
                self._log.write(format_line(held[0]))
                self._baseline.add(record(*held), self._timeline.game)


def _create(path: Path) -> TextIO:
    with reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.open("w", encoding="utf-8", newline="\n")
