"""A save as one file, to carry between computers and browsers. It is a zip of the slot's files."""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.disk import put_folder
from farmtale_core.storage.saves.lines import survey
from farmtale_core.storage.saves.slots import (
    SlotInfo,
    holds_save,
    new_slot_path,
    own_files,
    require_save,
)
from farmtale_core.storage.zips import MAX_BYTES, MAX_FILES, TOO_LARGE, TOO_MANY, unzip

SUFFIX = ".farmtale"


def zip_name(slot: SlotInfo) -> str:
    """By the day in the game, if that can be read."""
    card = slot.card
    return (
        f"farmtale-{card.season}-{card.day}-year-{card.year}" if card else slot.path.name
    ) + SUFFIX


def zip_save(slot: Path) -> bytes:
    """With its mornings. One that could not be opened again is refused."""
    require_save(slot)
    slot_files.refuse_links(slot)
    with reporting(slot):
        files = _files_of(slot)
    if len(files) >= MAX_FILES or sum(len(it) for _, it in files) > MAX_BYTES:
        raise BadInput(TOO_MANY if len(files) >= MAX_FILES else TOO_LARGE).at(slot)
    with ZipFile(whole := BytesIO(), "w") as archive:
        for name, content in files:
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return whole.getvalue()


def unzip_save(file: Path, to: Path | None = None) -> Path:
    """Makes a new slot, by default among the user's saves. Only a save's own files are taken.

    A slot's folder that somebody zipped by hand will do as well.
    """
    if to and os.path.lexists(to):
        raise BadInput("already exists; choose another name").at(to)
    with reporting(file), TemporaryDirectory() as scratch:
        unzip(file, folder := Path(scratch, "save"))
        if not (found := next(filter(holds_save, [folder, *sorted(folder.iterdir())]), None)):
            raise BadInput("holds no save").at(file)
        try:
            survey(found)
        except BadInput as error:
            raise type(error)(error.problems[0].cause).at(file) from None
        with reporting(slot := to or new_slot_path()):
            put_folder(slot, _files_of(found))
    return slot


def _files_of(slot: Path) -> list[tuple[str, bytes]]:
    """The slot may be in play. Journals are read last, so that no snapshot is ahead of them."""
    files = {}
    for journals in (False, True):
        for it in own_files(slot):
            is_journal = slot_files.segment_number(it) is not None
            if it.name != slot_files.LOCK and it.suffix != ".tmp" and is_journal == journals:
                files[it.relative_to(slot).as_posix()] = it.read_bytes()
    return sorted(files.items())
