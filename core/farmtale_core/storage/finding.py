"""The one way to find files in folders, which gives the same answer on every system.

- Letter case counts for nothing, and hidden files, such as editors leave, are passed over.
- A linked folder is searched like any other, but only once, and never round in a circle.
- A folder that cannot be read is an error.
"""

import os
from collections import deque
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from farmtale_core.storage.files import reporting


def find_files(folder: Path, pattern: str, *, stay_inside: bool = False) -> list[Path]:
    """What matches, in the order of the paths. `**/` stands for any depth of folders, or none.

    With `stay_inside`, `**/` follows no link that leads out of the folder.
    """
    *steps, name = pattern.split("/")
    folders, bound = [folder], real_path(folder) if stay_inside else None
    for step in steps:
        if step == "**":
            folders = list(_with_subfolders(folders, bound))
        else:
            folders = [it for above in folders for it in _matching(above, step)]
    found = (it for above in folders for it in _matching(above, name))
    return sorted((it for it in found if not it.name.startswith(".")), key=Path.as_posix)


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


def _with_subfolders(tops: list[Path], bound: Path | None) -> Iterator[Path]:
    """Links wait until last, so that a folder goes by its own name if it can."""
    waiting, seen = deque(tops), set[Path]()
    above = {it for top in tops for it in real_path(top).parents}
    while waiting:
        if (real := real_path(folder := waiting.popleft())) in seen:
            continue
        seen.add(real)
        yield folder
        for inner in filter(os.path.isdir, _matching(folder, "*")):
            if (target := real_path(inner)) == real / inner.name:
                waiting.appendleft(inner)
            elif target not in above and (bound is None or target.is_relative_to(bound)):
                waiting.append(inner)
