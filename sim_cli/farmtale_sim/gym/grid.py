"""An observation as arrays: a grid of tiles round the player, some numbers, and the bag."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from farmtale_core import Pack
from farmtale_core.api.data import MINUTE, Season, values_of
from farmtale_core.api.packs import systems_of
from farmtale_core.api.scripting import (
    DOCK,
    DOOR,
    PROP,
    Cell,
    ExitSeen,
    Observation,
    ThingSeen,
    kind_name,
)

Arrays = dict[str, NDArray[np.generic]]
_Values = tuple[int | str | None, ...]
_GROUND = ("terrain", "solid", "tillable")
_THING = ("kind", "thing", "holds", "hits", "ready_in_minutes")
_EXIT = ("exit", "exit_is_open")
_PILE = ("pile", "pile_count")
_GAUGES = (
    *("year", "season", "month", "day", "weekday", "second_of_day", "weather"),
    *("level", "x", "y", "facing_x", "facing_y", "energy", "max_energy", "health", "gold"),
    *("free_slots", "activity", "in_dialogue", "options", "goal", "goal_level", "goal_x", "goal_y"),
)
_MOST = 2**31 - 1
_MOST_READING = 2.0**63
_BYTES = 4
_MOST_KEPT_BYTES = 2**21


class GridView:
    """Ids are given as their places in `names`, where 0 is for none."""

    def __init__(self, pack: Pack, radius: int) -> None:
        sights = systems_of(pack).sights
        self.names = ("", *sorted(set(_ids(pack))))
        self.layers = (*_GROUND, *_THING, *_EXIT, *_PILE, *(n for s in sights for n in s.layers))
        self.gauges = (*_GAUGES, *(name for it in sights for name in it.gauges))
        self.parts = tuple(it for it in sights if it.layers or it.gauges)
        self.items = tuple(pack.items)
        self._radius, self._side = radius, 2 * radius + 1
        self._numbers: dict[str | None, int] = {it: n for n, it in enumerate(self.names)}
        self._numbers[None] = 0
        self._slots = {item: n for n, item in enumerate(self.items)}
        self._weekdays = {None: 0} | {it: n for n, it in enumerate(pack.calendar.weekdays, 1)}
        self._seasons = {it: n for n, it in enumerate(Season)}
        self._packed: Callable[[_Values], bytes] = lru_cache(4096)(self._pack)
        self._grounds: dict[object, bytes] = {}
        self._drawn, self._read = [], []
        layer, gauge = len(_GROUND + _THING + _EXIT + _PILE), len(_GAUGES)
        for sight in sights:
            self._drawn += [(sight, layer)] if sight.layers else []
            places = {name: n for n, name in enumerate(sight.gauges, gauge)}
            self._read += [(sight, places)] if places else []
            layer, gauge = layer + len(sight.layers), gauge + len(sight.gauges)
        self._shape = (self._side, self._side, len(self.layers))
        self.space = spaces.Dict(
            grid=spaces.Box(0, _MOST, self._shape, np.int32),
            status=spaces.Box(-_MOST_READING, _MOST_READING, (len(self.gauges),), np.float32),
            bag=spaces.Box(0, _MOST, (len(self.items),), np.int32),
        )

    def __call__(self, seen: Observation) -> Arrays:
        bag = array("i", bytes(_BYTES * len(self.items)))
        for stack in seen.bag.values():
            bag[self._slots[stack.goods.item]] += stack.count
        return {
            "grid": self._grid(seen),
            "status": self._status(seen),
            "bag": np.frombuffer(bag, np.int32),
        }

    def _grid(self, seen: Observation) -> NDArray[np.int32]:
        side, packed, cell_bytes = self._side, self._packed, _BYTES * len(self.layers)
        left, top, data = seen.x - self._radius, seen.y - self._radius, self._ground(seen)
        for layer, cells in self._cells(seen):
            for x, y, values in cells:
                if 0 <= x - left < side and 0 <= y - top < side:
                    start = ((y - top) * side + x - left) * cell_bytes + layer * _BYTES
                    data[start : start + len(values) * _BYTES] = packed(values)
        return np.ndarray(self._shape, np.int32, data)

    def _ground(self, seen: Observation) -> bytearray:
        """A grid with only the ground and the scenery. Those of recent tiles are kept."""
        shown, solid = seen.map, b"".join(seen.map.solid)
        if (key := (seen.level, seen.x, seen.y, solid)) not in self._grounds:
            grid, size = np.zeros(self._shape, np.int32), (len(shown.solid), len(shown.solid[0]))
            grid[:, :, 1] = 1  # beyond the level's edge
            left, top = shown.left - seen.x + self._radius, shown.top - seen.y + self._radius
            inside = grid[top : top + size[0], left : left + size[1]]
            terrain = array("i", map(self._numbers.__getitem__, chain.from_iterable(shown.terrain)))
            inside[:, :, 0] = np.ndarray(size, np.int32, terrain)
            inside[:, :, 1] = np.ndarray(size, np.uint8, solid)
            inside[:, :, 2] = np.ndarray(size, np.uint8, b"".join(shown.tillable))
            for it in seen.things:
                if it.kind == PROP:
                    x, y = it.x - seen.x + self._radius, it.y - seen.y + self._radius
                    area = grid[max(0, y) : y + it.height, max(0, x) : x + it.width]
                    area[:, :, 3:5] = self._numbers[PROP], self._numbers[it.name]
            if len(self._grounds) * grid.nbytes > _MOST_KEPT_BYTES:
                self._grounds.clear()
            self._grounds[key] = grid.tobytes()
        return bytearray(self._grounds[key])

    def _cells(self, seen: Observation) -> Iterator[tuple[int, Iterable[Cell]]]:
        """In groups, each with its first layer."""
        for it in seen.things:
            if it.kind != PROP:
                yield len(_GROUND), _spread(it, _values(it))
        for way in seen.exits:
            yield len(_GROUND + _THING), _spread(way, (way.to or way.kind, way.is_open))
        if seen.piles:
            piles: list[Cell] = [(it.x, it.y, (it.stack.item, it.stack.count)) for it in seen.piles]
            yield len(_GROUND + _THING + _EXIT), piles
        for sight, layer in self._drawn:
            yield layer, seen.parts[sight].cells()

    def _pack(self, values: _Values) -> bytes:
        numbers = (it if isinstance(it, int) else self._numbers.get(it, 0) for it in values)
        return array("i", (min(max(it, 0), _MOST) for it in numbers)).tobytes()

    def _status(self, it: Observation) -> NDArray[np.float32]:
        number, talk, goal = self._numbers, it.dialogue, it.goal
        spot = goal.spot if goal else None
        values: list[float] = [
            *(it.year, self._seasons[it.season], it.month, it.day, self._weekdays[it.weekday]),
            *(it.second_of_day, number[it.weather], number[it.level], it.x, it.y, *it.facing),
            *(it.energy, it.max_energy, it.health, it.gold, max(0, it.bag_slots - len(it.bag))),
            *(number[it.activity], talk is not None, len(talk.options) if talk else 0),
            number[goal.hint] if goal else 0,
            *((number[spot.level], spot.x, spot.y) if spot else (0, 0, 0)),
        ]
        values += [0] * (len(self.gauges) - len(values))
        for sight, places in self._read:
            for name, value in it.parts[sight].readings().items():
                values[places[name]] = value
        return np.frombuffer(array("f", values), np.float32)


def _spread(it: ThingSeen | ExitSeen, values: _Values) -> list[Cell]:
    if it.width == it.height == 1:
        return [(it.x, it.y, values)]
    return [(it.x + dx, it.y + dy, values) for dy in range(it.height) for dx in range(it.width)]


def _values(it: ThingSeen) -> _Values:
    holds = it.holds[0].item if it.holds else None
    return it.kind, it.name, holds, it.hits, -(-(it.ready_in_seconds or 0) // MINUTE)


def _ids(pack: Pack) -> Iterator[str]:
    """All that can be seen: the kernel's, and the keys of every system's tables."""
    systems = systems_of(pack)
    yield from (PROP, DOOR, DOCK, *systems.activities, *map(kind_name, systems.placed))
    for table in ("items", "terrains", "props", "levels", "weathers", "hints"):
        yield from pack.tables[table]
    for part in pack.parts.values():
        for table in values_of(part).values():
            yield from (it for it in table if isinstance(it, str)) if type(table) is dict else ()
