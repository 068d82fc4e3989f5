"""The one way to find files in folders, which gives the same answer on every system.

- Letter case counts for nothing, and hidden files, such as editors leave, are passed over.
- A linked folder is searched like any other, but only once, and never round in a circle.
- A folder that cannot be read is an error, and so is a link to nothing, which may stand for one.
"""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting


def find_files(
    folder: Path, pattern: str, *, stay_inside: bool = False, strict: bool = True
) -> list[Path]:
    """What matches, in the order of the paths. `**/` stands for any depth of folders, or none.

    With `stay_inside`, `**/` follows no link that leads out of the folder. Unless `strict`, it
    passes over what cannot be read.
    """
    *steps, name = pattern.split("/")
    folders, bound = [folder], real_path(folder) if stay_inside else None
    for step in steps:
        if step == "**":
            folders = list(_with_subfolders(folders, bound, strict))
        else:
            folders = [it for above in folders for it in _matching(above, step)]
    found = (it for above in folders for it in _matching(above, name))
    return sorted((it for it in found if not it.name.startswith(".")), key=Path.as_posix)


def companion(file: Path, suffix: str) -> Path:
    """The file of the same name with this suffix, in whatever letter case it is there."""
    usual = file.with_suffix(suffix)
    with suppress(OSError, ValueError):
        if not os.path.lexists(usual):
            folder = file.parent.absolute()
            names = _by_lower_case(folder, folder.stat().st_mtime_ns)
            # Where two files differ only in case, each has its own companion.
            rivals = {Path(it).stem for it in names.get(file.name.lower(), ())} - {file.stem}
            spelt = map(file.with_name, names.get(usual.name.lower(), ()))
            return next((it for it in spelt if it.stem not in rivals), usual)
    return usual


@lru_cache(maxsize=1)
def _by_lower_case(folder: Path, changed_ns: int) -> dict[str, list[str]]:
    """Remembered, or a folder of many files would be listed for each of them."""
    names: dict[str, list[str]] = {}
    for name in sorted(os.listdir(folder)):  # noqa: PTH208
        names.setdefault(name.lower(), []).append(name)
    return names


def holds_anything(folder: Path) -> bool:
    """Hidden files count."""
    return bool(_matching(folder, "*"))


def real_path(path: Path) -> Path:
    """Unlike `Path.resolve`, it does not raise on links that go round in a circle."""
    return Path(os.path.realpath(path))


def _matching(folder: Path, pattern: str) -> list[Path]:
    with reporting(folder):
        names = sorted(os.listdir(folder)) if folder.is_dir() else []  # noqa: PTH208
    return [folder / name for name in names if fnmatchcase(name.lower(), pattern.lower())]


def _with_subfolders(tops: list[Path], bound: Path | None, strict: bool) -> Iterator[Path]:
    """Links wait until last, so that a folder goes by its own name if it can."""
    waiting, seen = deque(tops), set[Path]()
    above = {it for top in tops for it in real_path(top).parents}
    while waiting:
        if (real := real_path(folder := waiting.popleft())) in seen:
            continue
        seen.add(real)
        try:
            inside = _matching(folder, "*")
        except BadInput:
            if strict:
                raise
            continue
        yield folder
        for inner in inside:
            if not os.path.isdir(inner):  # noqa: PTH112 (Path.is_dir may raise)
                if strict:
                    _refuse_link_to_nothing(inner, bound)
            elif (target := real_path(inner)) == real / inner.name:
                waiting.appendleft(inner)
            elif target not in above and (bound is None or target.is_relative_to(bound)):
                waiting.append(inner)


def _refuse_link_to_nothing(path: Path, bound: Path | None) -> None:
    if path.name.startswith(".") or not os.path.islink(path):  # noqa: PTH114
        return
    if not os.path.lexists(target := real_path(path)) and target.is_relative_to(bound or target):
        cause = f"is a link to {path.readlink()}, which is not there; mend the link or remove it"
        raise BadInput(cause).at(path)
