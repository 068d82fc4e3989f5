"""A level as it is now: the pack's layout with the changes that play has made."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from farmtale_core.pack.layout import made_solid
from farmtale_core.pack.pack import Pack
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed

T = TypeVar("T", bound=Placed)
D = TypeVar("D")


class Cover(NamedTuple):
    """A level's ground that is solid at some seconds of the calendar and not at others."""

    tiles: tuple[Tile, ...]
    bands: tuple[tuple[Tile, ...], ...]
    """Each choice of them that is ever solid at once."""
    band_at: Callable[[int], int]


class Location:
    """Placed things change only through `put`, `update` and `remove`, which keep the rest true."""

    __slots__ = (
        "_anchors", "_band", "_cover", "_derived", "_from_built", "_tiles_by_kind", "land",
        "layout", "name", "pack", "solid", "solid_uncovered", "stride",
    )  # fmt: skip

    def __init__(self, pack: Pack, name: str, land: Land, like: "Location | None" = None) -> None:
        self.pack, self.name, self.land, self.layout = pack, name, land, pack.layout(name)
        self.stride = self.layout.stride
        self.solid: bytes = like.solid if like else self.layout.solid
        """Immutable, so that forks share it and path searches can be cached on it."""
        self.solid_uncovered: bytes = like.solid_uncovered if like else self.solid
        """What is solid while no ground is covered."""
        self._cover: Cover | None = like._cover if like else None
        self._band: int | None = like._band if like else None
        self._anchors: dict[Tile, Tile] = (like._anchors if like else self.layout.anchors).copy()
        self._derived: dict[object, Any] = like._derived.copy() if like else {}
        self._from_built: dict[object, Any] = like._from_built.copy() if like else {}
        self._tiles_by_kind: dict[type[Placed], tuple[Tile, ...]] = (
            like._tiles_by_kind.copy() if like else {}
        )
        if not like:
            gone = ((tile, self.layout.fixtures.get(tile)) for tile in land.cleared)
            self._mark([(tile, it) for tile, it in gone if it and it.wild], there=False)
            self._mark(land.placed.items(), there=True)

    def anchor_of(self, x: int, y: int) -> Tile:
        """The top left tile of whatever covers this one."""
        return self._anchors.get((x, y), (x, y))

    def expect(self, kind: type[T], x: int, y: int) -> tuple[Tile, T]:
        """The top left tile and the thing, where a command's `check` has found one of this kind."""
        thing = self.thing_at(x, y)
        assert isinstance(thing, kind)
        return self._anchors.get((x, y), (x, y)), thing

    def thing_at(self, x: int, y: int) -> Placed | None:
        tile = self._anchors.get((x, y), (x, y))
        if thing := self.land.placed.get(tile):
            return thing
        own = self.layout.fixtures.get(tile)
        return None if own and own.wild and tile in self.land.cleared else own

    def things(self, kind: type[T]) -> dict[Tile, T]:
        """All of a kind that stand here now, by their top left tiles."""
        return cast("dict[Tile, T]", {it: self.thing_at(*it) for it in self.tiles_of(kind)})

    def tiles_of(self, kind: type[Placed]) -> tuple[Tile, ...]:
        """Those tiles alone, in order."""
        if kind not in self._tiles_by_kind:
            self._tiles_by_kind[kind] = self._find(kind)
        return self._tiles_by_kind[kind]

    def _find(self, kind: type[Placed]) -> tuple[Tile, ...]:
        likely = {tile for tile, it in self.land.placed.items() if isinstance(it, kind)}
        for own_kind, tiles in self.layout.fixtures_by_kind.items():
            if issubclass(own_kind, kind):
                likely.update(tiles)
        likely -= self._anchors.keys()  # a large thing may stand where a wild one was cleared
        return tuple(sorted([it for it in likely if isinstance(self.thing_at(*it), kind)]))

    def things_on(self, tiles: Iterable[Tile]) -> dict[Tile, tuple[Tile, Placed]]:
        """By its top left tile, each thing on any of these, with the first that it covers."""
        found: dict[Tile, tuple[Tile, Placed]] = {}
        for tile in filter(self.derived(Location._taken).__contains__, tiles):
            anchor = self._anchors.get(tile, tile)
            if anchor not in found and (thing := self.thing_at(*tile)):
                found[anchor] = tile, thing
        return found

    def _taken(self) -> frozenset[Tile]:
        """No thing stands on any other tile."""
        return frozenset(self.layout.fixtures).union(self.land.placed, self._anchors)

    def derived(self, derive: Callable[["Location"], D]) -> D:
        """Something immutable that is worked out from the things here, and kept until one comes or
        goes. So it may look at nothing that `update` changes."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        found: D = self._derived[derive]
        return found

    def derived_from_built(self, derive: Callable[["Location"], D]) -> D:
        """The same for what looks at neither wild things nor solid ground, and so keeps longer."""
        if derive not in self._from_built:
            self._from_built[derive] = derive(self)
        found: D = self._from_built[derive]
        return found

    def put(self, tile: Tile, thing: Placed) -> None:
        """Add a thing, or bring back the level's own."""
        if thing.fixed:
            self.land.cleared.discard(tile)
        else:
            self.land.placed[tile] = thing
        self._mark([(tile, thing)], there=True)

    def update(self, tile: Tile, thing: Placed) -> None:
        """Replace a thing by one of the same size."""
        if thing == self.layout.fixtures.get(tile):
            self.land.placed.pop(tile, None)
        else:
            self.land.placed[tile] = thing

    def remove(self, tile: Tile) -> None:
        thing = self.thing_at(*tile)
        assert thing
        self.land.placed.pop(tile, None)
        self.land.hits.pop(tile, None)
        if thing.fixed:
            self.land.cleared.add(tile)
        self._mark([(tile, thing)], there=False)

    def _mark(self, things: Iterable[tuple[Tile, Placed]], there: bool) -> None:
        grid = bytearray(self.solid_uncovered)
        self._derived.clear()
        for anchor, thing in things:
            tiles = thing.tiles(self.pack, *anchor)
            # The level's own wild things come and go daily, and hide nothing of another kind.
            spares_others = thing.fixed and thing.wild and len(tiles) == 1
            if not spares_others:
                self._from_built.clear()
            for kind in list(self._tiles_by_kind):
                if isinstance(thing, kind) or not spares_others:
                    del self._tiles_by_kind[kind]
            for x, y in tiles:
                if thing.solid and self.layout.holds(x, y):
                    grid[y * self.stride + x] = there
                if there and (x, y) != anchor:
                    self._anchors[x, y] = anchor
                else:
                    self._anchors.pop((x, y), None)
        if grid != self.solid_uncovered:
            self.solid_uncovered = bytes(grid)
            self.solid = self._covered()

    def cover(self, cover: Cover, second: int) -> None:
        """Make solid the ground that is covered at this second."""
        if (band := cover.band_at(second)) != self._band:
            self._cover, self._band = cover, band
            self.solid = self._covered()

    def _covered(self) -> bytes:
        if not self._cover or self._band is None:
            return self.solid_uncovered
        if self._band not in self._derived:
            tiles = self._cover.bands[self._band]
            self._derived[self._band] = made_solid(self.solid_uncovered, self.stride, tiles)
        grid: bytes = self._derived[self._band]
        return grid

    @property
    def solid_all_covered(self) -> bytes:
        """What is solid at any time, for those who never trust ground that comes and goes."""
        return self.derived(Location._all_covered) if self._cover else self.solid

    def _all_covered(self) -> bytes:
        tiles = self._cover.tiles if self._cover else ()
        return made_solid(self.solid_uncovered, self.stride, tiles)

    def is_open(self, x: int, y: int) -> bool:
        """Whether someone can stand there."""
        inside = 0 <= x < self.stride and 0 <= y < self.layout.height
        return inside and not self.solid[y * self.stride + x]

    def areas_at(self, x: int, y: int) -> tuple[str, ...]:
        return self.layout.areas_at(x, y)

    def nearest_open(self, x: int, y: int) -> Tile:
        """That tile if it is open, else the nearest that is, by distance, then y, then x."""
        return (x, y) if self.is_open(x, y) else _nearest_open(self.solid, self.stride, x, y)


@lru_cache(maxsize=256)
def _nearest_open(solid: bytes, stride: int, x: int, y: int) -> Tile:
    width, height, reach = stride - 1, len(solid) // stride - 1, 1
    while True:  # in ever wider squares, until nothing outside could be nearer
        xs = range(max(0, x - reach), min(width, x + reach + 1))
        ys = range(max(0, y - reach), min(height, y + reach + 1))
        tiles = [
            ((tx - x) ** 2 + (ty - y) ** 2, ty, tx)
            for ty in ys
            for tx in xs
            if not solid[ty * stride + tx]
        ]
        far, best_y, best_x = min(tiles, default=(0, 0, 0))
        if (tiles and far < (reach + 1) ** 2) or (len(xs), len(ys)) == (width, height):
            return best_x, best_y
        reach *= 2
