"""What a save calls its packs, and how they are found again.

A save names no path, so none can lead to a file. Its packs are looked for where this computer
last had them, and then in the mods folder.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import parse_json, read_text
from farmtale_core.storage.output import write_file
from farmtale_core.storage.packs.files import unwrapped
from farmtale_core.storage.packs.layers import read_layer
from farmtale_core.storage.packs.names import CUSTOM, PackNames, each_name, pack_names
from farmtale_core.storage.packs.places import (
    BUNDLED,
    bundled_packs,
    find_pack,
    installed_as,
    mods_folder,
    readable_packs_in,
    stem_of,
)
from farmtale_core.storage.packs.source import PackSource


class MissingPacks(BadInput):
    """A save's packs are not all on this computer."""


def label_of(source: PackSource) -> PackNames:
    """For each pack, its bundled name, or else `custom:` and what it calls itself."""
    names = {layer.path.resolve(): layer.name for layer in source.layers}
    labels = (
        it.name if it.parent == BUNDLED else CUSTOM + names[it.resolve()] for it in source.packs
    )
    return pack_names(list(labels))


def is_bundled(label: PackNames) -> bool:
    return set(each_name(label)) <= set(bundled_packs())


def plain_names(label: PackNames) -> tuple[str, ...]:
    return tuple(it.removeprefix(CUSTOM)[:60] for it in each_name(label))


def remember(label: PackNames, source: PackSource, rules: str) -> None:
    """Where the packs of a game that is being saved under these rules lie on this computer."""
    if not is_bundled(label):
        with suppress(BadInput, OSError):  # the save is whole without it
            places = {
                name: str(path.resolve())
                for name, path in zip(each_name(label), source.packs, strict=True)
                if name.startswith(CUSTOM) and not installed_as(path)
            }
            if places != _remembered(label, rules):
                write_file(_record(label, rules), json.dumps(places), force=True)


def find_each(label: PackNames, rules: str = "") -> dict[str, Path | None]:
    """By label. None stands for a pack that is missing."""
    places = {} if is_bundled(label) else _remembered(label, rules)

    def find(name: str) -> Path | None:
        if not name.startswith(CUSTOM):
            return BUNDLED / name if name in bundled_packs() else None
        if name in places:
            with suppress(BadInput):
                return find_pack(Path(places[name]))
        return next(_installed(name.removeprefix(CUSTOM)), None)

    return {name: find(name) for name in each_name(label)}


def missing_from(found: dict[str, Path | None]) -> tuple[str, ...]:
    return plain_names(tuple(name for name, path in found.items() if not path))


def find_labelled(label: PackNames, rules: str = "") -> list[Path]:
    """Raises `MissingPacks`, which names all that are."""
    found = find_each(label, rules)
    if missing := missing_from(found):
        kind, it, its = ("packs", "them", "each") if missing[1:] else ("pack", "it", "its")
        raise MissingPacks(
            f"was played with the {kind} {', '.join(map(repr, missing))};"
            f" give {its} folder with --pack, or put {it} in {mods_folder()}"
        )
    return [path for path in found.values() if path]


def _installed(name: str) -> Iterator[Path]:
    """By what they call themselves, those that are on first; then by their files' names."""
    from farmtale_core.storage.mod_list import load_mod_list

    on = load_mod_list()[0].on
    packs = sorted(readable_packs_in(mods_folder()), key=lambda it: it.name not in on)
    for pack in packs:
        with suppress(BadInput):
            if read_layer(inner := unwrapped(pack)).name == name:
                yield inner
    yield from (unwrapped(it) for it in packs if stem_of(it).casefold() == name.casefold())


def _record(label: PackNames, rules: str) -> Path:
    key = hashlib.sha256(json.dumps([label, rules]).encode()).hexdigest()[:24]
    return mods_folder().with_name("pack-places") / f"{key}.json"


def _remembered(label: PackNames, rules: str) -> dict[str, str]:
    with suppress(BadInput):
        return {name: str(it) for name, it in parse_json(read_text(_record(label, rules))).items()}
    return {}
