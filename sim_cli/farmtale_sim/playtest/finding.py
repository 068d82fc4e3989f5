"""Finding the players: each log is one, and so is each save."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import companion, find_files, real_path
from farmtale_core.storage.saves import slot_files
from farmtale_sim.terminal.saves import find_save


def find_players(paths: Iterable[Path]) -> list[Path]:
    """The logs and the saves' folders, each once however often it is named."""
    found: dict[str, Path] = {}
    for path in map(find_save, paths):
        with reporting(path):
            path.stat()
            players = list(_within(path)) if path.is_dir() else [_named_by(path)]
        if not players:
            raise BadInput("no logs (.jsonl) or saves in this folder").at(path)
        for player in players:
            found.setdefault(str(real_path(player)), player)
    return list(found.values())


def _named_by(file: Path) -> Path:
    if file.suffix.lower() == ".baseline":
        return companion(file, ".jsonl")
    return file.parent if _is_of_a_save(file) else file


def _within(folder: Path) -> Iterator[Path]:
    """Hidden folders hold deleted saves and those not yet written whole."""
    for file in find_files(folder, "**/*.json*"):
        if any(part.startswith(".") for part in file.relative_to(folder).parts):
            continue
        if _is_of_a_save(file):
            yield file.parent
        elif file.suffix.lower() == ".jsonl":
            yield file


def _is_of_a_save(file: Path) -> bool:
    """A journal that was sent without its snapshot is read as the log that it is."""
    has_snapshot = any(
        (file.parent / it).exists() for it in (slot_files.SNAPSHOT, slot_files.PREVIOUS)
    )
    return has_snapshot and slot_files.is_own(file)
