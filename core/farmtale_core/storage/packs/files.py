"""The files in a pack's folder."""

from pathlib import Path

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.scripts import SUFFIX

PACK_FILE = "pack.toml"
RULE_FOLDERS = ("levels", "story")
"""A pack's rules are the TOML files at its top and under these."""


def files_in(folder: Path, pattern: str) -> list[Path]:
    """A pack's files in name order, but for hidden ones. None may lead outside the pack."""
    with reporting(folder):
        root, found = folder.resolve(), find_files(folder, pattern, stay_inside=True)
        for file in found:
            if not (file.is_file() and file.resolve().is_relative_to(root)):
                raise BadInput("is not a file inside its pack").at(file)
    return found


def rule_files(folder: Path) -> list[Path]:
    patterns = ["*.toml", *(f"{name}/**/*.toml" for name in RULE_FOLDERS)]
    return [file for pattern in patterns for file in files_in(folder, pattern)]


def script_files(folder: Path) -> list[Path]:
    return files_in(folder, f"story/**/*{SUFFIX}")


def has_pack_file(folder: Path) -> bool:
    return bool(find_files(folder, PACK_FILE))


def unwrapped(folder: Path) -> Path:
    """The pack inside the folder, or the two, that zipping and unzipping put round it."""
    inner = folder
    for _ in range(3):
        if rule_files(inner):
            return inner
        inside = [it for it in find_files(inner, "*") if it.is_dir() and it.name != "__MACOSX"]
        if len(inside) > 1:  # as beside a folder of screenshots
            inside = list(filter(has_pack_file, inside))
        if len(inside) != 1:
            break
        inner = inside[0]
    return folder
