"""Loading a pack: a folder of TOML, over the pack that it extends, under any overrides.

Nothing in those folders is ever run. The only code loaded is that of the systems which it `needs`.
"""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, get_origin

import attrs

import farmtale_content
from farmtale_core.engine.packs import build_pack, needs_of
from farmtale_core.pack.pack import Pack
from farmtale_core.schema import plain
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput, KeyPath, Problem, shown, unknown
from farmtale_core.schema.keys import fields_of, key_of
from farmtale_core.storage import additions
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.overrides import changed, merged
from farmtale_core.storage.scripts import SUFFIX, read_script
from farmtale_core.storage.toml import depth_of, line_of, read_toml
from farmtale_core.systems.loading import systems_for

BUNDLED = Path(farmtale_content.__file__).parent / "packs"
RULE_FOLDERS = ("levels", "story")
"""A pack's rules are the TOML files at its top and under these."""
MAX_EXTENDS = 16
_MAX_LINES_FOUND = 50


@frozen
class Origin:
    """Where some of a pack's data came from: a file, or whatever gave an override."""

    source: Path | str
    data: dict[str, Any]
    lines: Mapping[KeyPath, int] | None = None
    """Those of its keys, if it is no TOML file."""
    added: tuple[KeyPath, int] | None = None
    """For values added to a list: where the file has them, and the first one's place."""

    def as_written(self, path: KeyPath) -> KeyPath:
        if not self.added:
            return path
        written_at, first = self.added
        inner = path[sum(len(str(key).split(".")) for key in written_at[1:]) :]
        return (*written_at, int(inner[0]) - first, *inner[1:]) if inner else written_at


@frozen
class PackSource:
    """A pack's merged data before it is checked, and where each part came from."""

    folders: tuple[Path, ...]
    """The pack's own folder last, after those it extends and those of the systems it needs."""
    data: dict[str, Any]
    origins: tuple[Origin, ...]

    def overridden(self, overrides: Mapping[str, object], given_by: str = "--set") -> "PackSource":
        data, origins = self.data, list(self.origins)
        tables = {key_of(it) for it in fields_of(Pack) if get_origin(it.type) is dict}
        for table in sorted(tables & {it.partition(".")[0] for it in overrides} - data.keys()):
            data = data | {table: {}}  # one that the pack has no entry in yet
        entries = Counter(tuple(dotted.split(".")[:-1]) for dotted in overrides)
        for (table, name), count in ((it, n) for it, n in entries.items() if len(it) == 2):
            # One key under an unknown id is a slip of the pen, but several describe a new entry.
            if count > 1 and isinstance(data.get(table), dict) and name not in data[table]:
                data = merged(data, {table: {name: {}}})
        for dotted, value in overrides.items():
            try:
                data, path = changed(data, dotted, value)
            except BadInput as error:
                raise error.at(given_by) from None
            origins.append(Origin(given_by, _nested(path, value)))
        return PackSource(self.folders, data, tuple(origins))

    def build(self) -> Pack:
        try:
            return build_pack(self.data)
        except BadInput as error:
            raise BadInput(*self.located(error.problems)) from None

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """Each problem with the file and line that last set its key."""
        found = []
        for index, problem in enumerate(problems):
            origin = max(reversed(self.origins), key=lambda it: depth_of(it.data, problem.path))
            path = problem.path[: depth_of(origin.data, problem.path)]
            source, line = origin.source if path else self.folders[-1], None
            if origin.lines is not None:
                line = origin.lines.get(path[:4]) or origin.lines.get(path[:2])
            elif path and isinstance(source, Path) and index < _MAX_LINES_FOUND:
                line = line_of(source, origin.as_written(path))
            found.append(
                problem if problem.file else attrs.evolve(problem, file=str(source), line=line)
            )
        return found


def load_pack(pack: str | Path = "classic", overrides: Mapping[str, object] | None = None) -> Pack:
    """`pack` is a bundled name or a folder; `overrides` maps dotted paths to values."""
    return read_pack(pack).overridden(overrides or {}, "overrides").build()


def bundled_packs() -> list[str]:
    return [folder.name for folder in find_files(BUNDLED, "*") if folder.is_dir()]


def find_pack(pack: str | Path, beside: Path = Path()) -> Path:
    """A bundled name wins over a folder of that name, which can be given as `./name`."""
    if isinstance(pack, str) and pack in bundled_packs():
        return BUNDLED / pack
    folder = beside / pack
    with reporting(folder):
        if str(pack) and "\0" not in str(pack) and folder.is_dir():
            return folder
    cause = unknown("pack", str(pack), bundled_packs())
    raise BadInput(f"{cause} (it is no bundled name, and there is no folder {str(folder)[:200]})")


def folder_name(folder: Path, beside: Path) -> str:
    """The name by which `find_pack` gets to a pack's folder from another."""
    try:
        way = Path(os.path.relpath(folder.resolve(), beside.resolve())).as_posix()
    except ValueError:  # on Windows, no relative path leads to another drive
        return folder.resolve().as_posix()
    return f"./{way}" if way in bundled_packs() else way


def read_pack(pack: str | Path, beside: Path = Path()) -> PackSource:
    return _read(find_pack(pack, beside), ())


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


def _origin(file: Path) -> Origin:
    if file.suffix.lower() != SUFFIX:
        return Origin(file, read_toml(file))
    script = read_script(file)
    return Origin(file, {"dialogues": script.dialogues}, script.lines)


def _origins(files: list[Path]) -> tuple[Origin, ...]:
    origins, problems = [], list[Problem]()
    for file in files:
        try:
            origins.append(_origin(file))
        except BadInput as error:
            problems += error.problems
    if problems:
        raise BadInput(*problems)
    return tuple(origins)


def _read(folder: Path, extending: tuple[Path, ...]) -> PackSource:
    if not (files := rule_files(folder)):
        raise BadInput("not a pack: it holds no .toml file").at(folder)
    own = PackSource((folder,), {}, _origins([*files, *script_files(folder)]))
    data: dict[str, Any] = {}
    for origin in own.origins:
        rules = {key: it for key, it in origin.data.items() if key != additions.KEY}
        if clash := _clash(data, rules):
            first = next(o.source for o in own.origins if depth_of(o.data, clash) == len(clash))
            raise BadInput(*own.located([Problem(f"is also set in {first}", clash)]))
        data = merged(data, rules)
    parent, removals = data.pop("extend", None), data.pop("remove", [])
    base = PackSource((), {}, ())
    try:
        if parent is None and "calendar" not in data:
            raise BadInput(
                'is neither a whole pack nor an overlay; begin it with extend = "classic"'
            )
        if parent is not None:
            base = _read_parent(parent, folder, (*extending, folder.resolve()))
        below = _without(base.data, removals)
        needs = needs_of(data)
        added = [it for it in systems_for(needs).all if it not in systems_for(needs_of(below)).all]
    except BadInput as error:
        raise BadInput(*own.located(error.problems)) from None
    if needs:
        data["needs"] = sorted({*needs_of(below), *needs})
    assets = [Path(import_module(it.assets).__path__[0]) for it in added if it.assets]
    folders = (*base.folders, *assets, folder)
    data, added_by = _with_additions(merged(below, data), own.origins)
    return PackSource(folders, data, base.origins + added_by + own.origins)


def _with_additions(
    data: dict[str, Any], origins: tuple[Origin, ...]
) -> tuple[dict[str, Any], tuple[Origin, ...]]:
    """Several files may add to one list, and do so in their order."""
    added_by = []
    for origin in origins:
        try:
            for addition in additions.additions_in(origin.data.get(additions.KEY, {})):
                data, path, first = addition.made(data)
                part = _nested(path, dict(enumerate(addition.values, first)))
                added_by.append(Origin(origin.source, part, added=(addition.written_at, first)))
        except BadInput as error:
            raise BadInput(*PackSource((), {}, (origin,)).located(error.problems)) from None
    return data, tuple(added_by)


def _nested(path: KeyPath, value: Any) -> Any:
    for key in reversed(path):
        value = {key: value}
    return value


def _read_parent(name: object, folder: Path, extending: tuple[Path, ...]) -> PackSource:
    try:
        parent = find_pack(plain.read(name, str), folder)
        if parent.resolve() in extending:
            raise BadInput(f"packs extend each other in a circle, through {shown(name)}")
        if len(extending) >= MAX_EXTENDS:
            raise BadInput(f"packs may extend each other {MAX_EXTENDS} deep")
    except BadInput as error:
        raise error.under("extend") from None
    return _read(parent, extending)


def _without(data: dict[str, Any], removals: object) -> dict[str, Any]:
    try:
        for dotted in plain.read(removals, tuple[str, ...]):
            data, _ = changed(data, dotted, None)
    except BadInput as error:
        raise BadInput(Problem(str(error), ("remove",))) from None
    return data


def _clash(one: dict[str, Any], other: dict[str, Any]) -> KeyPath:
    """A key that both tables give a value to, if any."""
    for key, value in other.items():
        if key not in one:
            continue
        if not (isinstance(value, dict) and isinstance(one[key], dict)):
            return (key,)
        if inner := _clash(one[key], value):
            return (key, *inner)
    return ()
