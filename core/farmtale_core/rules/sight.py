"""`Sight`: a system's part of what the player sees."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, ClassVar, Self, TypeVar

from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import Tile

T = TypeVar("T")
Cell = tuple[int, int, tuple[int | str | None, ...]]
"""A tile's x and y, and a number or an id for each layer."""


class Memo:
    """One look at a world, in which several systems may need the same thing."""

    __slots__ = ("_known",)

    def __init__(self) -> None:
        self._known: dict[object, Any] = {}

    def once(self, derive: Callable[..., T], world: World, *args: object) -> T:
        if (key := (derive, args)) not in self._known:
            self._known[key] = derive(world, *args)
        found: T = self._known[key]
        return found


class Window(Memo):
    """The part of the player's level that is in view."""

    __slots__ = ("radius", "tiles", "xs", "ys")

    def __init__(self, world: World, radius: int) -> None:
        super().__init__()
        (x, y), layout, self.radius = world.player.tile, world.here.layout, radius
        self.xs = range(max(0, x - radius), min(layout.width, x + radius + 1))
        self.ys = range(max(0, y - radius), min(layout.height, y + radius + 1))
        self.tiles = _tiles(self.xs, self.ys)
        """In reading order."""

    def holds(self, x: int, y: int) -> bool:
        return x in self.xs and y in self.ys


@lru_cache(maxsize=64)
def _tiles(xs: range, ys: range) -> tuple[Tile, ...]:
    return tuple([(x, y) for y in ys for x in xs])


@define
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
