"""What a save calls its packs, and how they are found again.

A save names no path, so none can lead to a file. Its packs are looked for where this computer
last had them, and then in the mods folder.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from farmtale_core.schema import plain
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


class Found(NamedTuple):
    packs: list[Path]
    missing: tuple[str, ...]
    """The names of those that are not on this computer."""


def remember(label: PackNames, source: PackSource, rules: str) -> None:
    """Where the packs of a game that is being saved under these rules lie on this computer."""
    if not is_bundled(label):
        with suppress(BadInput, OSError):  # the save is whole without it
            places = [installed_as(it) or str(it.resolve()) for it in source.packs]
            if places != _remembered(label, rules):
                write_file(_record(label, rules), json.dumps({"places": places}), force=True)


def find_each(label: PackNames, rules: str = "") -> Found:
    """Two packs may have one name, so each is found only once."""
    places = dict(enumerate([] if is_bundled(label) else _remembered(label, rules)))
    packs, missing = list[Path](), list[str]()
    for index, name in enumerate(each_name(label)):
        if pack := next(
            (it for it in _candidates(name, places.get(index)) if it not in packs), None
        ):
            packs.append(pack)
        else:
            missing.append(name)
    return Found(packs, plain_names(tuple(missing)))


def find_labelled(label: PackNames, rules: str = "") -> list[Path]:
    """Raises `MissingPacks`, which names all that are."""
    packs, missing = find_each(label, rules)
    if missing:
        kind, it, its = ("packs", "them", "each") if missing[1:] else ("pack", "it", "its")
        raise MissingPacks(
            f"was played with the {kind} {', '.join(map(repr, missing))};"
            f" give {its} folder with --pack, or put {it} in {mods_folder()}"
        )
    return packs


def _candidates(label: str, place: str | None) -> Iterator[Path]:
    """`place` is a whole path, or a name in the mods folder."""
    if not label.startswith(CUSTOM):
        yield from [BUNDLED / label] if label in bundled_packs() else []
        return
    if place and Path(place).is_absolute():
        with suppress(BadInput):
            yield find_pack(Path(place))
    from farmtale_core.storage.mod_list import load_mod_list  # most saves open without it

    name, on = label.removeprefix(CUSTOM), load_mod_list()[0].on
    files = sorted(
        readable_packs_in(mods_folder()), key=lambda it: (it.name not in on, it.name != place)
    )
    for file in files:
        with suppress(BadInput):
            if read_layer(pack := unwrapped(file)).name == name:
                yield pack
    for file in files:  # one that has been broken or renamed since
        if file.name == place or stem_of(file).casefold() == name.casefold():
            with suppress(BadInput):
                yield unwrapped(file)


def _record(label: PackNames, rules: str) -> Path:
    key = hashlib.sha256(json.dumps([label, rules]).encode()).hexdigest()[:24]
    return mods_folder().with_name("pack-places") / f"{key}.json"


def _remembered(label: PackNames, rules: str) -> list[str]:
    with suppress(BadInput):
        places = parse_json(read_text(_record(label, rules))).get("places")
        return list(plain.read(places, tuple[str, ...]))
    return []
