"""The latest play, kept in memory so that a crash or a bug report can leave a log of it."""

import time
from pathlib import Path

import attrs

from farmtale_core import Command, Event, Game, Timeline
from farmtale_core.api.tools import Entry, may_merge, merged
from farmtale_core.storage.home import home
from farmtale_core.storage.logs import Expect, Header, format_line
from farmtale_core.storage.output import free_name, write_file

MOST_ENTRIES = 20_000
CRASHES = "crashes"


class CrashLog:
    def __init__(self, header: Header, timeline: Timeline) -> None:
        self._header = header
        self._entries: list[Entry] = list(timeline.since_opening)
        self._may_merge = False
        self.under_way: Command | None = None
        """No listener hears of a command that raises, and it is the one that matters."""
        timeline.listeners.append(self._note)

    def write(self) -> Path:
        path = free_name(home() / CRASHES / _name())
        write_file(path, self._text(path, self.under_way))
        return path

    def report(self, game: Game) -> tuple[str, bytes]:
        """The name and content of a log for a bug report. It expects the state that play is in."""
        name, end = f"farmtale-{_name()}", Expect({"digest": game.digest()})
        return name, self._text(home() / "reports" / name, end).encode()

    def _text(self, path: Path, last: Command | Expect | None) -> str:
        lines = self._header.beside(path), *self._entries, last
        return "".join(format_line(it) for it in lines if it)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        self.under_way = None
        plain = may_merge(events, game)
        if plain and self._may_merge and (both := merged(self._entries[-1], entry)):
            self._entries[-1] = both
        else:
            self._entries.append(entry)
        self._may_merge = plain
        if plain and len(self._entries) > MOST_ENTRIES:
            self._header = attrs.evolve(self._header, snapshot=game.snapshot())
            self._entries, self._may_merge = [], False


def _name() -> str:
    return f"{time.strftime('%Y%m%d_%H%M%S')}.jsonl"
