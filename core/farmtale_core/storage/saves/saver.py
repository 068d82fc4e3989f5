"""Keeps a slot up to date with a timeline, from a thread of its own where there are threads.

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
from typing import Any

import attrs

from farmtale_core.engine.game import Game
from farmtale_core.playback.timeline import Entry, Timeline, may_merge, merged
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.attempts import Attempt, format_attempt
from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import format_line
from farmtale_core.storage.packs.labels import remember
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.ancestry import old_snapshots
from farmtale_core.storage.saves.journal import opening_lines
from farmtale_core.storage.saves.kept import Occasion, kept_name
from farmtale_core.storage.saves.lines import Survey
from farmtale_core.storage.saves.loading import Loaded
from farmtale_core.storage.saves.medium import medium
from farmtale_core.storage.saves.moments import Moment, is_morning
from farmtale_core.storage.saves.pictures import latest_picture, picture_text
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.slots import holds_save, latest_order
from farmtale_core.storage.saves.splitting import split
from farmtale_core.storage.saves.writing import SlotWriter

JOURNAL_SECONDS = 0.5
SNAPSHOT_SECONDS = 30.0
_MOST_QUEUED, _MOMENT_WEIGHT = 20_000, 400


@frozen
class Sitting:
    """What is to be saved, and what it follows."""

    rulebook: Rulebook
    timeline: Timeline
    play_seconds: int = 0
    after: Survey | None = None
    """The slot as it was read, if the game goes on in it."""
    began_with: dict[str, Any] | None = None
    """The overrides that last, unless they all do."""

    @classmethod
    def continuing(cls, loaded: Loaded) -> "Sitting":
        book, lasting = loaded.rulebook, loaded.lasting
        return cls(book, loaded.timeline, loaded.play_seconds, loaded.survey, lasting)


def refuse_taken(slot: Path) -> None:
    """A new save may share a folder with other files, but not one of their names."""
    if not os.path.exists(slot):  # noqa: PTH110
        return
    if slot_files.save_files(slot) or holds_save(slot):
        raise BadInput("already holds a save; load it too, to play on in it").at(slot)
    with reporting(slot):
        for path in slot.iterdir():
            in_the_way = slot_files.is_own(path) and path.lstat().st_size
            if in_the_way or (path.name == slot_files.MORNINGS and not path.is_dir()):
                raise BadInput("a save needs this name; choose another folder").at(path)


class Saver:
    def __init__(self, slot: Path, sitting: Sitting, draft_of: Path | None = None) -> None:
        """Call it before anything more is played. A draft's files will move to another slot."""
        self.slot = slot
        self.trouble: str | None = None
        """Why the latest write failed, for as long as writes keep failing."""
        self.split_off: list[Path] = []
        """The slots that other lines of play were moved to."""
        book, timeline, after = sitting.rulebook, sitting.timeline, sitting.after
        self._writer = SlotWriter(slot, after, sync=not draft_of)
        self._timeline, self._draft_of = timeline, draft_of
        lasting = None if sitting.began_with == book.overrides else sitting.began_with
        rules = fmt.rules_hash(book.pack)
        remember(book.label, book.source, rules)
        self._common = fmt.Save(book.label, rules, {}, 0, 0, book.overrides, began_with=lasting)
        self._order = latest_order(draft_of or slot)
        self._began = time.monotonic() - sitting.play_seconds
        self._queue: deque[tuple[Entry, bool] | Attempt | Moment] = deque()
        self._weight = 0
        self._unwritten: deque[list[str] | Moment] = deque()
        self._latest: bytes | None = None
        """A snapshot whose lines are all on the disk."""
        self._kept_at: tuple[str, int] | None = None
        self._pictures: deque[Callable[[], bytes]] = deque(maxlen=1)
        self._turn, self._is_closed = threading.Lock(), False
        if after:
            self._take_over(after)
        self.snapshot(None if after else Occasion.BEGAN)
        self._write()
        timeline.daily_listeners.append(self._note)
        self._stop_writing = medium().repeat(JOURNAL_SECONDS, self._write)

    @classmethod
    def create(
        cls, slot: Path, rulebook: Rulebook, timeline: Timeline, play_seconds: int = 0
    ) -> "Saver":
        refuse_taken(slot)
        return cls(slot, Sitting(rulebook, timeline, play_seconds))

    @classmethod
    def resume(cls, loaded: Loaded) -> "Saver":
        return cls(loaded.slot, Sitting.continuing(loaded))

    @property
    def play_seconds(self) -> int:
        return int(time.monotonic() - self._began)

    def snapshot(self, occasion: Occasion | None = None) -> None:
        """Ask for one now. It is written within the second and, on an occasion, kept for good."""
        self._queue.append(Moment.of(self._timeline, self.play_seconds, occasion))
        self._weight += _MOMENT_WEIGHT
        self._snapshot_due = time.monotonic() + SNAPSHOT_SECONDS

    def save(self) -> bool:
        """Keep the game as it is now. Returns whether the player may be told that it is saved."""
        self.snapshot(Occasion.SAVED)
        return self.flush()

    def note_attempt(self, attempt: Attempt) -> None:
        self._queue.append(attempt)
        self._weight += 1

    def thumbnail(self, make_png: Callable[[], bytes]) -> None:
        """The picture is made on the saver's thread."""
        self._pictures.append(make_png)

    def flush(self) -> bool:
        """Write all that is queued, and wait for it. Returns whether it is on the disk."""
        self._write()
        return self.trouble is None

    def close(self, snapshot: bool = True) -> bool:
        """After an error in mid-command the state is not to be trusted: take no snapshot then."""
        if self._is_closed:
            return self.trouble is None
        self._timeline.daily_listeners.remove(self._note)
        self._is_closed = True
        self._stop_writing()
        try:
            return self.save() if snapshot else self.flush()
        finally:
            self._writer.release()

    def _take_over(self, after: Survey) -> None:
        """Keep the save as it was if the rules change now, and part it from any other line."""
        line, new = after.main, self._common
        old, changed = line.start, (line.start.rules, line.start.pack) != (new.rules, new.pack)
        if changed or (line.source in after.snapshots and not old.calendar):  # or of format 1
            card = old.card or fmt.Card.of(self._timeline.game, self.play_seconds, 0)
            place = (line.end, Occasion.BEFORE_CHANGE) if changed else (old.offset, Occasion.SAVED)
            picture = picture_text(latest_picture(after.slot)) if changed else ""
            encoded = fmt.encode_save(attrs.evolve(old, card=card, picture=picture))
            self._writer.keep(kept_name(old.sitting, *place), encoded)
        for _, it in () if old.calendar else old_snapshots(after.slot):  # they will be written over
            is_kept = (it.sitting, it.offset) == (old.sitting, line.end if changed else old.offset)
            if line.passes(it.sitting, it.offset) and not is_kept:
                name = kept_name(it.sitting, it.offset, Occasion.SAVED)
                self._writer.keep(name, fmt.encode_save(it))
        if not self._draft_of:
            with suppress(OSError):  # nothing of another line is written over, so it can wait
                self._writer.claim(as_read=after.signature)
                self.split_off = split(after)

    def _note(self, entry: Entry, events: list[Event], game: Game) -> None:
        self._queue.append((entry, may_merge(events, game)))
        self._weight += 1
        if events and is_morning(events):
            self.snapshot(Occasion.MORNING)
        elif time.monotonic() >= self._snapshot_due:
            self.snapshot()
        if self._weight > _MOST_QUEUED:  # a script can play faster than the thread can write
            self._write()

    def _write(self) -> None:
        with self._turn:
            self._drain()
            try:
                self._to_disk()
            except Exception as error:  # were the thread to end, saving would stop unseen
                self.trouble = getattr(error, "strerror", None) or str(error)
            else:
                self.trouble = medium().trouble

    def _drain(self) -> None:
        entries: list[Entry] = []
        open_to_more, self._weight = False, 0
        for _ in range(len(self._queue)):
            item = self._queue.popleft()
            if isinstance(item, Moment | Attempt):
                self._add_lines(list(map(format_line, entries)))
                if isinstance(item, Moment):
                    self._add_moment(item)
                else:
                    self._add_lines([format_attempt(item)])
                entries, open_to_more = [], False
                continue
            entry, mergeable = item
            if open_to_more and mergeable and (both := merged(entries[-1], entry)):
                entries[-1] = both
            else:
                entries.append(entry)
            open_to_more = mergeable
        self._add_lines(list(map(format_line, entries)))

    def _add_lines(self, lines: list[str]) -> None:
        if self._unwritten and isinstance(last := self._unwritten[-1], list):
            last += lines
        elif lines:
            self._unwritten.append(lines)

    def _add_moment(self, moment: Moment) -> None:
        """It replaces the last unwritten snapshot, unless that is kept or begins the segment."""
        for index in range(len(self._unwritten) - 1, 0, -1):
            if isinstance(earlier := self._unwritten[index], Moment):
                if not earlier.occasion:
                    del self._unwritten[index]
                break
        self._unwritten.append(moment)

    def _to_disk(self) -> None:
        writer, unwritten = self._writer, self._unwritten
        if writer.journal_is_lost:
            writer.abandon_segment()
        if not writer.offset:
            self._begin_segment()
        # The journal goes first: a disk with no room for a snapshot may still take a few lines.
        while unwritten:
            if isinstance(item := unwritten[0], Moment):
                self._place(item)
            else:
                writer.append(item)
            unwritten.popleft()
        writer.write_kept()
        if self._latest:
            writer.snapshot(self._latest)
            self._latest = None
        if self._pictures:
            with suppress(Exception):  # the game is saved without it, and another will come
                writer.thumbnail(self._pictures.pop()())

    def _begin_segment(self) -> None:
        """From the first whole state to hand, or from where its open dialogue began."""
        writer, unwritten = self._writer, self._unwritten
        while unwritten and not isinstance(unwritten[0], Moment):
            unwritten.popleft()
        if not unwritten or not isinstance(moment := unwritten[0], Moment):
            self._snapshot_due = 0.0
            raise OSError("the journal is gone; saving goes on from the next command")
        writer.name_sitting(self._draft_of)
        writer.claim(None if self.slot.exists() else fmt.encode_save(self._save_of(moment)))
        first = Moment(moment.opening or moment.game, None, (), moment.play_seconds)
        opening = opening_lines(self._save_of(first))
        writer.begin_segment(opening, list(map(format_line, moment.since_opening)))

    def _place(self, moment: Moment) -> None:
        writer = self._writer
        self._latest, place = (
            fmt.encode_save(self._save_of(moment)),
            (writer.sitting, writer.offset),
        )
        if moment.occasion and place != self._kept_at:
            writer.keep(kept_name(*place, moment.occasion), self._latest)
            self._kept_at = place

    def _save_of(self, moment: Moment) -> fmt.Save:
        writer, now_ms = self._writer, time.time_ns() // 1_000_000
        self._order = max(self._order + 1, now_ms)
        placed = attrs.evolve(
            self._common,
            segment=writer.segment,
            offset=writer.offset,
            sitting=writer.sitting,
            earlier=writer.earlier,
            order=self._order,
        )
        return moment.save(placed, now_ms)
