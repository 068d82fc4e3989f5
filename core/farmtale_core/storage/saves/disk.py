"""Writing a file or a folder of a save so that it is whole wherever the writing stops."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.medium import Lock, medium

_DRAFT = re.compile(r"\.farmtale-[0-9a-f]{12}\.tmp")


class InUse(BadInput):
    """Another program has the slot open, or has written to it since it was read."""


def lock_slot(slot: Path) -> Lock:
    slot_files.refuse_links(slot)
    if not (lock := medium().lock(slot / slot_files.LOCK)):
        raise InUse("this save is open in another program").at(slot)
    return lock


def put(path: Path, content: bytes, keep_as: Path | None = None, *, sync: bool = True) -> None:
    draft = path.with_name(f"{path.name}.tmp")
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    if os.path.lexists(draft):
        draft.unlink()
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            if sync:
                os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):  # on a full disk, the journal needs the room
            draft.unlink()
        raise
    if keep_as and path.exists():
        path.replace(keep_as)
    draft.replace(path)
    if sync:
        sync_folder(path.parent)


def put_folder(folder: Path, files: Iterable[tuple[str, bytes]], *, sync: bool = True) -> None:
    with drafting(folder, sync=sync) as draft:
        for name, content in files:
            put(draft / name, content, sync=False)


@contextmanager
def drafting(folder: Path, *, sync: bool) -> Iterator[Path]:
    """A new folder appears with its files already in it: those that were put in the draft."""
    draft = draft_beside(folder)
    try:
        draft.mkdir(parents=True)
        yield draft
        if sync:
            sync_all(draft)
        draft.rename(folder)
        if sync:
            sync_folder(folder.parent)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def draft_beside(folder: Path) -> Path:
    return folder.with_name(f".farmtale-{os.urandom(6).hex()}.tmp")


def clear_drafts(slot: Path) -> None:
    """For the holder of the lock: any draft in the slot was left by a run that was killed."""
    for path in slot.iterdir():
        if _DRAFT.fullmatch(path.name):
            shutil.rmtree(path, ignore_errors=True)


def sync_all(folder: Path) -> None:
    _sync_together([it for it in (folder, *folder.rglob("*")) if it.name != slot_files.LOCK])


def sync_files(files: list[Path]) -> None:
    _sync_together([*files, *{it.parent for it in files}])


def _sync_together(paths: list[Path]) -> None:
    """A file system serves many at once with one wait for the disk."""
    medium().do_together(_sync, paths)


def _sync(path: Path) -> None:
    if path.is_dir():
        sync_folder(path)
    else:
        with path.open("r+b") as file:
            os.fsync(file.fileno())


def sync_folder(path: Path) -> None:
    if os.name == "posix":  # elsewhere a folder cannot be opened, and needs no syncing
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
