"""Zipping a pack's folder. The same files always give the same bytes."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import find_files, real_path
from farmtale_core.storage.packs.files import files_in, rule_files, script_files
from farmtale_core.storage.zips import entries_to_unpack, is_litter

_LEFT_OUT = re.compile(r".*(\.zip|\.bak[0-9]*|~)", re.IGNORECASE)
"""Zips, such as earlier builds, and backups."""
_UNIX, _PLAIN_FILE = 3, 0o100644


def zipped(folder: Path, carried: list[Path]) -> bytes:
    """Refuses what loading would. `carried` are the packs inside it that it extends."""
    root, entries = real_path(folder), dict[ZipInfo, Path]()
    with reporting(folder):
        for file in find_files(folder, "**/*", stay_inside=True):
            way = file.relative_to(folder)
            if (_LEFT_OUT.fullmatch(file.name) and not file.is_dir()) or any(
                map(is_litter, way.parts)
            ):
                continue
            if file.is_dir():
                if (real := real_path(file)) != root / way and real.is_relative_to(root):
                    cause = "is a link, which a zip cannot hold; put the folder itself here"
                    raise BadInput(cause).at(file)
                continue
            if not (file.is_file() and real_path(file).is_relative_to(root)):
                raise BadInput("is not a file inside its pack").at(file)
            entry = ZipInfo(way.as_posix())  # dated 1980
            entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE << 16
            entry.compress_type, entry.file_size = ZIP_DEFLATED, file.stat().st_size
            entries[entry] = file
        held = set(entries.values())
        for pack in (folder, *(folder / real_path(it).relative_to(root) for it in carried)):
            texts = files_in(pack, "locales/[!.]*/**/*.ftl")
            for file in (*rule_files(pack), *script_files(pack), *texts):
                if file not in held:
                    cause = "is read, but a zip leaves out hidden folders; move it or delete it"
                    raise BadInput(cause).at(file)
        try:
            entries_to_unpack(list(entries))
            with ZipFile(whole := BytesIO(), "w") as archive:
                for entry, file in entries.items():
                    archive.writestr(entry, file.read_bytes())
        except BadInput as error:
            raise error.at(folder) from None
        except UnicodeEncodeError:
            raise BadInput("a file's name is not UTF-8; rename it").at(folder) from None
    return whole.getvalue()
