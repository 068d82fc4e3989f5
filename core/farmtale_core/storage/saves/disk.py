"""Writing a file or a folder of a save so that it is whole wherever the writing stops."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.saves import format as fmt


class InUse(BadInput):
    """Another program has the slot open, or has written to it since it was read."""


def lock_slot(slot: Path) -> FileLock:
    """The system frees the lock when its holder ends, however that happens."""
    fmt.refuse_links(slot)
    lock = FileLock(slot / fmt.LOCK, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InUse("this save is open in another program").at(slot) from None
    return lock


def put(path: Path, content: bytes, keep_as: Path | None = None) -> None:
    draft = path.with_name(f"{path.name}.tmp")
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    if os.path.lexists(draft):
        draft.unlink()
    try:
        with draft.open("xb") as file:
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
    sync_folder(path.parent)


def put_folder(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """A new folder appears with its files already in it."""
    draft = draft_beside(folder)
    try:
        draft.mkdir(parents=True)
        for name, content in files:
            put(draft / name, content)
        draft.rename(folder)
        sync_folder(folder.parent)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def draft_beside(folder: Path) -> Path:
    return folder.with_name(f".farmtale-{os.urandom(6).hex()}.tmp")


def sync_folder(path: Path) -> None:
    if os.name == "posix":  # elsewhere a folder cannot be opened, and needs no syncing
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
