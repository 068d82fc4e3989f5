"""Deleting a save into the bin beside it, restoring it, and erasing it for good."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.output import free_name
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.disk import lock_slot, put, put_folder, sync_files
from farmtale_core.storage.saves.slots import (
    BIN,
    SlotInfo,
    holds_save,
    is_saves_folder,
    keep_number,
    list_slots,
    own_files,
    saves_folder,
)


def delete_slot(slot: Path) -> Path:
    """Moves the slot's own files to the bin beside it, and returns where they are."""
    if is_saves_folder(slot) or not holds_save(slot):
        raise BadInput(slot_files.NO_SAVE).at(slot)
    slot = Path(os.path.abspath(slot))  # noqa: PTH100
    if slot.parent.name == BIN:
        raise BadInput("is in the bin already").at(slot)
    with reporting(slot):
        if not any(path.is_symlink() for path in slot.iterdir()):  # or nothing can have it open
            lock_slot(slot).release()
        keep_number(slot)
        (slot.parent / BIN).mkdir(exist_ok=True)
        binned, mornings = free_name(slot.parent / BIN / slot.name), slot / slot_files.MORNINGS
        _origin_file(binned).unlink(missing_ok=True)
        if binned.name != slot.name:
            put(_origin_file(binned), os.fsencode(slot.name))
        own = own_files(slot)
        everything = {*slot.iterdir(), *(mornings.iterdir() if mornings.is_dir() else ())}
        if everything - {mornings} == set(own) and not slot.is_symlink():
            return slot.rename(binned)
        files = [it for it in own if it.is_file() and not it.is_symlink()]
        put_folder(binned, ((str(it.relative_to(slot)), it.read_bytes()) for it in files))
        _remove(own, mornings)
    return binned


def erase_slot(slot: Path) -> None:
    """Removes the slot's own files for good. Of a link to a slot, it removes only the link."""
    with reporting(slot):
        _remove([slot] if slot.is_symlink() else own_files(slot), slot / slot_files.MORNINGS, slot)
        _origin_file(slot).unlink(missing_ok=True)


def _remove(files: list[Path], *folders_if_empty: Path) -> None:
    for path in files:
        path.unlink(missing_ok=True)
    for folder in folders_if_empty:
        with suppress(OSError):
            folder.rmdir()


def _origin_file(binned: Path) -> Path:
    """It holds the slot's name, where the bin had that name already."""
    return binned.with_name(f".{binned.name}.was")


def _origin(binned: Path) -> Path:
    name = ""
    with suppress(OSError):
        name = Path(os.fsdecode(_origin_file(binned).read_bytes())).name
    return binned.parent.parent / (binned.name if name in ("", "..", BIN) else name)


def find_deleted(slot: Path) -> Path | None:
    """By its name in the bin beside it or, failing that, the name that it had."""
    with suppress(OSError):
        binned = sorted((slot.parent / BIN).iterdir(), key=lambda it: it.name != slot.name)
        named = (it for it in binned if slot.name in (it.name, _origin(it).name))
        return next(filter(holds_save, named), None)
    return None


def list_bin(folder: Path | None = None) -> list[SlotInfo]:
    return list_slots((folder or saves_folder()) / BIN)


def restore_slot(binned: Path) -> Path:
    """Into the folder that it came from, unless that holds a save by now."""
    binned = Path(os.path.abspath(binned))  # noqa: PTH100
    if binned.parent.name != BIN or not holds_save(binned):
        raise BadInput("is not a save in a bin").at(binned)
    with reporting(binned):
        slot, own = _origin(binned), own_files(binned)
        places = {it: slot / it.relative_to(binned) for it in own if it.name != slot_files.LOCK}
        if _has_room(slot, places.values()):
            _copy(places)
            _remove(own, binned / slot_files.MORNINGS, binned)
        else:
            slot = binned.rename(free_name(slot))
        _origin_file(binned).unlink(missing_ok=True)
    return slot


def _has_room(slot: Path, files: Iterable[Path]) -> bool:
    mornings = slot / slot_files.MORNINGS
    in_the_way = mornings.is_symlink() or mornings.is_file() or any(map(os.path.lexists, files))
    return slot.is_dir() and not holds_save(slot) and not in_the_way


def _copy(places: dict[Path, Path]) -> None:
    """All or none. The folder may be a link to another disk, where no file can be renamed to."""
    try:
        for source, place in places.items():
            put(place, source.read_bytes(), sync=False)
        sync_files(list(places.values()))
    except BaseException:
        _remove(list(places.values()))
        raise
