"""A zipped pack is unpacked once in a program's run, so all that reads packs sees only folders."""

import atexit
from pathlib import Path

import attrs

from farmtale_core.schema.errors import BadInput, Problem
from farmtale_core.storage.files import reporting
from farmtale_core.storage.packs.files import unwrapped
from farmtale_core.storage.packs.places import stem_of

_folders: dict[tuple[Path, int, int], Path] = {}
"""By the zip's real path, its size and when it was changed."""
_zips: dict[str, str] = {}
"""As they were given, by the folder that each was unpacked to."""


def folder_of(pack: Path) -> Path:
    """Where the files of a pack's folder or zip can be read."""
    with reporting(pack):
        if pack.is_dir():
            return pack
        key = pack.resolve(), (stat := pack.stat()).st_size, stat.st_mtime_ns
        if key not in _folders or not _folders[key].is_dir():
            _folders[key] = _unpack(pack)
    return _folders[key]


def _unpack(pack: Path) -> Path:
    import shutil
    import tempfile

    from farmtale_core.storage.packs.zips import unzip

    scratch = Path(tempfile.mkdtemp(prefix="farmtale-")).resolve()
    folder = scratch / (stem_of(pack).strip(". ") or "pack")
    try:
        unzip(pack, folder)
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    _zips[str(folder)] = str(pack)
    return unwrapped(folder)


def as_given(text: str) -> str:
    """With any unpacked file named as its user knows it: `berries.zip/pack.toml`."""
    for folder, pack in _zips.items():
        text = text.replace(folder, pack)
    return text


def problem_as_given(problem: Problem) -> Problem:
    file = problem.file and as_given(problem.file)
    return attrs.evolve(problem, cause=as_given(problem.cause), file=file)


def error_as_given(error: BadInput) -> BadInput:
    return BadInput(*map(problem_as_given, error.problems))
