"""The user's saves: naming and listing slots."""

import json
import os
import re
import time
from contextlib import suppress
from pathlib import Path

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.home import home
from farmtale_core.storage.output import free_name
from farmtale_core.storage.packs import PackNames
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.kept import kept_in
from farmtale_core.storage.saves.lines import survey

_NAME = re.compile(r"([0-9]{1,9})_[0-9]{4}_[0-9]{4}")
_USED = ".numbers"
"""A folder with an empty file for each number ever given, which outlives the slot."""
BIN = ".bin"


@frozen
class SlotInfo:
    path: Path
    played_at_ms: int
    order: int
    save: fmt.Save | None = None
    """Where it opens from. If there is none, `trouble` says why."""
    trouble: BadInput | None = None
    other_lines: int = 0

    @property
    def card(self) -> fmt.Card | None:
        return self.save.card if self.save else None

    @property
    def pack(self) -> PackNames:
        return self.save.pack if self.save else ""


def saves_folder() -> Path:
    return home() / "saves"


def is_saves_folder(folder: Path) -> bool:
    return os.path.realpath(folder) == os.path.realpath(saves_folder())


def list_slots(folder: Path | None = None) -> list[SlotInfo]:
    """The one last played first. Any other folder than the user's saves may itself be a slot."""
    folder = folder or saves_folder()
    with reporting(folder):
        paths = sorted(folder.iterdir()) if folder.exists() else []
    inside = [it for it in paths if not it.name.startswith(".") and os.path.isdir(it)]  # noqa: PTH112
    itself = [folder] if paths and not is_saves_folder(folder) else []
    found = [_describe(path) for path in (*itself, *inside) if holds_save(path)]
    return sorted(found, key=lambda slot: slot.order, reverse=True)


def holds_save(folder: Path) -> bool:
    """A folder that cannot be looked into is taken to, so that it is listed with the cause."""
    try:
        return bool(slot_files.save_files(folder) or kept_in(folder / slot_files.MORNINGS))
    except BadInput:
        return os.path.isdir(folder)  # noqa: PTH112 (Path.is_dir may raise)


def require_save(slot: Path) -> None:
    if not holds_save(slot):
        raise BadInput(slot_files.NO_SAVE).at(slot)


def _describe(slot: Path) -> SlotInfo:
    written_ms = 0
    with suppress(OSError, BadInput):
        written_ms = slot.stat().st_mtime_ns // 1_000_000
        written_ms = max(
            (ns // 1_000_000 for _, _, ns in slot_files.signature(slot)), default=written_ms
        )
    try:
        found = survey(slot)
    except BadInput as error:
        return SlotInfo(slot, written_ms, written_ms, trouble=error)
    save = found.main.start
    played_ms = save.card.saved_at_ms if save.card else written_ms
    return SlotInfo(slot, played_ms, save.order or played_ms, save, None, len(found.others))


def latest_order(slot: Path) -> int:
    """The highest `order` among the user's saves, if the slot is one of them."""
    orders = [0]
    with suppress(OSError):
        for folder in slot.parent.iterdir() if is_saves_folder(slot.parent) else ():
            # Only the order of a list rests on it, so no time is spent on checking.
            with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
                if (path := folder / slot_files.SNAPSHOT).is_file():
                    save = json.loads(path.read_bytes())["save"]
                    orders.append(int(save.get("order") or save["card"]["saved_at_ms"]))
    return min(max(orders), 2**52)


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


def slot_beside(slot: Path) -> Path:
    """A free name for a slot that comes of this one, which may be in a bin."""
    slot = Path(os.path.abspath(slot))  # noqa: PTH100 (resolving would follow a link)
    folder = slot.parent.parent if slot.parent.name == BIN else slot.parent
    return new_slot_path() if is_saves_folder(folder) else free_name(folder / slot.name)


def keep_number(slot: Path) -> None:
    """Call before the slot goes, so that no later one is given its number."""
    if name := _NAME.fullmatch(slot.name):
        (slot.parent / _USED).mkdir(exist_ok=True)
        (slot.parent / _USED / str(int(name[1]))).touch()


def own_files(slot: Path) -> list[Path]:
    own, mornings = (
        [it for it in slot.iterdir() if slot_files.is_own(it)],
        slot / slot_files.MORNINGS,
    )
    own += [] if mornings.is_symlink() else [it.path for it in kept_in(mornings)]
    return [it for it in own if not it.is_dir()]
