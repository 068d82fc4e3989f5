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
from farmtale_core.storage.packs.lookup import (
    BUNDLED,
    bundled_packs,
    find_pack,
    installed_as,
    mods_folder,
    readable_packs_in,
    stem_of,
)
from farmtale_core.storage.packs.names import CUSTOM, PackNames, each_name, pack_names
from farmtale_core.storage.packs.source import PackSource

MAX_REMEMBERED = 100
"""For each label, the places of this many versions of its rules: those that were played last."""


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
    if is_bundled(label):
        return
    with suppress(BadInput, OSError):  # the save is whole without it
        places = tuple(installed_as(it) or str(it.resolve()) for it in source.packs)
        known = [*_remembered(label).items()]
        if known[-1:] != [latest := (rules, places)]:
            kept = [*(it for it in known if it[0] != rules), latest][-MAX_REMEMBERED:]
            write_file(_record(label), json.dumps(dict(kept)), force=True)


def find_each(label: PackNames, rules: str = "") -> Found:
    """Two packs may have one name, so each is found only once."""
    places = dict(enumerate([] if is_bundled(label) else _remembered(label).get(rules, ())))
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
    name = label.removeprefix(CUSTOM)
    if place and Path(place).is_absolute():
        with suppress(BadInput):
            if _name_of(pack := find_pack(Path(place))) in (name, None):
                yield pack
    from farmtale_core.storage.mod_list import load_mod_list  # slow, and most saves need none

    on, broken = load_mod_list()[0].on, []
    files = readable_packs_in(mods_folder())
    for file in sorted(files, key=lambda it: (it.name not in on, it.name != place)):
        with suppress(BadInput):
            if (own := _name_of(pack := unwrapped(file))) == name:
                yield pack
            elif not own and (file.name == place or stem_of(file).casefold() == name.casefold()):
                broken.append(pack)
    yield from broken


def _name_of(pack: Path) -> str | None:
    """None if it cannot be read. It may then be the one that is wanted, and loading it says why."""
    with suppress(BadInput):
        return read_layer(pack).name
    return None


def _record(label: PackNames) -> Path:
    key = hashlib.sha256(json.dumps(label).encode()).hexdigest()[:24]
    return mods_folder().with_name("pack-places") / f"{key}.json"


def _remembered(label: PackNames) -> dict[str, tuple[str, ...]]:
    """The places of its packs, by the hash of the rules. The latest come last."""
    with suppress(BadInput):
        return plain.read(parse_json(read_text(_record(label))), dict[str, tuple[str, ...]])
    return {}
