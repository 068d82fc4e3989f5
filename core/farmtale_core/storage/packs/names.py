"""How one pack or several are named: by a text, or by a list in which later packs win."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from farmtale_core.schema.errors import BadInput, shown
from farmtale_core.schema.kinds import Written

CUSTOM = "custom:"
"""In a save, what the name of a pack that is not bundled begins with."""
MAX_PACKS = 100
TOO_MANY_PACKS = f"{MAX_PACKS} packs may be used together"
PackNames = str | tuple[str, ...]
"""One pack is always a text, so that equal choices are equal."""
GivenPacks = str | Path | Sequence[str | Path]


def pack_names(given: GivenPacks) -> PackNames:
    names = (str(given),) if isinstance(given, str | Path) else tuple(map(str, given))
    return names[0] if len(names) == 1 else names


def each_name(names: PackNames | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names or ()


def joined(names: PackNames) -> str:
    """For a title or a message."""
    return " + ".join(each_name(names))


def read_names(written: object) -> PackNames:
    names: list[Any] = written if isinstance(written, list) and written else [written]
    if len(names) > MAX_PACKS:
        raise BadInput(TOO_MANY_PACKS)
    for name in names:
        if not isinstance(name, str):
            found = "an empty list" if written == [] else shown(name)
            raise BadInput(f"expected text or a list of texts, not {found}")
    return pack_names(names)


def write_names(names: PackNames) -> str | list[str]:
    return names if isinstance(names, str) else list(names)


WrittenNames = Annotated[PackNames, Written(read_names, write_names)]
