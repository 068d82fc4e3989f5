"""Writing an overlay: the inverse of how `packs` removes from and merges over the pack below."""

from typing import Any

Table = dict[str, Any]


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
    kept = [key for key in below if key in wanted]
    if at and kept and kept[0] != next(iter(wanted)) and {*map(type, wanted.values())} == {int}:
        # Merging would put another first, and of a table of counts the first may be special.
        removals.append(".".join(at))
        return wanted
    removals += [".".join((*at, key)) for key in lost]
    changes = {}
    for key, value in wanted.items():
        if not (isinstance(old := below.get(key), dict) and isinstance(value, dict)):
            if old != value:
                changes[key] = value
        elif (inner := _changes(old, value, (*at, key), removals)) or (old and not value):
            changes[key] = inner
    return changes
