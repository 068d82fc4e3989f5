"""What the map seed decides: which room is of which kind, and which starts are ways out."""

from typing import NamedTuple

from farmtale_core.forest.graph import bit, each, graph_of
from farmtale_core.forest.kinds import Rooms
from farmtale_core.forest.tables import OPEN, PERSON_START, SEALED, Forest, forest_tables
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.chance import number
from farmtale_core.schema.kinds import Tile


class Map(NamedTuple):
    rooms: dict[str, Rooms]
    starts: list[Tile]


def make_map(pack: Pack, forest: Forest, seed: int) -> Map:
    graph = graph_of(forest.grid)
    rooms: dict[str, Rooms] = {}
    taken = 0

    def place(kind: str, count: int, among: list[Tile]) -> None:
        nonlocal taken
        for _ in range(count):
            room = among.pop(number(seed, "forest_rooms", taken.bit_count(), len(among)))
            rooms[kind] = rooms.get(kind, 0) | bit(room)
            taken |= bit(room)

    starts = [room for room, key in graph.marks.items() if key == PERSON_START]
    place(forest.spare_start_room, forest.spare_starts, starts)
    for name, kind in sorted(
        forest_tables(pack).forest_rooms.items(), key=lambda it: (it[1].within, it[0])
    ):
        free = graph.square(graph.centre, kind.within) & ~taken
        among = [room for room in each(free) if graph.marks[room] == OPEN]
        place(name, kind.count, among)
    return Map(rooms, starts)


def kind_at(rooms: dict[str, Rooms], room: Tile, plain: str) -> str:
    mask = bit(room)
    for name, these in rooms.items():
        if these & mask:
            return name
    return plain


def drawn(pack: Pack, forest: Forest, rooms: dict[str, Rooms]) -> list[str]:
    """A map as text, one character to a room."""
    kinds, plain = forest_tables(pack).forest_rooms, forest.plain_room
    return [
        "".join(
            SEALED if key == SEALED else kinds[kind_at(rooms, (x, y), plain)].mark
            for x, key in enumerate(row)
        )
        for y, row in enumerate(forest.rows)
    ]
