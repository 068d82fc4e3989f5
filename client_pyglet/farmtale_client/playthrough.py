"""One game from start to close: its pack, its timeline and its recording."""

import os
from pathlib import Path

import attrs

from farmtale_core import Command, Event, Game, Reason, Timeline
from farmtale_core.commands import AdvanceTime, Move
from farmtale_core.rules.world import World
from farmtale_core.storage.logs import FORMAT, Header, PackChoice
from farmtale_core.storage.packs import bundled_packs
from farmtale_core.storage.recorder import Recorder
from farmtale_core.timeline import Entry

FLUSH_SECONDS = 2.0


@attrs.frozen
class Start:
    choice: PackChoice = attrs.Factory(PackChoice)
    scenario: str | None = None
    seed: int = 0
    debug: bool = False


class Playthrough:
    def __init__(self, start: Start) -> None:
        source = start.choice.source()
        pack, self.folders = source.build(), source.folders
        usual = "new_game" if "new_game" in pack.scenarios else "sandbox"
        self._header = Header(
            FORMAT,
            start.choice.pack or "classic",
            usual if start.scenario is None else start.scenario,
            start.seed,
            start.debug,
            dict(start.choice.overrides),
        )
        self.timeline = Timeline(self._header.start(pack))
        self.timeline.listeners.append(self._note)
        self._recorder: Recorder | None = None
        self._flush_in_seconds = 0.0

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def world(self) -> World:
        return self.timeline.game.world

    def attempt(self, command: Command) -> Reason | None:
        """Play a command if the game allows it, so that no log fills up with refusals."""
        if reason := self.game.check(command):
            return reason
        self.timeline.play(command)
        return None

    def record(self, log: Path) -> None:
        """Call before anything is played."""
        header = self._header
        if header.pack not in bundled_packs():
            header = attrs.evolve(header, pack=_seen_from(log.parent, self.folders[-1]))
        self._recorder = Recorder(log, header, self.timeline)

    def update(self, seconds: float) -> None:
        self._flush_in_seconds -= seconds
        if self._recorder and self._flush_in_seconds <= 0:
            self._recorder.flush()
            self._flush_in_seconds = FLUSH_SECONDS

    def close(self) -> None:
        recorder, self._recorder = self._recorder, None
        if recorder:
            recorder.close()

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        # Only walks and waits gain from being held back, as they merge into one line.
        if not isinstance(entry, Move | AdvanceTime):
            self._flush_in_seconds = 0.0


def _seen_from(folder: Path, pack: Path) -> str:
    try:
        name = Path(os.path.relpath(pack.resolve(), folder.resolve())).as_posix()
    except ValueError:  # another drive
        return pack.resolve().as_posix()
    return f"./{name}" if name in bundled_packs() else name
