"""The general rules of passage: which rooms join, and how far apart they are on foot.

This is common knowledge. What kind of room lies where is not.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from farmtale_core.forest.kinds import ROOM_STRIDE, Rooms
from farmtale_core.forest.tables import SEALED
from farmtale_core.schema.kinds import Tile

WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""North, east, south and west: the order in which ties between doors are broken."""


def bit(room: Tile) -> Rooms:
    return 1 << room[1] * ROOM_STRIDE + room[0]


def each(rooms: Rooms) -> Iterator[Tile]:
    """By y, then x."""
    while rooms:
        lowest = rooms & -rooms
        rooms ^= lowest
        y, x = divmod(lowest.bit_length() - 1, ROOM_STRIDE)
        yield x, y


def bearing(here: Tile, there: Tile) -> Tile:
    """The nearest of the eight directions."""
    dx, dy = there[0] - here[0], there[1] - here[1]
    return (
        (dx > 0) - (dx < 0) if 2 * abs(dx) >= abs(dy) else 0,
        (dy > 0) - (dy < 0) if 2 * abs(dy) >= abs(dx) else 0,
    )


class Distances(dict[Tile, int]):
    """From one room to others on foot, each worked out when it is first asked for."""

    def __init__(self, room: Tile, rings: list[Rooms]) -> None:
        self._room, self._rings = room, rings

    def __missing__(self, other: Tile) -> int:
        (x, y), there = self._room, bit(other)
        far = abs(other[0] - x) + abs(other[1] - y)
        while not self._rings[far] & there:
            far += 2  # each step aside takes another to make up for
        self[other] = far
        return far


class RoomGraph:
    def __init__(self, rows: list[str]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.centre = self.width // 2, self.height // 2
        self.marks = {
            (x, y): key for y, row in enumerate(rows) for x, key in enumerate(row) if key != SEALED
        }
        self.open = sum(map(bit, self.marks))
        self.doors = {
            (x, y): tuple((dx, dy) for dx, dy in WAYS if (x + dx, y + dy) in self.marks)
            for x, y in self.marks
        }
        self._rings: dict[Tile, list[Rooms]] = {}
        self._distances: dict[Tile, Distances] = {}
        self._squares: dict[tuple[Tile, int], Rooms] = {}

    def rings(self, room: Tile) -> list[Rooms]:
        """The rooms at each walking distance from this one."""
        if room not in self._rings:
            rings, ring, left = [], bit(room), self.open
            while ring:
                rings.append(ring)
                left &= ~ring
                ring = (ring << 1 | ring >> 1 | ring << ROOM_STRIDE | ring >> ROOM_STRIDE) & left
            self._rings[room] = rings
        return self._rings[room]

    def distances(self, room: Tile) -> Distances:
        if room not in self._distances:
            self._distances[room] = Distances(room, self.rings(room))
        return self._distances[room]

    def square(self, room: Tile, reach: int) -> Rooms:
        """The open rooms at most `reach` away in x and in y."""
        if (key := (room, reach)) not in self._squares:
            x, y = room
            xs = range(max(0, x - reach), min(self.width, x + reach + 1))
            ys = range(max(0, y - reach), min(self.height, y + reach + 1))
            self._squares[key] = sum(map(bit, product(xs, ys))) & self.open
        return self._squares[key]

    def nearest(self, room: Tile, among: Rooms, pick: int = 0) -> Tile | None:
        """On foot. `pick` chooses between those that are equally near."""
        for ring in self.rings(room) if among else ():
            if ring & among:
                found = list(each(ring & among))
                return found[pick % len(found)]
        return None

    def ways_toward(self, room: Tile, goal: Tile) -> list[Tile]:
        """The doors that shorten the walk."""
        (x, y), far = room, self.distances(goal)
        return [(dx, dy) for dx, dy in self.doors[room] if far[x + dx, y + dy] < far[room]]


@lru_cache(maxsize=16)
def graph_of(grid: str) -> RoomGraph:
    return RoomGraph(grid.split())
