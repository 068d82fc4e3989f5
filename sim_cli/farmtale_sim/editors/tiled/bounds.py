"""Which files a Tiled file may refer to. Import copies their pixels, so not just any."""

import os
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import attrs

from farmtale_core import BadInput
from farmtale_core.storage.finding import find_files, real_path
from farmtale_sim.editors.files import locate

MAX_CLIMB = 2
"""Folders above a file without a project: enough for `data/maps/` to reach `images/`."""
_REMEDY = "--root names a folder to allow"


@attrs.frozen
class Bounds:
    root: Path
    guessed: bool = False
    """Nothing says where the project is, so nothing vouches for an absolute path."""

    def locate(self, reference: str, folder: Path) -> Path:
        # Windows' rules know the absolute paths of every system.
        if self.guessed and PureWindowsPath(reference).anchor:
            raise BadInput(f"{reference[:80]!r} is an absolute path; {_REMEDY}")
        path = locate(reference, folder, None)
        if not path.is_relative_to(self.root):
            leaves = "climbs out of" if self.guessed else "leaves the project root,"
            raise BadInput(f"{reference[:80]!r} {leaves} {self.root}; {_REMEDY}")
        return path


def project_of(file: Path, root: Path | None) -> Path | None:
    """The nearest Tiled project upward, but none outside a root that was given."""
    folder = real_path(file.parent)
    for it in (folder, *folder.parents):
        if root and not it.is_relative_to(real_path(root)):
            break
        with suppress(BadInput):  # the folders above may be closed to this user
            if found := find_files(it, "*.tiled-project"):
                return found[0]
    return None


def bounds_of(file: Path, root: Path | None, project: Path | None) -> Bounds:
    """The root given, or the Tiled project's folder, or else the file's surroundings."""
    if root:
        return Bounds(real_path(root))
    if project:
        return Bounds(project.parent)
    folder = real_path(file.parent)
    # A file that lies high up must not open the whole disk, or other people's homes.
    too_wide = {Path(folder.anchor), *real_path(Path(os.path.expanduser("~"))).parents}  # noqa: PTH111
    near = [folder, *(it for it in folder.parents[:MAX_CLIMB] if it not in too_wide)]
    return Bounds(near[-1], guessed=True)
