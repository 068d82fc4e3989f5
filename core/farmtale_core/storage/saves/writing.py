"""Every write to a slot, in an order that leaves it whole wherever it stops.

Any method may raise `OSError`, and may then be called again to finish the job.
"""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves.journal import sealed


class InUse(BadInput):
    """Another program has the slot open, or has written to it since it was read."""


def lock_slot(slot: Path) -> FileLock:
    """The system frees the lock when its holder ends, however that happens."""
    lock = FileLock(slot / fmt.LOCK, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InUse("this save is open in another program").at(slot) from None
    return lock


class SlotWriter:
    def __init__(
        self,
        slot: Path,
        signature: list[tuple[str, int, int]],
        resume_at: tuple[int, int] | None,
        damaged: list[Path],
    ) -> None:
        self.slot, self._signature, self._damaged = slot, signature, list(damaged)
        self.segment, self.offset = resume_at or (0, 0)
        self.latest_segment = 0
        """The highest number that a snapshot names, even if that file is gone."""
        self._lock: FileLock | None = None

    def claim(self, first: bytes | None = None) -> None:
        """Take the lock. A new folder appears with its first snapshot already in it."""
        if self._lock:
            return
        if first and not self.slot.exists():
            self._create(first)
        lock = lock_slot(self.slot)
        try:
            if fmt.signature(self.slot) != self._signature:
                raise InUse("another program has written to this save").at(self.slot)
        except BadInput:
            lock.release()
            raise
        self._lock = lock

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def begin_segment(self, header: str) -> None:
        """An old segment is never written to again, so a damaged one is kept as it is."""
        self.segment = (
            self.segment or max([self.latest_segment, *fmt.segment_numbers(self.slot)]) + 1
        )
        text = sealed([header])
        _replace(fmt.segment_path(self.slot, self.segment), text)
        self.offset = len(text)

    @property
    def journal_is_lost(self) -> bool:
        """Whether something else has removed the segment, or cut it short."""
        path = fmt.segment_path(self.slot, self.segment)
        return bool(self.offset) and (not path.exists() or path.stat().st_size < self.offset)

    def abandon_segment(self) -> None:
        self.slot.mkdir(parents=True, exist_ok=True)
        self.latest_segment, self.segment, self.offset = self.segment, 0, 0

    def append(self, lines: list[str]) -> None:
        text = sealed(lines)
        with fmt.segment_path(self.slot, self.segment).open("r+b") as file:
            file.truncate(self.offset)  # whatever a failed attempt left
            file.seek(self.offset)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        self.offset += len(text)

    def snapshot(self, encoded: bytes) -> None:
        while self._damaged:
            path = self._damaged[-1]
            names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
            with suppress(FileNotFoundError):
                path.rename(next(name for name in names if not name.exists()))
            self._damaged.pop()
        _replace(self.slot / fmt.SNAPSHOT, encoded, keep_as=self.slot / fmt.PREVIOUS)

    def thumbnail(self, png: bytes) -> None:
        _replace(self.slot / fmt.THUMBNAIL, png)

    def _create(self, first: bytes) -> None:
        draft = self.slot.with_name(f".{self.slot.name}.{os.getpid()}.tmp")
        try:
            draft.mkdir(parents=True, exist_ok=True)
            _replace(draft / fmt.SNAPSHOT, first)
            signature = fmt.signature(draft)
            draft.rename(self.slot)
            self._signature = signature
            _sync_folder(self.slot.parent)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _replace(path: Path, content: bytes, keep_as: Path | None = None) -> None:
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):  # on a full disk, the journal needs the room
            draft.unlink()
        raise
    if keep_as and path.exists():
        path.replace(keep_as)
    draft.replace(path)
    _sync_folder(path.parent)


def _sync_folder(path: Path) -> None:
    if os.name == "posix":  # elsewhere a folder cannot be opened, and needs no syncing
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
