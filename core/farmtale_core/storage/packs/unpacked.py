"""A zipped pack is unpacked once in a program's run, so all that reads packs sees only folders."""

import atexit
from pathlib import Path

from farmtale_core.schema.errors import BadInput, stands_for
from farmtale_core.storage.files import reporting
from farmtale_core.storage.packs.files import unwrapped
from farmtale_core.storage.packs.lookup import stem_of

_folders: dict[tuple[Path, int, int], Path] = {}
"""By the zip's real path, its size and when it was changed."""
_unpacked: list[Path] = []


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

    from farmtale_core.storage.zips import unzip

    if any(map(pack.resolve().is_relative_to, _unpacked)):  # the limits would multiply
        raise BadInput("is a zip inside a zip; put it beside the other, or unzip it").at(pack)
    scratch = Path(tempfile.mkdtemp(prefix="farmtale-")).resolve()
    folder = scratch / (stem_of(pack).strip(". ") or "pack")
    try:
        unzip(pack, folder)
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    _unpacked.append(folder)
    stands_for(folder, pack)
    return unwrapped(folder)
