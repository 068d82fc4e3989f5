"""The snapshots in `mornings/`. Each is named by its place in the journal and never changes, so
a sync service has nothing to choose between, and neither does it depend on any pack to open."""

import gzip
import os
import re
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from farmtale_core.storage.files import reporting
from farmtale_core.storage.saves import format as fmt


class Occasion(StrEnum):
    BEGAN = auto()
    MORNING = auto()
    SAVED = auto()
    """The player chose Save, or left the game."""
    BEFORE_CHANGE = auto()
    """The rules changed next. The commands up to its place may be in the journal alone."""
    REPLAYED = auto()
    """From a journal of format 1 whose rules are not to be had, so it may not be as it was."""


_PLACE = rf"({fmt.SITTING.pattern})-([0-9]{{1,18}})(?:\.([1-9][0-9]{{0,8}}))?"
_NAME = re.compile(rf"{_PLACE}-({'|'.join(Occasion)})\.json\.gz")
_OCCASIONS = {it.value: it for it in Occasion}


class Kept(NamedTuple):
    """They sort in the order of play."""

    segment: int
    sitting: str
    offset: int
    nth: int
    """Orders the mornings that one write of a journal of format 1 holds; otherwise 0."""
    occasion: Occasion
    folder: Path
    name: str

    @property
    def path(self) -> Path:
        return self.folder / self.name


def kept_name(sitting: str, offset: int, occasion: Occasion, nth: int = 0) -> str:
    place = f"{offset}.{nth}" if nth else offset
    return f"{sitting}-{place}-{occasion}.json.gz"


def packed(encoded: bytes) -> bytes:
    return gzip.compress(encoded, 6, mtime=0)


def kept_in(folder: Path) -> list[Kept]:
    """In no order."""
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir may raise)
        return []
    with reporting(folder), os.scandir(folder) as entries:
        found = [_NAME.fullmatch(it.name) for it in entries if it.is_file(follow_symlinks=False)]
    return [
        Kept(fmt.segment_of(sitting), sitting, int(offset), int(nth), _OCCASIONS[why], folder, name)
        for name, sitting, offset, nth, why in ((it[0], *it.groups("0")) for it in found if it)
    ]
