"""One sitting's writes to a slot. It writes over nothing that is not on its own line of play.

Any method may raise `OSError`, and may then be called again to finish the job.
"""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.output import free_name
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.disk import InUse, lock_slot, put, put_folder
from farmtale_core.storage.saves.journal import sealed
from farmtale_core.storage.saves.kept import packed
from farmtale_core.storage.saves.lines import Survey
from farmtale_core.storage.saves.medium import Lock


class SlotWriter:
    def __init__(self, slot: Path, after: Survey | None = None, *, sync: bool = True) -> None:
        """Without `sync`, the caller syncs the whole folder when it is done."""
        self.slot, self._sync = slot, sync
        self.earlier = fmt.remembered(after.main.reached) if after else {}
        self.sitting, self.offset = "", 0
        self._seal = b""
        """The end of what this sitting has written."""
        self._attempt = b""
        """What a failed write may have left after that."""
        self._kept: dict[str, bytes] = {}
        self._unkept: list[str] = []
        self._lock: Lock | None = None
        self._ours: set[tuple[int, int]] = set()
        """The size and time of snapshots that are known to lie on this line."""
        if after and after.slot == slot:
            foreign = {p.name for p, it in after.snapshots.items() if not self._passes(it)}
            foreign |= {path.name for path in after.damaged}
            self._ours = {(size, ns) for name, size, ns in after.signature if name not in foreign}

    @property
    def segment(self) -> int:
        return fmt.segment_of(self.sitting)

    @property
    def journal(self) -> Path:
        return slot_files.segment_path(self.slot, self.segment)

    def claim(
        self, first: bytes | None = None, as_read: list[slot_files.Stamp] | None = None
    ) -> None:
        """Take the lock. A new folder appears with its first snapshot already in it."""
        if self._lock:
            return
        if first and not self.slot.exists():
            put_folder(self.slot, [(slot_files.SNAPSHOT, first)], sync=self._sync)
        self.slot.mkdir(parents=True, exist_ok=True)
        self._lock = lock_slot(self.slot)
        if as_read is not None and slot_files.signature(self.slot) != as_read:
            self.release()
            raise InUse("another program has written to this save").at(self.slot)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def name_sitting(self, among: Path | None = None) -> None:
        """Choose a segment that no file has. `among` is the slot that it will end in."""
        if self.sitting and not self.journal.exists():
            return
        self.earlier |= {self.sitting: 0} if self.sitting else {}
        folder = among or self.slot
        taken = map(slot_files.segment_number, folder.iterdir()) if folder.exists() else ()
        numbers = [*map(fmt.segment_of, self.earlier), *filter(None, taken)]
        self.sitting = fmt.new_sitting(max(numbers, default=0) + 1)

    def begin_segment(self, opening: list[str], lines: list[str]) -> None:
        text = sealed(opening) + sealed(lines)
        try:
            put(self.journal, text, sync=self._sync)
        except OSError:
            with suppress(OSError):  # it may be in place, and only not synced
                if self.journal.read_bytes() == text:
                    self.journal.unlink()
            raise
        self.offset, self._seal, self._attempt = len(text), text[-64:], b""

    @property
    def journal_is_lost(self) -> bool:
        """Whether something else has removed the segment, cut it, or put another in its place."""
        if not self.offset:
            return False
        try:
            with self.journal.open("rb") as file:
                is_named = self.sitting.encode() in file.readline()
                file.seek(self.offset - len(self._seal))
                seal, rest = file.read(len(self._seal)), file.read(len(self._attempt) + 1)
        except FileNotFoundError:
            return True
        return not (is_named and seal == self._seal and self._attempt.startswith(rest))

    def abandon_segment(self) -> None:
        """The whole folder may be another by now, so the sitting's mornings are written again."""
        self.release()
        self.earlier = fmt.remembered(self.earlier | {self.sitting: self.offset})
        self.sitting, self.offset, self._unkept = "", 0, list(self._kept)

    def append(self, lines: list[str]) -> None:
        text = sealed(lines)
        with self.journal.open("r+b") as file:
            file.truncate(self.offset)  # whatever a failed attempt left
            self._attempt = text
            file.seek(self.offset)
            file.write(text)
            file.flush()
            if self._sync:
                os.fsync(file.fileno())
        self.offset, self._attempt = self.offset + len(text), b""
        self._seal = (self._seal + text)[-64:]

    def keep(self, name: str, encoded: bytes) -> None:
        """Queues it for `write_kept`."""
        self._kept[name] = packed(encoded)
        self._unkept.append(name)

    def write_kept(self) -> None:
        while self._unkept:
            name = self._unkept[-1]
            put(self.slot / slot_files.MORNINGS / name, self._kept[name], sync=self._sync)
            self._unkept.pop()

    def snapshot(self, encoded: bytes) -> None:
        path, previous = self.slot / slot_files.SNAPSHOT, self.slot / slot_files.PREVIOUS
        self._set_aside_if_foreign(path)
        self._set_aside_if_foreign(previous)
        put(path, encoded, keep_as=previous, sync=self._sync)
        stat = path.stat()
        self._ours.add((stat.st_size, stat.st_mtime_ns))

    def thumbnail(self, png: bytes) -> None:
        put(self.slot / slot_files.THUMBNAIL, png)

    def _passes(self, save: fmt.Save) -> bool:
        reached = self.earlier | ({self.sitting: self.offset} if self.sitting else {})
        return reached.get(save.sitting, -1) >= save.offset

    def _set_aside_if_foreign(self, path: Path) -> None:
        """Under a name that the next survey finds, unless it is damaged."""
        if not path.exists():
            return
        stat = path.stat()
        if (stat.st_size, stat.st_mtime_ns) in self._ours:
            return
        aside = free_name(path.with_stem(f"{path.stem} (other)"))
        try:
            if self._passes(fmt.read_save(path)):
                return
        except fmt.TooNew:
            pass
        except BadInput:
            names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
            aside = next(name for name in names if not name.exists())
        path.rename(aside)
