"""The user's saves: naming, listing and deleting slots."""

import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

import attrs

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.home import home
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves.loading import read_card
from farmtale_core.storage.saves.writing import lock_slot

_NAME = re.compile(r"([0-9]{1,9})_[0-9]{4}_[0-9]{4}")
_USED = ".numbers"
"""A folder with an empty file for each number ever given, which outlives the slot."""


@attrs.frozen
class SlotInfo:
    path: Path
    card: fmt.Card | None
    """None if both snapshots are unreadable. The journal may still open the slot."""
    pack: str
    played_at_ms: int


def saves_folder() -> Path:
    return home() / "saves"


def list_slots(folder: Path | None = None) -> list[SlotInfo]:
    """The one last played first. A folder that is itself a slot is listed too."""
    folder, found = folder or saves_folder(), []
    with reporting(folder):
        paths = sorted(folder.iterdir()) if folder.exists() else []
    for path in (folder, *paths):
        with suppress(BadInput):
            if not path.name.startswith(".") and (files := fmt.signature(path)):
                card, pack = read_card(path)
                written_ms = max(mtime_ns for _, _, mtime_ns in files) // 1_000_000
                found.append(SlotInfo(path, card, pack, card.saved_at_ms if card else written_ms))
    return sorted(found, key=lambda slot: slot.played_at_ms, reverse=True)


def new_slot_path() -> Path:
    """`<number>_MMDD_HHMM`. On a disk that cannot be written, the saver reports the trouble."""
    folder, number = saves_folder(), 1
    with suppress(OSError):
        named = (_NAME.fullmatch(path.name) for path in folder.glob("*"))
        used = (path.name for path in (folder / _USED).glob("*") if path.name.isdecimal())
        number += max(map(int, [*(match[1] for match in named if match), *used]), default=0)
        (folder / _USED).mkdir(parents=True, exist_ok=True)
        while True:
            try:
                (folder / _USED / str(number)).touch(exist_ok=False)
                break
            except FileExistsError:  # another program took it just now
                number += 1
    return folder / f"{number}_{time.strftime('%m%d_%H%M')}"


def delete_slot(slot: Path) -> None:
    """Refused while any program has it open. It leaves the list in one step."""
    if not fmt.save_files(slot):
        raise BadInput("there is no save in this folder").at(slot)
    with reporting(slot):
        lock_slot(slot).release()
        if name := _NAME.fullmatch(slot.name):
            (slot.parent / _USED).mkdir(exist_ok=True)
            (slot.parent / _USED / str(int(name[1]))).touch()
        hidden = slot.with_name(f".{slot.name}.deleted")
        shutil.rmtree(hidden, ignore_errors=True)  # left by a deletion that was cut short
        shutil.rmtree(slot.rename(hidden))
