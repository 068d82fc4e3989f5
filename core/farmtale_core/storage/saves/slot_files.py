"""The names of a slot's files, and telling them from whatever else lies in its folder."""

import os
import re
from codecs import BOM_UTF8
from pathlib import Path

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting

SNAPSHOT, PREVIOUS, THUMBNAIL, LOCK = "snapshot.json", "previous.json", "thumbnail.png", "lock"
MORNINGS = "mornings"
NO_SAVE = "there is no save in this folder"
# Sync services and file managers mark a copy before the name, before the suffix, or after it.
_SEGMENT = re.compile(r"(?!\.).*?journal-([0-9]{4,9})(?![0-9]).*\.jsonl.*", re.IGNORECASE)
_SNAPSHOT = re.compile(r"(?!\.).*?(snapshot|previous).*\.json(?!l).*", re.IGNORECASE)
_SET_ASIDE = re.compile(r".*\.(tmp|damaged-[0-9]+)")
_GIVEN = re.compile(
    r"(snapshot\.json|previous\.json|journal-[0-9]{4,9}\.jsonl|thumbnail\.png|lock)"
    r"(\.tmp|\.damaged-[0-9]+)?"
)
_BEGINNING = re.compile(
    rb'\s*(\{\s*"farmtale_save"|#: \{"pack"|\{"farmtale": [0-9]+, "pack": .*, "rules": )'
)
"""How a snapshot, a segment, or a segment of format 1 begins."""
_BEGINNING_BYTES = 65_536


def segment_path(slot: Path, number: int) -> Path:
    return slot / f"journal-{number:04}.jsonl"


def segment_number(path: Path) -> int | None:
    """The number in the name of a segment, or of a copy of one. None for any other file."""
    match = _SEGMENT.fullmatch(path.name)
    return int(match[1]) if match and not _SET_ASIDE.fullmatch(path.name) else None


def is_snapshot(path: Path) -> bool:
    return bool(_SNAPSHOT.fullmatch(path.name)) and not _SET_ASIDE.fullmatch(path.name)


def is_copy(path: Path) -> bool:
    """Whether its name is not the one that the game gave it."""
    number = segment_number(path)
    given = (SNAPSHOT, PREVIOUS) if number is None else (segment_path(path.parent, number).name,)
    return path.name not in given


def is_own(path: Path) -> bool:
    """Whether the game made it, as opposed to somebody who keeps other things in a slot.

    Under a name that is only like the game's, it must begin as a snapshot or a segment does.
    """
    if _GIVEN.fullmatch(path.name):
        return True
    if not (_SEGMENT.fullmatch(path.name) or _SNAPSHOT.fullmatch(path.name)):
        return False
    try:
        if path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as file:
            return bool(_BEGINNING.match(file.read(_BEGINNING_BYTES).removeprefix(BOM_UTF8)))
    except OSError:
        return False


def segment_numbers(slot: Path) -> list[int]:
    found = ((segment_number(path), path) for path in slot.iterdir())
    return sorted(number for number, path in found if number is not None and not is_copy(path))


def save_files(slot: Path) -> list[Path]:
    """The snapshots and segments, with any copies of them. With none, the folder is no save."""
    with reporting(slot), os.scandir(slot) as found:
        entries = sorted(found, key=lambda entry: entry.name)
    files = [slot / it.name for it in entries if it.is_file() or it.is_symlink()]
    named = (it for it in files if is_snapshot(it) or segment_number(it) is not None)
    return list(filter(is_own, named))


def refuse_links(slot: Path) -> None:
    with reporting(slot), os.scandir(slot) as found:
        if link := next((entry for entry in found if entry.is_symlink()), None):
            raise BadInput("a save may not hold a link").at(link.path)


Stamp = tuple[str, int, int]


def signature(slot: Path) -> list[Stamp]:
    """Changes whenever any program writes play to the slot."""
    with reporting(slot):
        stats = ((path.name, path.lstat()) for path in save_files(slot))
        return [(name, stat.st_size, stat.st_mtime_ns) for name, stat in stats]
