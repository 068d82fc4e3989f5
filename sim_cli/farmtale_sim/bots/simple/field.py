"""Where a bot lays out its plots: in patches that it can each work without taking a step."""

from typing import NamedTuple

import attrs

from farmtale_core import Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Location
from farmtale_core.api.packs import Spot
from farmtale_core.farming import is_tillable
from farmtale_core.forestry import Tree
from farmtale_sim.bots.work.sites import doorstep, farm_level, steps_from


class Patch(NamedTuple):
    stand: Spot
    tiles: tuple[Tile, ...]


@attrs.frozen
class Field:
    level: str
    patches: tuple[Patch, ...]
    """The best placed first, so that a smaller field is the start of a larger one."""

    def first(self, plots: int) -> list[Patch]:
        """Patches with this many tiles in all, in an order that is quick to walk."""
        chosen = []
        for stand, tiles in self.patches:
            if plots > 0:
                chosen.append(Patch(stand, tiles[:plots]))
            plots -= len(tiles)
        return sorted(chosen, key=lambda it: (it.stand.y, it.stand.x * (-1) ** it.stand.y))

    def corners(self, plots: int) -> frozenset[Tile]:
        """The corner tiles of the first patches, where a trellis is in nobody's way."""
        tiles = ((stand, tile) for stand, tiles in self.first(plots) for tile in tiles)
        return frozenset((x, y) for stand, (x, y) in tiles if x != stand.x and y != stand.y)


def find_field(game: Game, shift: Tile = (0, 0)) -> Field:
    """In the level with the most soil, near the way in from bed. `shift` moves the patches."""
    pack, level = game.pack, farm_level(game)
    place, work = game.world.location(level), game.world.stats.work
    reach = min(*(work[it].reach for it in ("hoe", "sow", "water")), pack.reach["pick_up"], 1)
    span, pitch = range(-reach, reach + 1), 2 * reach + 1
    patches = []
    for (x, y), far in _distances(place, doorstep(game, level)).items():
        if (x + shift[0]) % pitch == (y + shift[1]) % pitch == 0:
            around = [(x + dx, y + dy) for dy in span for dx in span]
            tiles = [t for t in around if is_tillable(place, *t) and not _has_own_tree(place, t)]
            if tiles:
                patches.append((far + 2 * (len(around) - len(tiles)), y, x, tuple(tiles)))
    return Field(level, tuple(Patch(Spot(level, x, y), t) for _, y, x, t in sorted(patches)))


def _has_own_tree(place: Location, tile: Tile) -> bool:
    return isinstance(place.layout.fixtures.get(tile), Tree)


def _distances(place: Location, start: Tile) -> dict[Tile, int]:
    """Steps to each tile that can be walked to, even once every tree has grown back."""
    return steps_from([start], lambda it: place.is_open(*it) and not _has_own_tree(place, it))
