"""The folder that an import goes to, which may hold an earlier import and a designer's own work.

A list of what import wrote tells the two apart, so that importing again loses nothing.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Problem
from farmtale_core.storage.files import parse_json, read_text, reporting
from farmtale_core.storage.finding import holds_anything
from farmtale_core.storage.output import Output, backup_name
from farmtale_core.storage.packs import (
    files_in,
    find_extended,
    option_names,
    read_pack,
    rule_files,
    write_names,
)
from farmtale_core.storage.toml import line_of, read_toml
from farmtale_core.storage.toml_editing import edited
from farmtale_sim.editors.files import is_file, read_bytes

LEDGER = Path("imported.json")
PACK_FILE = Path("pack.toml")
Files = dict[Path, bytes]
"""By their paths within the pack."""


def check_folder(out: Path, overwrite: bool) -> None:
    with reporting(out):
        if out.exists() and not out.is_dir():
            raise BadInput("is not a folder").at(out)
        if holds_anything(out) and not overwrite:
            if is_file(out / LEDGER):
                raise BadInput("holds an earlier import; --force replaces it").at(out)
            cause = "is not empty; give a new folder, or --force to add the level to what is there"
            raise BadInput(cause).at(out)


def write_pack(out: Path, files_for: Callable[[Path], Files], blamed: Path) -> list[str]:
    """Writes nothing unless the folder will load. Returns a note for each file that it set aside.

    `files_for` takes a folder, as a pack names the one that it extends by the way there.
    """
    files, earlier = files_for(out), earlier_files(out)
    for path in files:
        Output(force=True, within=out).check(out / path)
    dropped = [path for path in earlier if path not in files]
    held = (file.relative_to(out) for file in rule_files(out))
    with trying_out(
        out, files_for, [path for path in held if path not in dropped], blamed
    ) as trial:
        read_pack(trial).build()
    spared = dict(_worth_keeping(out, files, earlier))
    # Of the files without the designer's comments, so that the next import keeps those too.
    digests = {path.as_posix(): _digest(data) for path, data in files.items()}
    for path in [it for it in spared if it in files and it.suffix == ".toml"]:
        with suppress(BadInput):
            old = read_text(out / path)
            files[path] = edited(old, files[path].decode()).encode()
            if files[path] == old.encode():
                del spared[path]
    copies = {path: backup_name(out / path) for path in spared}
    files[LEDGER] = f"{json.dumps(digests, indent=1)}\n".encode()
    with Output(force=True, within=out) as output:
        for path, copy in copies.items():
            output.write(copy, read_bytes(out / path))
        for path, data in files.items():
            output.write(out / path, data)
        for path in dropped:
            output.remove(out / path)
    return [
        f"{out / path} {why}; it is kept as {copies[path].name}" for path, why in spared.items()
    ]


def _digest(data: bytes) -> str:
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]  # git may change line endings


def earlier_files(out: Path) -> dict[Path, object]:
    """The files of the last import that are still in the folder, with their digests then."""
    try:
        listed = parse_json(read_text(out / LEDGER))
    except BadInput:
        return {}  # then every file counts as the designer's
    patterns = "*.toml", "levels/*.toml", "art/*.toml", "art/*.png", "locales/*/imported.ftl"
    held = (file.relative_to(out) for pattern in patterns for file in files_in(out, pattern))
    return {path: listed[path.as_posix()] for path in held if path.as_posix() in listed}


def _worth_keeping(
    out: Path, files: Files, earlier: dict[Path, object]
) -> Iterator[tuple[Path, str]]:
    for path in earlier | files:
        if path not in files:
            yield path, "is from a map that was not given this time, and is taken out"
        elif is_file(out / path):
            if _digest(read_bytes(out / path)) not in (earlier.get(path), _digest(files[path])):
                yield path, "was not as import left it, and is changed"


@contextmanager
def trying_out(
    out: Path, files_for: Callable[[Path], Files], staying: list[Path], blamed: Path
) -> Iterator[Path]:
    """A folder elsewhere with those files and these of the designer's, who is told of faults."""
    with TemporaryDirectory() as name:
        files = files_for(trial := Path(name))
        staying = [path for path in staying if path not in files]
        files |= {path: _movable(out, path) for path in staying}
        with Output(within=trial) as output:
            for path, data in files.items():
                output.write(trial / path, data)
        theirs = {str(trial / path): str(out / path) for path in staying}

        def placed(fault: Problem) -> Problem:
            fault = attrs.evolve(fault, cause=fault.cause.replace(name, str(out)))
            if fault.file in theirs:
                return attrs.evolve(fault, file=theirs[fault.file])
            if fault.file == "--set":
                return fault
            return attrs.evolve(fault, file=str(blamed), line=None)

        try:
            yield trial
        except BadInput as error:
            raise BadInput(*map(placed, error.problems)) from None


def _movable(out: Path, path: Path) -> bytes:
    """A file of rules, line for line, but with an `extend` that is right from any folder."""
    lines, parent = read_bytes(out / path).split(b"\n"), read_toml(out / path).get("extend")
    if parent and (line := line_of(out / path, ("extend",))):
        end = line_of(out / path, ("extend", len(parent) - 1)) if isinstance(parent, list) else line
        end = end or line
        while isinstance(parent, list) and not lines[end - 1].split(b"#")[0].strip().endswith(b"]"):
            end += 1
        names = json.dumps(
            write_names(option_names(find_extended(parent, out))), ensure_ascii=False
        )
        lines[line - 1 : end] = [f"extend = {names}".encode(), *[b""] * (end - line)]
    return b"\n".join(lines)
