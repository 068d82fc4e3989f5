"""The whole board, for watching a replay. Nothing that plays may read it."""

from typing import NamedTuple

from farmtale_core.forest.graph import bit
from farmtale_core.forest.senses import figure
from farmtale_core.forest.state import Stance, Trace, expedition_in
from farmtale_core.forest.view import Figure, KnownRoom
from farmtale_core.forest.world import ForestWorld
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile


class Piece(NamedTuple):
    figure: Figure
    room: Tile
    stance: Stance
    lit: bool


class Board(NamedTuple):
    rooms: dict[Tile, KnownRoom]
    """All but the sealed. One counts as explored once anybody has searched it."""
    pieces: tuple[Piece, ...]
    """By seat, the dead included."""
    traces: tuple[Trace, ...]
    floor: dict[Tile, dict[str, int]]


def whole_board(world: World) -> Board | None:
    if not (trip := expedition_in(world.state)):
        return None
    forest = ForestWorld(world)
    return Board(
        {
            it: KnownRoom(
                forest.kind_at(it), bool(trip.emptied & bit(it)), bool(trip.exits & bit(it))
            )
            for it in forest.graph.marks
        },
        tuple(
            Piece(figure(forest, seat), it.room, it.stance, bool(forest.light(it)))
            for seat, it in enumerate(trip.rovers)
        ),
        trip.traces,
        {room: dict(sorted(goods.items())) for room, goods in sorted(trip.floor.items())},
    )
