"""How a snapshot holds placed things: for each field, a table by tile under the field's key.

    {"built": {"3,4": "crate"}, "chests": {"3,4": {"0": {"item": "rope", "count": 2}}}}

Of the level's own things it holds only the fields that have changed.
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
        own = layout.fixtures.get((x, y)) if thing.fixed else None
        known = plain.write(own) if own else {}
        for key, value in plain.write(thing).items():
            if known.get(key) != value:
                tables.setdefault(key, {})[f"{x},{y}"] = value
    return tables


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
        if (own := fixtures.get((x, y))) and row.keys() <= keys_of(type(own)).keys():
            if row.keys().isdisjoint(known := plain.write(own)):
                row = known | row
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
