"""The pack that imported levels join: the one below, with the designer's own rules in the folder.

An earlier import is no part of it, so importing a map twice gives the same pack as once.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs
import tomli_w

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import plain
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import (
    BUNDLED,
    PackSource,
    find_extended,
    joined,
    read_pack,
    relative_names,
    rule_files,
    write_names,
)
from farmtale_core.storage.toml import read_toml
from farmtale_sim.editors.importing.destination import PACK_FILE, earlier_files, trying_out

Data = dict[str, Any]
_IMPORTED_RULES = Path("imported.toml")
_READ_BY_IMPORT = ("calendar", "scenarios", "items", "crops", "terrains", "props", "trees")
_PLACED_BY = {"people": "schedule", "scenarios": "start", "docks": None, "areas": None}
"""The key that says which level an entry lies in, if the entry itself does not."""


@attrs.frozen
class BasePack:
    below: PackSource
    """The pack that the folder extends."""
    rules_path: Path
    """Where import keeps all but the levels: pack.toml, unless the designer began the pack."""
    before: Data
    """What the folder holds without any import."""
    data: Data
    """That, with `--set`."""
    pack: Pack

    def extend(self, folder: Path) -> Data:
        """The key that import's rules must begin with, if the designer's do not have it."""
        own = self.rules_path != PACK_FILE
        return {} if own else {"extend": write_names(relative_names(folder, self.below.packs))}


def find_base_pack(out: Path, choice: PackChoice) -> BasePack:
    earlier = earlier_files(out)
    held = [file.relative_to(out) for file in rule_files(out)]
    theirs = [path for path in held if path not in earlier]
    extending = next((path for path in theirs if "extend" in read_toml(out / path)), None)
    below = _below(out, choice, extending, imported=PACK_FILE in earlier)
    if extending:
        rules_path = _IMPORTED_RULES
    else:
        rules_path, theirs = PACK_FILE, [path for path in theirs if path != PACK_FILE]
    if not theirs:
        source = below.overridden(choice.overrides)
        return BasePack(below, rules_path, below.data, source.data, source.build())

    def stand_in(folder: Path) -> dict[Path, bytes]:
        extend = tomli_w.dumps({"extend": write_names(relative_names(folder, below.packs))})
        return {} if extending else {PACK_FILE: extend.encode()}

    with trying_out(out, stand_in, theirs, blamed=out) as trial:
        own = read_pack(trial)
        before = _standing_alone(own.data)
        source = attrs.evolve(own, data=before).overridden(choice.overrides)
        return BasePack(below, rules_path, before, source.data, _unfinished(source))


def _unfinished(source: PackSource) -> Pack:
    """A story may name what is yet to be imported, so its faults wait for the finished pack."""
    try:
        return source.build()
    except BadInput as error:
        with suppress(BadInput):
            if not any(it.path[:1] and it.path[0] in _READ_BY_IMPORT for it in error.problems):
                return plain.read(source.data, Pack)
        raise


def _below(out: Path, choice: PackChoice, extending: Path | None, imported: bool) -> PackSource:
    """Without `--pack`, the folder goes on extending what it did."""
    named = None if choice.pack is None else PackChoice(choice.pack).source()
    if named and (extending or imported) and _places(named)[-1] == out.resolve():
        named = None if _places(named) == _places(read_pack(out)) else named
    if extending:
        below = _parent(out, extending)
        if named and _places(named) != _places(below):
            cause = f"extends another pack than {joined(choice.pack or ())}; leave out --pack"
            raise BadInput(cause).at(out / extending)
    elif imported and not named and _still_extends(out):
        below = _parent(out, PACK_FILE)
    else:
        below = named or PackChoice().source()
    folders = [folder.resolve() for folder in below.folders]
    if out.resolve() in folders or out.resolve().parent == BUNDLED.resolve():
        raise BadInput("is the pack to extend; give another folder").at(out)
    return below


def _places(source: PackSource) -> list[Path]:
    return [layer.path.resolve() for layer in source.layers]


def _still_extends(out: Path) -> bool:
    with suppress(BadInput):
        return "extend" in read_toml(out / PACK_FILE)
    return False


def _parent(out: Path, file: Path) -> PackSource:
    try:
        return read_pack(find_extended(read_toml(out / file)["extend"], out))
    except BadInput as error:
        raise error.at(out / file) from None


def _standing_alone(data: Data) -> Data:
    """Without the entries that add to an import or lie in its levels, which import leaves be."""

    def entries(table: str) -> Data:
        found = data.get(table)
        return found if isinstance(found, dict) else {}

    levels = {
        name: it for name, it in entries("levels").items() if isinstance(it, dict) and "grid" in it
    }
    kept = {"levels": levels}
    for table, key in _PLACED_BY.items():
        kept[table] = {}
        for name, it in entries(table).items():
            with suppress(KeyError, TypeError):
                spots = it[key] if key else it
                spots = spots if isinstance(spots, list) else [spots]
                if all(spot["level"] in levels for spot in [*spots, *it.get("also_at", ())]):
                    kept[table][name] = it
    return data | {table: it for table, it in kept.items() if table in data}
