"""Where a pack undoes the work of another that it does not extend, and so cannot have meant to."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum, auto
from itertools import combinations
from typing import Any, NamedTuple

from farmtale_core.schema.errors import KeyPath
from farmtale_core.schema.lookup import value_at
from farmtale_core.storage import additions
from farmtale_core.storage.packs.layers import Layer


class Clash(StrEnum):
    """What the winner does."""

    SETS = auto()
    """It gives another value to a key that the loser sets."""
    RESTORES = auto()
    """It sets something that the loser removes."""
    REPLACES = auto()
    """It replaces a list to which the loser adds."""
    REMOVES = auto()
    """It removes something that the loser sets or adds to."""


class Conflict(NamedTuple):
    path: KeyPath
    clash: Clash
    loser: Layer
    winner: Layer

    @property
    def key(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def is_list(self) -> bool:
        return isinstance(value_at(self.winner.rules, self.path), list)


def strangers(layers: Sequence[Layer]) -> Iterator[tuple[Layer, Layer]]:
    """Each earlier and later pack of which the later does not extend the earlier."""
    return ((a, b) for a, b in combinations(layers, 2) if a.path not in b.bases)


def conflicts(layers: Sequence[Layer]) -> list[Conflict]:
    """One that a pack above both has settled, by setting that key itself, is left out."""
    found = [
        Conflict(path, clash, earlier, later)
        for earlier, later in strangers(layers)
        for path, clash in _clashes(earlier, later)
    ]
    return [it for it in found if not any(_settles(top, it) for top in layers)]


def _settles(top: Layer, it: Conflict) -> bool:
    above_both = {it.loser.path, it.winner.path} <= top.bases
    return above_both and value_at(top.rules, it.path) is not None


def _clashes(earlier: Layer, later: Layer) -> Iterator[tuple[KeyPath, Clash]]:
    for path in _differing(earlier.rules, later.rules, ()):
        if path != ("needs",) and path not in later.lengthened:  # those add up
            yield path, Clash.SETS
    added = _paths(
        it.dotted
        for origin in earlier.origins
        for it in additions.additions_in(origin.data.get(additions.KEY, {}))
    )
    for path in added:
        if value_at(later.rules, path) is not None and path not in later.lengthened:
            yield path, Clash.REPLACES
    for path in _paths(later.about.get("remove", ())):
        under = any(it[: len(path)] == path for it in added)
        if under or value_at(earlier.rules, path) is not None:
            yield path, Clash.REMOVES
    for path in _paths(earlier.about.get("remove", ())):
        if value_at(later.rules, path) is not None and value_at(earlier.rules, path) is None:
            yield path, Clash.RESTORES


def _paths(dotted: Iterable[str]) -> list[KeyPath]:
    return [tuple(it.split(".")) for it in dict.fromkeys(dotted)]


def _differing(one: dict[str, Any], other: dict[str, Any], at: KeyPath) -> Iterator[KeyPath]:
    for key, value in other.items():
        if isinstance(value, dict) and isinstance(one.get(key), dict):
            yield from _differing(one[key], value, (*at, key))
        elif one.get(key, value) != value:
            yield (*at, key)
