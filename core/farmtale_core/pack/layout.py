"""A level's grid, legend and objects worked out into tables by tile."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from itertools import repeat
from typing import TYPE_CHECKING

import attrs

from farmtale_core.pack.places import Area, Exit, Level, Mark, Spot, Standing
from farmtale_core.pack.things import Prop
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Parts
from farmtale_core.schema.kinds import Box, Tile
from farmtale_core.state.placed import Placed
from farmtale_core.state.player import TILE

if TYPE_CHECKING:
    from farmtale_core.pack.pack import Pack


@frozen
class Doorway:
    """One tile of an exit."""

    name: str
    to: Spot
    door: str | None


@define(eq=False)
class Layout:
    """A level before anyone has touched it. Never changed once made.

    Grids hold one byte per tile at `y * stride + x`. A spare solid column and row close them in;
    index -1 wraps round to those too, so a look one tile past any edge needs no bounds check.
    """

    width: int
    height: int
    stride: int
    terrain: list[list[str]]
    solid: bytes
    tillable: bytes
    areas: dict[str, Area]
    kept_clear: tuple[Tile, ...]
    """Where someone may need to stand: docks, the ends of exits, and what systems ask for."""
    fixtures: dict[Tile, Placed] = attrs.Factory(dict)
    """The level's own things, by the top left tile of each footprint."""
    fixtures_by_kind: dict[type[Placed], list[Tile]] = attrs.Factory(dict)
    anchors: dict[Tile, Tile] = attrs.Factory(dict)
    """That top left tile, for each other tile of a footprint."""
    props: dict[Tile, str] = attrs.Factory(dict)
    """By the top left tile of each footprint."""
    looks: dict[Tile, str] = attrs.Factory(dict)
    """The dialogue that examining a tile plays."""
    exits: dict[Tile, Doorway] = attrs.Factory(dict)
    _areas_at: dict[Tile, tuple[str, ...]] = attrs.field(factory=dict, init=False)
    area_boxes: list[Box] = attrs.field(init=False)
    """In the units of a position."""

    @area_boxes.default
    def _area_boxes(self) -> list[Box]:
        return [
            (it.x * TILE, it.y * TILE, (it.x + it.width) * TILE - 1, (it.y + it.height) * TILE - 1)
            for it in self.areas.values()
        ]

    def areas_at(self, x: int, y: int) -> tuple[str, ...]:
        if (x, y) not in self._areas_at:
            self._areas_at[x, y] = tuple(
                name
                for name, area in sorted(self.areas.items())
                if 0 <= x - area.x < area.width and 0 <= y - area.y < area.height
            )
        return self._areas_at[x, y]

    def has_own(self, thing: Placed, x: int, y: int) -> bool:
        """Whether the level begins with a thing of that kind there."""
        return type(self.fixtures.get((x, y))) is type(thing)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height


def footprint(x: int, y: int, size: Prop | Exit | Area) -> list[Tile]:
    return [(x + dx, y + dy) for dy in range(size.height) for dx in range(size.width)]


def doorways_of(name: str, way: Exit) -> dict[Tile, Doorway]:
    to, dx, dy = way.to, way.to.x - way.x, way.to.y - way.y
    tiles = footprint(way.x, way.y, way)
    return {(x, y): Doorway(name, Spot(to.level, x + dx, y + dy), way.door) for x, y in tiles}


def made_solid(grid: bytes, stride: int, tiles: Collection[Tile]) -> bytes:
    if not tiles:
        return grid
    changed = bytearray(grid)
    for x, y in tiles:
        changed[y * stride + x] = True
    return bytes(changed)


def flood(starts: Iterable[Tile], is_open: Callable[[int, int], bool]) -> set[Tile]:
    """The open tiles that are joined to any of these, moving four ways."""
    joined, todo = set[Tile](), list(starts)
    while todo:
        x, y = tile = todo.pop()
        if tile not in joined and is_open(x, y):
            joined.add(tile)
            todo += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    return joined


def joined_to(starts: Iterable[Tile], solid: bytes | bytearray, stride: int) -> set[Tile]:
    """`flood` over a grid, which is several times quicker."""
    grid, joined = bytearray(solid), set[Tile]()
    for x, y in starts:
        for run in flood_fill(grid, stride, y * stride + x, 1):
            row, left = divmod(run.start, stride)
            joined.update(zip(range(left, left + len(run)), repeat(row)))
    return joined


def flood_fill(grid: bytearray, stride: int, start: int, mark: int) -> list[range]:
    """Mark the open cells that are joined to this one, a row's run at a time. Returns the runs.

    A cell is open while it holds 0, and solid if it holds 1.
    """
    runs, todo = [], [start]
    while todo:
        if grid[cell := todo.pop()]:
            continue
        left, right = grid.rfind(1, 0, cell) + 1, grid.find(1, cell)
        grid[left:right] = bytes([mark]) * (right - left)
        runs.append(range(left, right))
        for row in (-stride, stride):
            near = grid.find(0, left + row, right + row)
            while near >= 0:
                todo.append(near)
                near = grid.find(0, grid.find(1, near), right + row)
    return runs


def lay_out(pack: "Pack", level: Level, areas: dict[str, Area], kept_clear: list[Tile]) -> Layout:
    terrains, props = pack.terrains, pack.props
    rows, legend = level.rows, level.legend
    keys = set("".join(rows))
    width, height, stride = len(rows[0]), len(rows), len(rows[0]) + 1

    def grid(quality: str, edge: int) -> bytearray:
        table = {ord(" "): edge}
        for key in keys:
            own = getattr(cell := legend[key], quality)
            table[ord(key)] = getattr(terrains[cell.terrain], quality) if own is None else own
        text = " ".join([*rows, " " * stride]).translate(table)
        return bytearray(text, "ascii")

    solid, tillable = grid("solid", 1), grid("tillable", 0)
    terrain_of = {key: cell.terrain for key, cell in legend.items()}
    terrain = [list(map(terrain_of.__getitem__, row)) for row in rows]
    layout = Layout(width, height, stride, terrain, b"", b"", areas, tuple(sorted(set(kept_clear))))

    @cache
    def marked_by(mark: Mark) -> Placed:
        return attrs.evolve(mark.thing(), fixed=True).specialised(pack)

    def fixture_of(marks: Parts) -> Placed | None:
        return marked_by(found[0]) if marks and (found := marks.each(Mark)) else None

    def within(x: int, y: int, across: int, down: int) -> list[Tile]:
        """A footprint, as far as it is in the level."""
        if across == down == 1:
            return [(x, y)] if layout.holds(x, y) else []
        xs, ys = range(max(x, 0), min(x + across, width)), range(max(y, 0), min(y + down, height))
        return [(tx, ty) for ty in ys for tx in xs]

    def stand(thing: Standing, fixture: Placed | None, x: int, y: int, look: str | None) -> None:
        tiles = [(x, y)]
        if fixture:
            if fixture.solid or (x, y) not in layout.fixtures:
                layout.fixtures[x, y] = fixture
            tiles = within(x, y, *fixture.size(pack))
            for tile in tiles[1:]:
                layout.anchors[tile] = x, y
            for tx, ty in tiles:
                solid[ty * stride + tx] |= fixture.solid
        elif thing.prop:
            prop = props[thing.prop]
            layout.props[x, y], look = thing.prop, look or prop.look
            tiles = within(x, y, prop.width, prop.height)
            for tx, ty in tiles:
                solid[ty * stride + tx] |= prop.solid
                tillable[ty * stride + tx] = 0
        if look:
            layout.looks.update(dict.fromkeys(tiles, look))

    cells = {key: (legend[key], fixture_of(legend[key].parts)) for key in keys}
    marked = {
        key: (cell, fixture) for key, (cell, fixture) in cells.items() if fixture or cell.prop
    }
    for y, row in enumerate(rows):
        for x, key in enumerate(row):
            if key in marked:
                stand(*marked[key], x, y, None)
    for thing in level.objects:
        stand(thing, fixture_of(thing.parts), thing.x, thing.y, thing.look)
    for name, way in level.exits.items():
        for (x, y), doorway in doorways_of(name, way).items():
            layout.exits[x, y], solid[y * stride + x] = doorway, 1
    for tile, own in layout.fixtures.items():
        layout.fixtures_by_kind.setdefault(type(own), []).append(tile)
    layout.solid, layout.tillable = bytes(solid), bytes(tillable)
    return layout
