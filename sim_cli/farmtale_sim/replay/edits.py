"""An edited level as the tiles that differ, and an edited script as the steps."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from math import dist
from typing import Any

from farmtale_core.api.data import Tile
from farmtale_core.storage.baselines import HASHED_TABLES
from farmtale_sim.replay.differences import Difference, differences

_TILE_KEYS = ("grid", "legend", "objects")


def spelt_out(change: Difference, near: tuple[float, float] = (0, 0)) -> list[Difference]:
    """The tiles nearest to a place come first. Any other change stays as it is."""
    path, old, new = change
    if path[0] not in HASHED_TABLES or not (isinstance(old, dict) and isinstance(new, dict)):
        return [change]
    if path[0] != "levels":
        steps = _steps(old.get("steps", []), new.get("steps", []), (*path, "steps"))
        return [*differences(_without(old, "steps"), _without(new, "steps"), path), *steps]
    then, now = _tiles(old), _tiles(new)
    edited = (tile for tile in then.keys() | now.keys() if then.get(tile) != now.get(tile))
    tiles = [
        Difference((*path, "tiles", f"{x},{y}"), then.get((x, y)), now.get((x, y)))
        for x, y in sorted(edited, key=lambda tile: (dist(tile, near), tile))
    ]
    rest = differences(_without(old, *_TILE_KEYS), _without(new, *_TILE_KEYS), path)
    return [*tiles, *rest] or list(differences(old, new, path))


def _without(table: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in table.items() if key not in keys}


def _tiles(level: dict[str, Any]) -> dict[Tile, dict[str, Any]]:
    """What each tile is and has on it, whichever characters the grid spells that with."""
    tiles = {
        (x, y): level["legend"].get(character, {})
        for y, row in enumerate(level["grid"])
        for x, character in enumerate(row)
    }
    for it in level.get("objects", ()):
        tiles[it["x"], it["y"]] = tiles.get((it["x"], it["y"]), {}) | _without(it, "x", "y")
    return tiles


def _steps(old: list[Any], new: list[Any], path: tuple[str, ...]) -> Iterator[Difference]:
    """Counted from 0 in today's script, so that a new step does not change those after it."""
    then, now = ([json.dumps(step, sort_keys=True) for step in steps] for steps in (old, new))
    for kind, start, end, first, last in SequenceMatcher(None, then, now, False).get_opcodes():
        pairs = zip_longest(old[start:end], new[first:last]) if kind != "equal" else ()
        for number, (was, step) in enumerate(pairs, first):
            yield from differences(was, step, (*path, str(number)))
