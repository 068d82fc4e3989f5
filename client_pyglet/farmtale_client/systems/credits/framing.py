"""Where the time-lapse looks: at as much of the player's work as one picture holds."""

from collections.abc import Iterator
from itertools import product
from math import dist
from typing import NamedTuple

import numpy as np

from farmtale_client.paint.viewport import Rect
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.farming import plots_in
from farmtale_presentation.tiling import TILE_PIXELS

SIZE = 480, 270
CLEAR_WIDTH = 324
"""Of a picture's left part. The names roll over the rest."""
WINDOW = 19, 13
"""The tiles that are in plain view there."""


class Framing(NamedTuple):
    level: str
    centre: Tile

    @property
    def area(self) -> Rect:
        x, y = (it * TILE_PIXELS + TILE_PIXELS // 2 for it in self.centre)
        return Rect(x - CLEAR_WIDTH // 2, y - SIZE[1] // 2 - TILE_PIXELS // 2, *SIZE)


def framing_of(world: World) -> Framing:
    """With no work to look at, it is where the player stands, or just outside their door."""
    levels = world.pack.levels
    worked = {
        name: sorted({*plots_in(land), *_built_on(world, name)})
        for name, land in sorted(world.state.levels.items())
        if not levels[name].indoors
    }
    level = max(worked, key=lambda name: len(worked[name]), default=None)
    if level and worked[level]:
        return Framing(level, _busiest(worked[level], _houses(world, level)))
    ways_out = (it.to for it in world.here.layout.exits.values() if not levels[it.to.level].indoors)
    if levels[world.here.name].indoors and (door := next(ways_out, None)):
        return Framing(door.level, (door.x, door.y))
    return Framing(world.here.name, world.player.tile)


def _built_on(world: World, level: str) -> Iterator[Tile]:
    """Every tile of each thing, so that a building counts for more than a jar."""
    for (x, y), it in world.state.levels[level].placed.items():
        width, height = (0, 0) if it.wild else it.size(world.pack)
        yield from product(range(x, x + width), range(y, y + height))


def _houses(world: World, level: str) -> list[Tile]:
    """Their doors."""
    exits = world.pack.layout(level).exits
    return sorted(tile for tile, it in exits.items() if world.pack.levels[it.to.level].indoors)


def _busiest(tiles: list[Tile], houses: list[Tile]) -> Tile:
    """Over the largest group that fits the window, and as far toward a house as that allows."""
    spots, half = np.array(tiles), np.array(WINDOW) // 2
    centres = spots[:: 1 + len(spots) // 200]
    near = (np.abs(spots - centres[:, None]) <= half).all(axis=2)
    group = spots[near[near.sum(axis=1).argmax()]]
    least, most = group.min(axis=0), group.max(axis=0)
    middle = (least + most) // 2
    house = min(houses, key=lambda it: dist(it, middle), default=None)
    if house and dist(house, middle) <= WINDOW[0]:
        middle = np.clip((middle + house) // 2, most - half, least + half)
    return int(middle[0]), int(middle[1])
