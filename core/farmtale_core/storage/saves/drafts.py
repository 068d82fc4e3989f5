"""Saving all of a sitting or none of it: it is written to a draft, which then joins the slot."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Self

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.output import free_name
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.disk import clear_drafts, draft_beside, sync_all, sync_folder
from farmtale_core.storage.saves.kept import kept_in
from farmtale_core.storage.saves.saver import Saver, Sitting, refuse_taken
from farmtale_core.storage.saves.splitting import split
from farmtale_core.storage.saves.writing import SlotWriter


class Draft:
    """Play within a `with` block. Nothing reaches the slot but by `commit`."""

    def __init__(self, slot: Path, sitting: Sitting) -> None:
        self._slot, self._sitting = slot, sitting
        self._writer = SlotWriter(slot, sitting.after)

    def __enter__(self) -> Self:
        slot, after = self._slot, self._sitting.after
        if not after:
            refuse_taken(slot)
        self._is_new = not os.path.lexists(slot)
        self._folder = draft_beside(slot if self._is_new else slot / slot_files.SNAPSHOT)
        if not self._is_new:
            with reporting(slot):
                self._writer.claim(as_read=after.signature if after else [])
                clear_drafts(slot)
        self._saver = Saver(self._folder, self._sitting, draft_of=slot)
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._saver.close(snapshot=False)
            shutil.rmtree(self._folder, ignore_errors=True)
        finally:
            self._writer.release()

    def commit(self) -> list[Path]:
        """Returns the slots that other lines of play were moved to."""
        slot, after = self._slot, self._sitting.after
        if not self._saver.close():
            raise BadInput(f"the game could not be saved: {self._saver.trouble}").at(slot)
        try:
            sync_all(self._folder)
        except OSError as error:
            raise BadInput(f"the game could not be saved: {error.strerror}").at(slot) from None
        with reporting(slot):
            if self._is_new:
                self._folder.rename(slot)
                sync_folder(slot.parent)
                return []
            unchanged = after and slot_files.signature(slot) == after.signature
            split_off = split(after) if after and unchanged else []
            self._move_in()
        return split_off

    def _move_in(self) -> None:
        """The segment goes in one step, and holds all of the play. The rest follows from it."""
        slot, folder = self._slot, self._folder
        kept, last = (
            kept_in(folder / slot_files.MORNINGS),
            fmt.read_save(folder / slot_files.SNAPSHOT),
        )
        (slot / slot_files.MORNINGS).mkdir(exist_ok=True)
        for it in kept:
            if it.sitting != last.sitting:  # the save as it was
                it.path.replace(slot / slot_files.MORNINGS / it.path.name)
        journal = slot_files.segment_path(folder, last.segment)
        copy = free_name(slot / f"{journal.stem} (other).jsonl")
        journal.rename(copy if (slot / journal.name).exists() else slot / journal.name)
        sync_folder(slot)
        for it in kept:
            if it.sitting == last.sitting:
                it.path.replace(slot / slot_files.MORNINGS / it.path.name)
        sync_folder(slot / slot_files.MORNINGS)
        with suppress(OSError):  # the play is saved without it, and must not be sent again
            self._writer.snapshot(fmt.encode_save(last))
