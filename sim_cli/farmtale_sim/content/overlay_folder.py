"""The folder that `pack import` or `tune` writes to, which may be a pack of the designer's own.

Their keys stay, and so does what the pack extends. A ledger lists the keys that each command set,
so that the next run can take back its own, and only those.
"""

import json
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import attrs
import tomli_w

from farmtale_core import BadInput
from farmtale_core.api.data import plain, value_at
from farmtale_core.storage.files import parse_json, read_text, reporting
from farmtale_core.storage.finding import holds_anything, real_path
from farmtale_core.storage.output import Output, backup_name
from farmtale_core.storage.overlays import Table, difference
from farmtale_core.storage.packs import (
    BUNDLED,
    PACK_FILE,
    PackNames,
    PackSource,
    find_extended,
    joined,
    option_names,
    read_pack,
    relative_names,
    rule_files,
    write_names,
)
from farmtale_core.storage.toml import depth_of, read_toml
from farmtale_core.storage.toml_editing import edited, keeps_comments

LEDGER = "generated.json"
Key = tuple[str, ...]


@attrs.frozen
class Written:
    file: Path
    notes: list[str]
    mixed: bool
    """The folder also has rules that this run did not write."""


def check_folder(base: PackSource, out: Path, force: bool) -> None:
    with reporting(out):
        if out.resolve() in [folder.resolve() for folder in base.folders[:-1]]:
            raise BadInput("is a pack that the overlay extends; choose another --out").at(out)
        if out.resolve().is_relative_to(BUNDLED.resolve()):
            raise BadInput("is among the bundled packs; choose another --out").at(out)
        if holds_anything(out) and not force:
            cause = "already exists; choose another --out, or pass --force to add to what is there"
            raise BadInput(cause).at(out)
    Output(force=force).check(out / PACK_FILE)


def extended_by(out: Path) -> PackNames | None:
    """What a pack in the folder extends, as `--pack` would name it; a whole pack's own folder."""
    tables = [read_toml(file) for file in rule_files(out)]
    if extend := next((it["extend"] for it in tables if "extend" in it), None):
        return relative_names(Path(), find_extended(extend, out))
    return relative_names(Path(), [out]) if any("calendar" in it for it in tables) else None


def write_rules(base: PackSource, wanted: Table, out: Path, command: str, force: bool) -> Written:
    """Sets in `out` what differs between the base's folder and `wanted`, if it then loads."""
    check_folder(base, out, force)
    below, ledger = [it.resolve() for it in base.packs], _read_ledger(out)
    rules, held = difference(read_pack(below).data, wanted), _RuleFiles(out)
    if out.resolve() not in below:
        held.take_back(ledger.get(command, {}))
        ledger[command] = {}
    mixed, notes = any(held.tables.values()), list[str]()
    if not (held.holder(("extend",)) or held.holder(("calendar",))):
        rules = {"extend": write_names(relative_names(out, below))} | rules
    elif out.resolve() not in below:
        if [it.resolve() for it in held.parents()] != below:
            notes.append(
                f"{out} does not extend {joined(relative_names(Path(), below))}, and is left so"
            )
    held.add(rules)
    held.try_out()
    if out.resolve() not in below:
        ledger[command] = rules
    with Output(force=True, within=out) as output:
        for file, text in held.changed():
            if file.exists() and _toml(read_toml(file)) != (old := read_text(file)):
                if not keeps_comments(old, text := edited(old, text)):
                    output.write(copy := backup_name(file), file.read_bytes())
                    notes.append(f"{file} may have lost a comment; {copy.name} has it as it was")
            output.write(file, text)
        if ledger:
            output.write(out / LEDGER, json.dumps(ledger, indent=1, default=str) + "\n")
    return Written(held.main, notes, mixed)


class _RuleFiles:
    """A pack's rules file by file, as a key may be set in only one."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._read = folder, {file: read_toml(file) for file in rule_files(folder)}
        named = (it for it in self._read if it.parent == folder and it.name.lower() == PACK_FILE)
        self.main = next(named, folder / PACK_FILE)
        self.tables: dict[Path, Table] = {self.main: {}} | deepcopy(self._read)

    def holder(self, key: Key) -> Table | None:
        return next((it for it in self.tables.values() if depth_of(it, key) == len(key)), None)

    def parents(self) -> tuple[Path, ...]:
        table = self.holder(("extend",))
        return find_extended(table["extend"], real_path(self.folder)) if table else ()

    def take_back(self, rules: Table) -> None:
        """A key that was edited since is the designer's."""
        for key, value in _values(rules):
            if key == ("remove",) and isinstance(value, list):
                self._set_removals([it for it in self._removals() if it not in value])
            elif (
                key != ("extend",) and (table := self.holder(key)) and value_at(table, key) == value
            ):
                _delete(table, key)
        if [it for it in self.tables.values() if it] == [{"extend": rules.get("extend")}]:
            for table in self.tables.values():
                table.clear()

    def add(self, rules: Table) -> None:
        values = dict(_values(rules))
        removals = values.pop(("remove",), [])
        if ("extend",) in values:
            self._set(("extend",), values.pop(("extend",)))
        below = read_pack(parents).data if removals and (parents := self.parents()) else {}
        for dotted in removals:
            while table := self.holder(key := tuple(dotted.split("."))):
                _delete(table, key)
            covered = any(f"{dotted}.".startswith(f"{it}.") for it in self._removals())
            if depth_of(below, key) == len(key) and not covered:
                self._set_removals([*self._removals(), dotted])
        for key, value in values.items():
            if value != {} or not self.holder(key):
                self._set(key, value)

    def changed(self) -> Iterator[tuple[Path, str]]:
        for file, table in self.tables.items():
            if table != self._read.get(file, {}):
                yield file, _toml(table)

    def try_out(self) -> None:
        with reporting(self.folder), TemporaryDirectory() as scratch:
            with Output(within=Path(scratch)) as output:
                for file, table in self.tables.items():
                    parents = write_names(option_names(self.parents()))
                    moved = table | {"extend": parents} if "extend" in table else table
                    output.write(scratch / file.relative_to(self.folder), _toml(moved))
            try:
                read_pack(Path(scratch)).build()
            except BadInput as error:
                fault = attrs.evolve(error.problems[0], line=None)
                cause = str(fault).replace(scratch, str(self.folder))
                raise BadInput(f"the overlay would not load: {cause}") from None

    def _set(self, key: Key, value: Any) -> None:
        table = self.holder(key) or self.tables[self.main]
        for name in key[:-1]:
            if not isinstance(table := table.setdefault(name, {}), dict):
                raise BadInput("expected a table").under(*key[:-1]).at(self.folder)
        table[key[-1]] = deepcopy(value)

    def _removals(self) -> list[str]:
        try:
            return [
                *plain.read((self.holder(("remove",)) or {}).get("remove", []), tuple[str, ...])
            ]
        except BadInput as error:
            raise error.under("remove").at(self.folder) from None

    def _set_removals(self, removals: list[str]) -> None:
        if removals:
            self._set(("remove",), removals)
        elif table := self.holder(("remove",)):
            del table["remove"]


def _read_ledger(out: Path) -> dict[str, Table]:
    if not (file := out / LEDGER).exists():
        return {}
    try:
        return plain.read(parse_json(read_text(file)), dict[str, Table])
    except BadInput:
        raise BadInput("is not a list of generated keys; rename or delete it").at(file) from None


def _values(table: Table, at: Key = ()) -> Iterator[tuple[Key, Any]]:
    for name, value in table.items():
        if isinstance(value, dict) and value:
            yield from _values(value, (*at, name))
        else:
            yield (*at, name), value


def _delete(table: Table, key: Key) -> None:
    """Along with the tables that it leaves empty."""
    if len(key) > 1:
        _delete(table[key[0]], key[1:])
    if len(key) == 1 or not table[key[0]]:
        del table[key[0]]


def _toml(rules: Table) -> str:
    return tomli_w.dumps(rules, multiline_strings=True)
