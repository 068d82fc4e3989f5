"""Writing the site into a folder, which may hold an earlier build and the user's own files."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from farmtale_core import BadInput
from farmtale_core.storage.files import parse_json, read_text, reporting
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.output import Output, marked_with
from farmtale_web.building.bundles import Files

RECORD, MARK = "farmtale-site.json", "farmtale_site"
"""A file that lists what the build wrote, with a hash of each."""


def write_site(files: Files, folder: Path) -> None:
    """Only what an earlier build wrote, and nobody has changed since, is replaced or removed."""
    hashes = {name: sha256(content).hexdigest() for name, content in files.items()}
    earlier = _record_in(folder)

    def is_ours(path: Path) -> bool:
        name = path.relative_to(folder.resolve()).as_posix()
        if name == RECORD:
            return marked_with(MARK)(path)
        return sha256(path.read_bytes()).hexdigest() in (earlier.get(name), hashes.get(name))

    with reporting(folder):
        outdated = earlier.keys() - files.keys()
        there = find_files(folder, "**/*", stay_inside=True, strict=False) if outdated else []
        old = [it for it in there if it.relative_to(folder).as_posix() in outdated and it.is_file()]
        old = [it for it in old if not it.is_symlink() and is_ours(it.resolve())]
    with Output(ours=is_ours, within=folder) as output:
        for name, content in files.items():
            output.write(folder / name, content)
        output.write(folder / RECORD, json.dumps({MARK: 1, "files": hashes}, indent=1))
        for path in old:
            output.remove(path)
    for emptied in {it.parent for it in old} - {folder}:
        with suppress(OSError):
            emptied.rmdir()


def _record_in(folder: Path) -> dict[str, str]:
    with suppress(BadInput):
        if isinstance(files := parse_json(read_text(folder / RECORD)).get("files"), dict):
            return files
    return {}
