"""A level as it is now: the pack's layout with the changes that play has made."""

from collections.abc import Iterable

from farmtale_core.pack.layout import Layout
from farmtale_core.pack.pack import Pack
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.land import Land


class Place:
    __slots__ = ("land", "layout", "name", "plots", "solid", "stride")

    def __init__(self, name: str, layout: Layout, land: Land, solid: bytes | None = None) -> None:
        self.name, self.layout, self.land = name, layout, land
        self.plots, self.stride = land.plots, layout.stride
        # Immutable, so that forks share it and path searches can be cached on it.
        self.solid = solid or layout.solid
        if solid is None:
            self.set_solid((tile for tile in land.cleared if tile in layout.trees), False)
            self.set_solid([*land.trees, *land.built], True)

    def set_solid(self, tiles: Iterable[Tile], solid: bool) -> None:
        grid = bytearray(self.solid)
        for x, y in tiles:
            grid[y * self.stride + x] = solid
        self.solid = bytes(grid)

    def is_open(self, x: int, y: int) -> bool:
        """Whether someone can stand there."""
        return self.layout.holds(x, y) and not self.solid[y * self.stride + x]

    def tree_at(self, x: int, y: int) -> str | None:
        if tree := self.land.trees.get((x, y)):
            return tree
        return None if (x, y) in self.land.cleared else self.layout.trees.get((x, y))

    def furniture_at(self, x: int, y: int) -> str | None:
        return self.land.built.get((x, y)) or self.layout.furniture.get((x, y))

    def chest_size(self, pack: Pack, tile: Tile) -> int:
        item = self.furniture_at(*tile)
        return pack.items[item].slots if item else 0

    def has_brush(self, x: int, y: int) -> bool:
        return (x, y) in self.layout.brush and (x, y) not in self.land.cleared

    def is_tillable(self, x: int, y: int) -> bool:
        """Open ground that takes a plot. Where brush grew, any ground does."""
        return self.is_open(x, y) and (
            self.layout.tillable[y * self.stride + x] == 1 or (x, y) in self.layout.brush
        )

    def areas_at(self, x: int, y: int) -> tuple[str, ...]:
        return tuple(
            name
            for name, area in sorted(self.layout.areas.items())
            if 0 <= x - area.x < area.width and 0 <= y - area.y < area.height
        )

    def nearest_open(self, x: int, y: int) -> Tile:
        """That tile if it is open, else the nearest that is, by distance, then y, then x."""
        if self.is_open(x, y):
            return x, y
        tiles = (
            ((tx - x) ** 2 + (ty - y) ** 2, ty, tx)
            for ty in range(self.layout.height)
            for tx in range(self.layout.width)
            if self.is_open(tx, ty)
        )
        _, y, x = min(tiles, default=(0, 0, 0))
        return x, y
