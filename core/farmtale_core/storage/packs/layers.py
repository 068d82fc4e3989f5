"""Reading each pack by itself, and putting packs in the order in which they are applied."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, KeyPath, Problem, noting, shown
from farmtale_core.storage import additions
from farmtale_core.storage.overrides import merged
from farmtale_core.storage.packs.files import has_pack_file, rule_files, script_files
from farmtale_core.storage.packs.lookup import (
    BUNDLED,
    find_extended,
    find_named_in_file,
    packs_in,
    path_from,
    stem_of,
)
from farmtale_core.storage.packs.manifest import MANIFEST_KEYS, Manifest
from farmtale_core.storage.packs.names import MAX_PACKS, TOO_MANY_PACKS, each_name, read_names
from farmtale_core.storage.packs.origins import Origin, located
from farmtale_core.storage.packs.unpacked import folder_of
from farmtale_core.storage.scripts import SUFFIX, read_script
from farmtale_core.storage.toml import depth_of, read_toml

MAX_EXTENDS = 16
BLANK = "blank"
"""The bundled base that is no game, but on which any pack is one."""


class Layer(NamedTuple):
    """One pack's own files."""

    path: Path
    """Its folder or zip."""
    folder: Path
    """Where its files are read."""
    origins: tuple[Origin, ...]
    rules: dict[str, Any]
    about: dict[str, Any]
    """The keys that are no rules: its manifest, `extend` and `remove`."""
    bases: frozenset[Path] = frozenset()
    """The packs that it was written for: all that it extends, at any depth."""
    lengthened: frozenset[KeyPath] = frozenset()
    """The lists that it sets, and that were taken as additions so as to keep another pack's."""

    @property
    def manifest(self) -> Manifest:
        with self.locating():
            return plain.read({k: v for k, v in self.about.items() if k in MANIFEST_KEYS}, Manifest)

    @property
    def name(self) -> str:
        own = str(self.about.get("name", "")).strip()
        return own or stem_of(self.path.resolve()).encode(errors="replace").decode()

    @property
    def is_game(self) -> bool:
        """As opposed to a mod, which changes a game."""
        if "extend" not in self.about:
            return "calendar" in self.rules
        return self.about.get("game") is True or self.about["extend"] in (BLANK, [BLANK])

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Give bad input that names one of its keys that key's file and line."""
        try:
            yield
        except BadInput as error:
            raise BadInput(*located(error.problems, self.origins, self.folder)) from None


def read_layer(path: Path) -> Layer:
    if not (files := rule_files(folder := folder_of(path))):
        inner = [it.name for it in packs_in(folder) if it.is_file() or has_pack_file(it)]
        held = f"it holds {', '.join(inner[:5])}; take out what you want and use that"
        raise BadInput(f"not a pack: {held if inner else 'it holds no .toml file'}").at(folder)
    origins = _origins([*files, *script_files(folder)])
    data: dict[str, Any] = {}
    for origin in origins:
        rules = {key: it for key, it in origin.data.items() if key != additions.KEY}
        if clash := _clash(data, rules):
            first = next(o.source for o in origins if depth_of(o.data, clash) == len(clash))
            raise BadInput(*located([Problem(f"is also set in {first}", clash)], origins, folder))
        data = merged(data, rules)
    about = {key: data.pop(key) for key in (*MANIFEST_KEYS, "extend", "remove") if key in data}
    layer = Layer(path, folder, origins, data, about)
    if path.parent != BUNDLED:
        _ = layer.manifest
    return layer


def layers_of(
    packs: Sequence[Path], read: Callable[[Path], Layer] = read_layer
) -> tuple[Layer, ...]:
    """Each pack comes after all that it extends, and only once: where it is first needed."""
    done: dict[Path, Layer] = {}

    def add(path: Path, extending: tuple[Path, ...]) -> Layer:
        if (real := path.resolve()) in done:
            return done[real]
        layer, chain, bases = read(path), (*extending, real), set[Path]()
        with layer.locating():
            if len(done) + len(chain) > MAX_PACKS:
                raise BadInput(TOO_MANY_PACKS)
            parents = [add(it, chain) for it in _parents(layer, chain, [*packs, *done])]
            if not (parents or layer.is_game):
                parents = [it for it in done.values() if it.is_game]
            if not (parents or layer.is_game):
                cause = 'is neither a whole pack nor an overlay; begin it with extend = "classic"'
                raise BadInput(cause)
        for parent in parents:
            bases |= {*parent.bases, parent.path}
        for other in done.values():
            if other.path not in bases and _are_one_mod(other, layer):
                cause = f"is another copy of {shown(layer.name)}, after {other.path}; use only one"
                raise BadInput(cause).at(path)
        done[real] = layer._replace(bases=frozenset(bases))
        return done[real]

    for pack in packs:
        add(pack, ())
    return tuple(done.values())


def _are_one_mod(one: Layer, other: Layer) -> bool:
    """Two versions give themselves one name. Without any, a folder and its zip have the same."""
    if BUNDLED in (one.path.parent, other.path.parent) or one.name != other.name:
        return False
    zipped = {it.folder != it.path for it in (one, other)}
    return len(zipped) == 2 or all(it.about.get("name") for it in (one, other))


def _parents(layer: Layer, chain: tuple[Path, ...], others: list[Path]) -> Iterator[Path]:
    if "extend" not in layer.about:
        return
    others = [it for it in others if it.parent != BUNDLED]
    try:
        for name in each_name(read_names(layer.about["extend"])):
            parent = _in_its_zip(layer, name) or find_extended(name, layer.path, others)[0]
            if parent.resolve() in chain:
                raise BadInput(f"packs extend each other in a circle, through {shown(name)}")
            if len(chain) >= MAX_EXTENDS:
                raise BadInput(f"packs may extend each other {MAX_EXTENDS} deep")
            yield parent
    except BadInput as error:
        raise error.under("extend") from None


def _in_its_zip(layer: Layer, name: str) -> Path | None:
    """A zip may carry a pack that it extends. Any other path leads from the zip, as a folder's."""
    if layer.folder != layer.path and not os.path.exists(path_from(layer.path, name)):  # noqa: PTH110
        with suppress(BadInput):
            if (
                (found := find_named_in_file(name, layer.folder))
                .resolve()
                .is_relative_to(layer.folder)
            ):
                return None if found.resolve() == layer.folder else found
    return None


def _origins(files: list[Path]) -> tuple[Origin, ...]:
    origins, problems = [], list[Problem]()
    for file in files:
        with noting(problems):
            if file.suffix.lower() != SUFFIX:
                origins.append(Origin(file, read_toml(file)))
            else:
                script = read_script(file)
                origins.append(Origin(file, {"dialogues": script.dialogues}, script.lines))
    if problems:
        raise BadInput(*problems)
    return tuple(origins)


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
