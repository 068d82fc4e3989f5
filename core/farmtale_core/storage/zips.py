"""Unzipping a pack or a save. Nothing is written until every entry has been judged."""

import os
import re
import shutil
import stat
import unicodedata
import zlib
from io import BufferedReader, FileIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from farmtale_core.schema.errors import BadInput, shown
from farmtale_core.storage.files import reporting

MAX_BYTES, MAX_FILES, MAX_DEPTH = 250_000_000, 5_000, 16
TOO_LARGE = f"a zip may hold {MAX_BYTES:,} bytes when unpacked"
TOO_MANY = f"a zip may hold {MAX_FILES:,} files and folders"
_MAX_INDEX_BYTES = 600 * MAX_FILES
_ENCRYPTED, _MARKED_UTF8 = 1, 1 << 11
_UTF8_SYSTEMS = (3, 19)
"""Unix and macOS. Unmarked names from any other are in a code page, even if they pass for UTF-8."""
_LOCAL_NAMES = (
    "its names are not UTF-8, as when Windows zips Chinese or Japanese ones;"
    " unzip it and use the folder, or zip a pack with `pack build`"
)
_LITTER = re.compile(r"\..*|__macosx|thumbs\.db|desktop\.ini", re.IGNORECASE)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


class _ZipReader(BufferedReader):
    """`zipfile` reads a zip's whole index in one go, which takes long if that lists millions."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > _MAX_INDEX_BYTES:
            raise BadInput(TOO_MANY)
        return super().read(size)


def is_litter(name: str) -> bool:
    """What systems and editors leave in a folder, and no pack reads."""
    return bool(_LITTER.fullmatch(name))


def unzip(pack: Path, folder: Path) -> None:
    try:
        with (
            reporting(pack),
            _ZipReader(FileIO(pack)) as file,
            ZipFile(file, metadata_encoding="utf-8") as archive,  # as macOS writes, unmarked
        ):
            entries = entries_to_unpack(archive.infolist())
            folder.mkdir()
            for path, entry in entries.items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                # No more is read than the size that the entry declares.
                with archive.open(entry) as source, (folder / path).open("xb") as copy:
                    shutil.copyfileobj(source, copy)
    except BadInput as error:
        raise error.at(pack) from None
    except UnicodeDecodeError:
        raise BadInput(_LOCAL_NAMES).at(pack) from None
    except (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error):
        raise BadInput("is not a zip, or is cut short or damaged").at(pack) from None


def entries_to_unpack(listed: list[ZipInfo]) -> dict[PurePosixPath, ZipInfo]:
    """The files, by their paths. Raises `BadInput` for a zip that no pack may be."""
    files, is_file = dict[PurePosixPath, ZipInfo](), dict[str, bool]()
    for entry in listed:
        is_utf8 = entry.flag_bits & _MARKED_UTF8 or entry.create_system in _UTF8_SYSTEMS
        if not (is_utf8 or entry.filename.isascii()):
            raise BadInput(_LOCAL_NAMES)
        name = unicodedata.normalize("NFC", entry.filename).replace("\\", "/")
        path = _path_of(name)
        if name.endswith("/") or not path.parts or any(map(is_litter, path.parts)):
            continue
        if cause := _fault_of(entry):
            raise BadInput(f"{shown(name)} {cause}")
        as_folder = (is_file.setdefault(str(it).lower(), False) for it in path.parents[:-1])
        if any(as_folder) or is_file.get(str(path).lower()) is False:
            raise BadInput(f"{shown(name)} has a name that is both a file's and a folder's")
        if str(path).lower() in is_file:
            raise BadInput(f"{shown(name)} is in it twice, counting any letter case as the same")
        is_file[str(path).lower()], files[path] = True, entry
        if len(is_file) > MAX_FILES:
            raise BadInput(TOO_MANY)
    if sum(it.file_size for it in files.values()) > MAX_BYTES:
        raise BadInput(TOO_LARGE)
    return files


def _path_of(name: str) -> PurePosixPath:
    path = PurePosixPath(name)
    if path.is_absolute() or ":" in name or any(not it.strip(". ") for it in path.parts):
        raise BadInput(f"{shown(name)} leads out of the zip, or would on Windows")
    if os.name == "nt" and any(map(_WINDOWS_DEVICE.fullmatch, path.parts)):
        raise BadInput(f"{shown(name)} is a name that Windows keeps for itself")
    if len(path.parts) > MAX_DEPTH:
        raise BadInput(f"a zip's folders may be {MAX_DEPTH} deep")
    return path


def _fault_of(entry: ZipInfo) -> str | None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "is a link; zip the file itself"
    if entry.flag_bits & _ENCRYPTED:
        return "needs a password; zip it without one"
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way; zip it with Deflate"
    return None
