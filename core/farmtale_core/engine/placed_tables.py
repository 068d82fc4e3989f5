"""How a snapshot holds placed things: for each field, a table by tile under the field's key.

    {"built": {"3,4": "crate"}, "chests": {"3,4": {"0": {"item": "rope", "count": 2}}}}

A level's own thing is there only once it has changed. If it has merely gained something, as a
closet gains what is put in it, that is all that is written.
"""

from collections.abc import Mapping
from typing import Any

from farmtale_core.pack.layout import Layout
from farmtale_core.pack.pack import Pack
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.keys import keys_of
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.placed import Placed
from farmtale_core.systems.loading import systems_of

_Tables = dict[str, dict[Tile, Any]]


def write(layout: Layout, placed: Mapping[Tile, Placed]) -> dict[str, dict[str, Any]]:
    tables: dict[str, dict[str, Any]] = {}
    for (x, y), thing in placed.items():
        row = _row(thing)
        if thing.fixed and (own := layout.fixtures.get((x, y))):
            known = _row(own)
            gained = {key: value for key, value in row.items() if key not in known}
            if row == known | gained and _adds_to(own, gained):
                row = gained
        for key, value in row.items():
            tables.setdefault(key, {})[f"{x},{y}"] = value
    return tables


def _row(thing: Placed) -> dict[str, Any]:
    """Its first field is written even at its default, as that tells what kind it is."""
    row: dict[str, Any] = plain.write(thing)
    first = list(keys_of(type(thing)))[len(keys_of(Placed)) :][:1]
    if not first and not thing.fixed:
        raise TypeError(f"{type(thing).__name__} needs a field, to be saved by")
    return row | {key: plain.write(thing, defaults=True)[key] for key in first if key not in row}


def _adds_to(own: Placed, row: dict[str, Any]) -> bool:
    """Whether a row stands for the level's own thing with some fields more."""
    keys = keys_of(type(own))
    return row.keys() <= keys.keys() - _row(own).keys() and not any(keys.values())


def read(pack: Pack, level: str, land: object) -> tuple[object, dict[Tile, Placed]]:
    """The rest of a level's data, and each thing as the plainest kind that has its keys."""
    if not isinstance(land, dict):
        return land, {}
    kinds = sorted(systems_of(pack).placed, key=lambda kind: len(keys_of(kind)))
    keys = {key for kind in kinds for key in keys_of(kind)} & land.keys()
    rows: dict[Tile, dict[str, Any]] = {}
    for key, table in plain.read({key: land[key] for key in sorted(keys)}, _Tables).items():
        for tile, value in table.items():
            rows.setdefault(tile, {})[key] = value
    level = pack.current_id("levels", level)
    fixtures = pack.layout(level).fixtures if rows and level in pack.levels else {}
    placed = {}
    for (x, y), row in rows.items():
        if (own := fixtures.get((x, y))) and _adds_to(own, row):
            row = _row(own) | row
        try:
            placed[x, y] = _thing(row, kinds)
        except BadInput as error:
            raise error.under("placed", f"{x},{y}") from None
    return {key: value for key, value in land.items() if key not in keys}, placed


def _thing(row: dict[str, Any], kinds: list[type[Placed]]) -> Placed:
    for kind in kinds:
        if row.keys() <= keys_of(kind).keys():
            return plain.read(row, kind)
    raise BadInput(f"no one thing has all of: {', '.join(row)}")
