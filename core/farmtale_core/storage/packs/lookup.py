"""From a pack's name to its folder or zip, and back."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import farmtale_content
from farmtale_core.schema.errors import BadInput, unknown
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import find_files, real_path
from farmtale_core.storage.packs.files import unwrapped
from farmtale_core.storage.packs.names import (
    GivenPacks,
    PackNames,
    each_name,
    pack_names,
    read_names,
)

BUNDLED = Path(farmtale_content.__file__).parent / "packs"


def bundled_packs() -> list[str]:
    return [folder.name for folder in find_files(BUNDLED, "*") if folder.is_dir()]


def mods_folder() -> Path:
    from farmtale_core.storage.home import home  # a bundled pack is loaded without it

    return home() / "mods"


def packs_in(folder: Path) -> list[Path]:
    """The folders and zips that lie straight in it."""
    found = (it for it in find_files(folder, "*") if it.name != "__MACOSX")
    return [it for it in found if it.suffix.lower() == ".zip" or os.path.isdir(it)]  # noqa: PTH112


def installed_as(pack: Path) -> str | None:
    """The name in the mods folder of that very pack, or of a wrapping or link that leads to it."""
    real = real_path(pack)
    for file in readable_packs_in(mods_folder()):
        with suppress(BadInput):
            if real == (top := real_path(file)) or (
                real.is_relative_to(top) and real == real_path(unwrapped(file))
            ):
                return file.name
    return None


def stem_of(pack: str | Path) -> str:
    """What a pack's folder and its zip are both called."""
    name = PureWindowsPath(pack).name
    return name[:-4] if name.lower().endswith(".zip") else name


def find_pack(pack: str | Path, beside: Path = Path()) -> Path:
    """A bundled name wins over a folder of that name, which can be given as `./name`.

    A bare name that is not there is looked for in the mods folder.
    """
    if isinstance(pack, str) and pack in bundled_packs():
        return BUNDLED / pack
    path = beside / pack
    with reporting(path):
        if str(pack) and "\0" not in str(pack):
            if path.is_dir() or (path.suffix.lower() == ".zip" and path.is_file()):
                return path
            if path.is_file():
                raise BadInput(f"{path} is no pack: give its folder, or a .zip")
    if pack == path.name and (mod := _namesake(pack, readable_packs_in(mods_folder()))):
        return mod
    cause = unknown("pack", str(pack), bundled_packs())
    kind = "file" if path.suffix.lower() == ".zip" else "folder"
    absent = f"there is no {kind} {str(path)[:200]}"
    mods = ", nor one in the mods folder" if beside != Path() or pack == path.name else ""
    raise BadInput(f"{cause} (it is no bundled name, and {absent}{mods})")


def find_named_in_file(pack: str, beside: Path, *others: Sequence[Path]) -> Path:
    """For a name in a file, which may have come from another computer, or been zipped since.

    Failing that path, it is the pack of the same name among each of the `others`, at the path's
    end, in `beside`, or in the mods folder.
    """
    if pack in bundled_packs():
        return BUNDLED / pack
    with suppress(BadInput):
        if pack:
            return find_pack(path_from(beside, pack))
    for among in others:
        if found_again := _namesake(pack, among):
            return found_again
    for folder in (Path(os.path.normpath(beside / pack)).parent, beside, mods_folder()):
        if found_again := _namesake(pack, readable_packs_in(folder)):
            return found_again
    return find_pack(pack, beside)


def path_from(place: Path, way: str) -> Path:
    """From a zip, `..` leads out as it does from a folder."""
    return Path(os.path.normpath(place / way)) if os.path.isfile(place) else place / way  # noqa: PTH113


def find_packs(packs: GivenPacks, beside: Path | None = None) -> tuple[Path, ...]:
    """Those that the user gave, or those named by a file in the folder `beside`."""
    if not (names := [packs] if isinstance(packs, str | Path) else packs):
        raise BadInput("expected a pack, not an empty list")
    return tuple(
        find_pack(it) if beside is None else find_named_in_file(str(it), beside) for it in names
    )


def find_extended(extend: object, pack: Path, others: Sequence[Path] = ()) -> tuple[Path, ...]:
    """Those that a pack's `extend` names. One that has moved may also lie beside the pack."""
    siblings = [] if pack.parent == BUNDLED else readable_packs_in(pack.absolute().parent)
    near = [[it for it in some if it.absolute() != pack.absolute()] for some in (others, siblings)]
    return tuple(find_named_in_file(name, pack, *near) for name in each_name(read_names(extend)))


def readable_packs_in(folder: Path) -> list[Path]:
    with suppress(BadInput):
        return packs_in(folder)
    return []


def _namesake(pack: str | Path, among: Sequence[Path]) -> Path | None:
    """Find a pack by its file name, then by its stem, then as the only `NAME-1.2` or `NAME (1)`."""
    if not (stem := stem_of(pack).casefold()):
        return None
    alike = [it for it in among if stem_of(it).casefold() == stem]
    if not alike:
        versioned = re.escape(stem) + r"([-_ ](v\d+|v?\d+(\.\d+)+))?( ?\(\d+\))?"
        alike = [it for it in among if re.fullmatch(versioned, stem_of(it).casefold())]
        alike = alike if len({it.resolve() for it in alike}) == 1 else []
    found = min(alike, key=lambda it: it.name != Path(pack).name, default=None)
    return unwrapped(found) if found else None


def folder_name(folder: Path, beside: Path) -> str:
    """The path by which `find_pack` gets to a pack's folder or zip from another folder."""
    try:
        way = Path(os.path.relpath(folder.resolve(), beside.resolve())).as_posix()
    except ValueError:  # on Windows, no relative path leads to another drive
        return folder.resolve().as_posix()
    return f"./{way}" if way in bundled_packs() else way


def relative_names(folder: Path, packs: Iterable[Path]) -> PackNames:
    """What a file in the folder calls the packs, so as to find them even if all have moved."""

    def name(pack: Path) -> str:
        if (real := pack.resolve()).parent == BUNDLED.resolve():
            return real.name
        if installed := installed_as(pack):
            with suppress(BadInput):
                if find_named_in_file(installed, folder).resolve() == real:
                    return installed
        return folder_name(real, folder)

    return pack_names([name(it) for it in packs])


def option_names(packs: Iterable[Path]) -> PackNames:
    """As `--pack` takes them, from any working folder."""
    return pack_names([it.name if it.parent == BUNDLED else it.resolve() for it in packs])
