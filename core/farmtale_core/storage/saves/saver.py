"""Keeps a slot up to date with a timeline, from a thread of its own.

Play only queues what happened and, now and then, a fork of the game; the thread turns those into
bytes and waits for the disk. If the disk fails, play goes on and the thread keeps trying.
"""

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import attrs

from farmtale_core.engine.game import Game
from farmtale_core.playback.timeline import Entry, Timeline, may_merge, merged
from farmtale_core.refit import step_hashes
from farmtale_core.rules.command import Command
from farmtale_core.rules.event import Event
from farmtale_core.rules.rest import WokeUp
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.logs import format_line
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves.journal import header_line
from farmtale_core.storage.saves.loading import Loaded, Rulebook
from farmtale_core.storage.saves.writing import InUse, SlotWriter
from farmtale_core.systems.commands import command_data

JOURNAL_SECONDS = 0.5
SNAPSHOT_SECONDS = 30.0
_MOST_QUEUED = 20_000


@attrs.frozen
class _Moment:
    game: Game
    opening: Game | None
    since_opening: tuple[Command, ...]
    play_seconds: int


class Saver:
    def __init__(
        self, writer: SlotWriter, rulebook: Rulebook, timeline: Timeline, play_seconds: int
    ) -> None:
        self.slot = writer.slot
        self.trouble: str | None = None
        """Why the latest write failed, for as long as writes keep failing."""
        self._writer, self._rulebook, self._timeline = writer, rulebook, timeline
        self._rules = fmt.rules_hash(rulebook.pack)
        self._began = time.monotonic() - play_seconds
        self._queue: deque[tuple[Entry, bool] | _Moment] = deque()
        self._lines: list[str] = []
        self._moment: tuple[_Moment, int] | None = None
        """The latest snapshot asked for, and how many of the unwritten lines come before it."""
        self._placed: tuple[_Moment, int] | None = None
        """A snapshot whose lines are all on the disk, and the offset at which they end."""
        self._pictures: deque[Callable[[], bytes]] = deque(maxlen=1)
        self._turn, self._closing = threading.Lock(), threading.Event()
        self._start = None if writer.offset else (timeline.opening or timeline.game).fork()
        if self._start:
            self._lines = [format_line(command) for command in timeline.since_opening]
        self.snapshot()
        self._write(may_refuse=True)
        timeline.listeners.append(self._note)
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
        self._thread.start()

    @classmethod
    def create(
        cls, slot: Path, rulebook: Rulebook, timeline: Timeline, play_seconds: int = 0
    ) -> "Saver":
        if os.path.exists(slot) and fmt.save_files(slot):  # noqa: PTH110 (Path.exists may raise)
            raise BadInput("already holds a save; load it too, to play on in it").at(slot)
        return cls(SlotWriter(slot, [], None, []), rulebook, timeline, play_seconds)

    @classmethod
    def resume(cls, loaded: Loaded) -> "Saver":
        """Call it before anything more is played."""
        writer = SlotWriter(loaded.slot, loaded.signature, loaded.resume_at, loaded.damaged)
        writer.latest_segment = loaded.latest_segment
        return cls(writer, loaded.rulebook, loaded.timeline, loaded.play_seconds)

    @property
    def play_seconds(self) -> int:
        return int(time.monotonic() - self._began)

    def snapshot(self) -> None:
        """Ask for one now. It is written within the second."""
        timeline = self._timeline
        since = tuple(timeline.since_opening)
        self._queue.append(
            _Moment(timeline.game.fork(), timeline.opening, since, self.play_seconds)
        )
        self._snapshot_due = time.monotonic() + SNAPSHOT_SECONDS

    def thumbnail(self, make_png: Callable[[], bytes]) -> None:
        """The picture is made on the saver's thread."""
        self._pictures.append(make_png)

    def flush(self) -> bool:
        """Write all that is queued, and wait for it. Returns whether it is on the disk."""
        self._write()
        return self.trouble is None

    def close(self, snapshot: bool = True) -> bool:
        """After an error in mid-command the state is not to be trusted: take no snapshot then."""
        if self._closing.is_set():
            return self.trouble is None
        self._timeline.listeners.remove(self._note)
        self._closing.set()
        self._thread.join()
        if snapshot:
            self.snapshot()
        try:
            return self.flush()
        finally:
            self._writer.release()

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        self._queue.append((entry, may_merge(events, game)))
        if time.monotonic() >= self._snapshot_due or WokeUp in map(type, events):
            self.snapshot()
        if len(self._queue) > _MOST_QUEUED:  # a script can play faster than the thread can write
            self._write()

    def _work(self) -> None:
        while not self._closing.wait(JOURNAL_SECONDS):
            self._write()

    def _write(self, may_refuse: bool = False) -> None:
        with self._turn:
            self._drain()
            try:
                self._to_disk()
            except Exception as error:  # were the thread to end, saving would stop unseen
                if may_refuse and isinstance(error, InUse):
                    raise
                self.trouble = getattr(error, "strerror", None) or str(error)
            else:
                self.trouble = None

    def _drain(self) -> None:
        entries: list[Entry] = []
        open_to_more = False
        for _ in range(len(self._queue)):
            item = self._queue.popleft()
            if isinstance(item, _Moment):
                self._moment, open_to_more = (item, len(self._lines) + len(entries)), False
                continue
            entry, mergeable = item
            if open_to_more and mergeable and (both := merged(entries[-1], entry)):
                entries[-1] = both
            else:
                entries.append(entry)
            open_to_more = mergeable
        self._lines += map(format_line, entries)

    def _start_afresh(self) -> None:
        """Begin a new segment from the latest whole state, since the old one cannot go on."""
        if not self._moment:
            self._snapshot_due = 0.0
            raise OSError("the journal is gone; saving goes on from the next command")
        moment, before = self._moment
        self._writer.abandon_segment()
        self._start, self._placed = moment.opening or moment.game, None
        self._lines[:before] = map(format_line, moment.since_opening)
        self._moment = moment, len(moment.since_opening)

    def _to_disk(self) -> None:
        writer, book = self._writer, self._rulebook
        if writer.journal_is_lost:
            self._start_afresh()
        if self._start:
            first = _Moment(self._start, None, (), self.play_seconds)
            writer.claim(None if self.slot.exists() else self._encoded(first, 0))
            writer.begin_segment(
                header_line(book.label, book.overrides, self._rules, self._start.snapshot())
            )
            self._start = None
        writer.claim()
        if self._moment:
            moment, before = self._moment
            self._append(before)
            self._moment, self._placed = None, (moment, writer.offset)
        # The journal goes first: a disk with no room for a snapshot may still take a few lines.
        self._append(len(self._lines))
        if self._placed:
            writer.snapshot(self._encoded(*self._placed))
            self._placed = None
        if self._pictures:
            with suppress(Exception):  # the game is saved without it, and another will come
                writer.thumbnail(self._pictures.pop()())

    def _append(self, count: int) -> None:
        if count:
            self._writer.append(self._lines[:count])
            del self._lines[:count]

    def _encoded(self, moment: _Moment, offset: int) -> bytes:
        game, book = moment.game, self._rulebook
        save = fmt.Save(
            book.label,
            self._rules,
            game.snapshot(),
            self._writer.segment,
            offset,
            book.overrides,
            fmt.Card.of(game, moment.play_seconds, time.time_ns() // 1_000_000),
            step_hashes(game.pack, game.state),
            moment.opening.snapshot() if moment.opening else None,
            tuple(map(command_data, moment.since_opening)),
        )
        return fmt.encode_save(save)
