"""Writing an overlay: the inverse of how `packs` removes from and merges over the pack below."""

from pathlib import Path
from typing import Any

from farmtale_core.storage.packs import BUNDLED, folder_name

Table = dict[str, Any]


def parent_name(parent: Path, folder: Path) -> str:
    """The `extend` by which a pack in `folder` finds `parent`, even if both are moved together."""
    parent = parent.resolve()
    return parent.name if parent.parent == BUNDLED.resolve() else folder_name(parent, folder)


def difference(below: Table, wanted: Table) -> Table:
    """The rules, `remove` among them, that an overlay on `below` needs to give `wanted`.

    Lists do not merge, so one that changed in one place is written whole.
    """
    removals: list[str] = []
    changes = _changes(below, wanted, (), removals)
    return ({"remove": removals} if removals else {}) | changes


def _changes(below: Table, wanted: Table, at: tuple[str, ...], removals: list[str]) -> Table:
    lost = [key for key in below if key not in wanted]
    if at and any("." in key for key in lost):
        # No dotted path names such a key, as a legend's "." is, so its table is written afresh.
        removals.append(".".join(at))
        return wanted
    removals += [".".join((*at, key)) for key in lost]
    changes = {}
    for key, value in wanted.items():
        if (old := below.get(key)) == value:
            continue
        if not (isinstance(old, dict) and isinstance(value, dict)):
            changes[key] = value
        elif (inner := _changes(old, value, (*at, key), removals)) or not value:
            changes[key] = inner
    return changes
