"""Where to stand and aim, so that a tool which works several tiles wastes little of a stroke."""

from collections.abc import Collection
from functools import cache
from math import dist
from typing import Any, NamedTuple

import attrs

from farmtale_client.control.bindings import DIRECTIONS
from farmtale_client.framework.system import ClientSystems
from farmtale_core import Command, Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.api.tools import posed


class Stroke(NamedTuple):
    stand: Tile
    aim: Tile
    command: Command


def needs_work(systems: ClientSystems, world: World, work: Command, tile: Tile) -> bool:
    """Whether the tile itself does, whatever the state of those beside it."""
    advice = systems.advise(world, _aimed(work, tile, single=True))
    return advice.worth_doing and tile in advice.area


def strokes_over(
    systems: ClientSystems, game: Game, work: Command, tile: Tile, waiting: Collection[Tile]
) -> list[Stroke]:
    """Those that take in the tile. The first does the most of what waits, and the least else."""
    world, ranked = game.world, []
    seen_from = cache(lambda stand: posed(game, world.here.name, stand).world)
    is_wanted = cache(
        lambda it: (it == tile or it in waiting) and needs_work(systems, world, work, it)
    )
    for aim in filter(is_wanted, (tile, *_beside(tile))):
        command = _aimed(work, aim)
        for stand in (it for it in _beside(aim) if world.here.is_open(*it)):
            if tile in (area := systems.advise(seen_from(stand), command).area):
                done = sum(map(is_wanted, area))
                rank = -done, len(area) - done, dist(stand, world.player.tile)
                ranked.append((rank, Stroke(stand, aim, command)))
    return [stroke for _, stroke in sorted(ranked, key=lambda it: it[0])]


def _beside(tile: Tile) -> list[Tile]:
    return [(tile[0] + dx, tile[1] + dy) for dx, dy in DIRECTIONS.values()]


def _aimed(work: Command, tile: Tile, single: bool = False) -> Command:
    changes: dict[str, Any] = {"x": tile[0], "y": tile[1], "single": single}
    return attrs.evolve(work, **changes)
