"""The latest play, kept in memory so that any crash can leave a log that reproduces it."""

import time
from pathlib import Path

import attrs

from farmtale_core import Command, Event, Game, Timeline
from farmtale_core.api.tools import Entry, may_merge, merged
from farmtale_core.storage.home import home
from farmtale_core.storage.logs import Header, format_line
from farmtale_core.storage.output import Output, free_name

MOST_ENTRIES = 20_000


class CrashLog:
    def __init__(self, header: Header, timeline: Timeline) -> None:
        self._header = header
        self._entries: list[Entry] = list(timeline.since_opening)
        self._may_merge = False
        self.under_way: Command | None = None
        """No listener hears of a command that raises, and it is the one that matters."""
        timeline.listeners.append(self._note)

    def write(self) -> Path:
        path = free_name(home() / "crashes" / f"{time.strftime('%Y%m%d_%H%M%S')}.jsonl")
        with Output() as output:
            file = output.open(path)
            file.write(format_line(self._header.beside(path)))
            file.writelines(format_line(it) for it in (*self._entries, self.under_way) if it)
        return path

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
