"""The exits as they are now: the pack's, with those that play has added or led elsewhere."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

import attrs

from farmtale_core.pack.layout import Doorway, doorways_of
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Exit
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.state import State

if TYPE_CHECKING:
    from farmtale_core.rules.system import Systems


@frozen
class Exits:
    pack: Pack
    changed: Mapping[str, Mapping[str, Exit]]
    """By level and name."""
    key: frozenset[tuple[str, str, Exit]] = attrs.field(init=False)
    """The same, for caches to go by."""

    _ways: dict[str, dict[str, Exit]] = attrs.field(factory=dict, init=False, eq=False)
    _doorways: dict[str, dict[Tile, Doorway]] = attrs.field(factory=dict, init=False, eq=False)

    @key.default
    def _key(self) -> frozenset[tuple[str, str, Exit]]:
        return frozenset(
            (level, *it) for level, ways in self.changed.items() for it in ways.items()
        )

    def of(self, level: str) -> Mapping[str, Exit]:
        if level not in self._ways:
            self._ways[level] = {**self.pack.levels[level].exits, **self.changed.get(level, {})}
        return self._ways[level]

    def at(self, level: str, tile: Tile) -> Doorway | None:
        return self.doorways(level).get(tile)

    def doorways(self, level: str) -> Mapping[Tile, Doorway]:
        if (found := self._doorways.get(level)) is None:
            found = self._doorways[level] = self.pack.layout(level).exits.copy()
            for name, way in reversed(list(self.changed.get(level, {}).items())):
                found |= doorways_of(name, way)
        return found

    def arrivals_in(self, level: str) -> list[Tile]:
        """Where those that play has changed lead to."""
        ends = (way.to for ways in self.changed.values() for way in ways.values())
        return [(it.x, it.y) for it in ends if it.level == level]


def exits_of(systems: "Systems", pack: Pack, state: State) -> Exits:
    changed: dict[str, dict[str, Exit]] = {}
    for hooks in systems.hooks:
        for level, name, way in hooks.exits(pack, state):
            changed.setdefault(level, {})[name] = way
    return Exits(pack, MappingProxyType(changed))
