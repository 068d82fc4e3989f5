"""`Sight`: a system's part of what the player sees."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import ClassVar, NamedTuple, Self

import attrs

from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile

Cell = tuple[int, int, tuple[int | str | None, ...]]
"""A tile's x and y, and a number or an id for each layer."""


class Window(NamedTuple):
    """The part of the player's level that is in view."""

    xs: range
    ys: range
    tiles: tuple[Tile, ...]
    """In reading order."""

    def holds(self, x: int, y: int) -> bool:
        return x in self.xs and y in self.ys


def window_round(world: World, radius: int) -> Window:
    (x, y), layout = world.player.tile, world.here.layout
    return _window(
        range(max(0, x - radius), min(layout.width, x + radius + 1)),
        range(max(0, y - radius), min(layout.height, y + radius + 1)),
    )


@lru_cache(maxsize=64)
def _window(xs: range, ys: range) -> Window:
    return Window(xs, ys, tuple([(x, y) for y in ys for x in xs]))


@attrs.define
class Sight:
    """It holds copies or frozen values, and nothing that a player could not know.

    Its fields stand beside the observation's own in JSON, and each is a line of the text.
    """

    layers: ClassVar[tuple[str, ...]] = ()
    """What it adds to an agent's grid, from `cells`."""
    gauges: ClassVar[tuple[str, ...]] = ()
    """What it adds to an agent's numbers, from `readings`."""

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        raise NotImplementedError

    def cells(self) -> Iterable[Cell]:
        return ()

    def readings(self) -> Mapping[str, float]:
        """A gauge that is left out reads 0."""
        return {}
