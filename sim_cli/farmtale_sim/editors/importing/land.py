"""A level's ground, built up by painting meanings over one another, then written as a grid."""

import math
import string
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from itertools import chain, count, pairwise, product

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Tile, plain, unknown_ids
from farmtale_core.api.packs import MAX_LEVEL_SIDE, Cell
from farmtale_core.storage.files import parse_json
from farmtale_presentation.tiling import TILE_PIXELS
from farmtale_sim.editors.drawing import Box, Drawing, ImageLayer, Point, Shape, TileLayer, bounds
from farmtale_sim.editors.files import MAX_CELLS, MAX_NODES
from farmtale_sim.editors.importing.mapping import NOTHING, STANDING, Meaning
from farmtale_sim.editors.standing import furniture_of, is_brush, standing_fields, tree_of

_USUAL_KEYS = {"grass": ".", "lush": ",", "water": "~", "path": "=", "sand": ":"}
_SPARE_KEYS = "-_+;/%&@!?^$<>()[]{}|" + string.ascii_letters + string.digits
_FIRST_HAN = 0x4E00
_PLAIN = Meaning("")


def span(start: float, end: float) -> range:
    """The tiles whose centres lie between two lines."""
    return range(math.ceil(start - 0.5), math.ceil(end - 0.5))


def tiles_of(layer: TileLayer, x: int, y: int) -> tuple[range, range]:
    (left, top), (across, down) = layer.origin, layer.step
    return (
        span(left + x * across, left + (x + 1) * across),
        span(top + y * down, top + (y + 1) * down),
    )


class Land:
    """Tiles are counted as in the drawing until `local` shifts them to the level's own."""

    def __init__(self, drawing: Drawing, layers: list[TileLayer | ImageLayer]) -> None:
        self.columns, self.rows = _extent(drawing, layers)
        self.painted: dict[Tile, Meaning] = {}
        self._mixes: dict[tuple[Meaning, Meaning], Meaning] = {}
        self._work = 0

    def holds(self, tile: Tile) -> bool:
        return tile[0] in self.columns and tile[1] in self.rows

    def local(self, tile: Tile) -> Tile:
        return tile[0] - self.columns.start, tile[1] - self.rows.start

    def paint(self, tiles: Iterable[Tile], meaning: Meaning) -> None:
        """A terrain starts its tile afresh, as a bridge does over water.

        The terrain `""` is plain ground.
        """
        for tile in tiles:
            self._spend(1)
            if self.holds(tile):
                pair = self.painted.get(tile, NOTHING), meaning
                if (mixed := self._mixes.get(pair)) is None:
                    mixed = self._mixes[pair] = (
                        pair[0] | meaning if meaning.terrain is None else meaning
                    )
                self.painted[tile] = mixed

    def cover(self, tile: Tile, pack: Pack, walls: Set[str]) -> str | None:
        """A picture hides the tile, so its terrain gives way to plain ground.

        A wall stays a wall behind a window, and what is marked solid stays so. Returns the terrain
        if it was one that blocked the way, as water does.
        """
        below = self.painted.get(tile, NOTHING)
        if not below.terrain or below.terrain in walls:
            return None
        blocked = pack.terrains[below.terrain].solid
        self.painted[tile] = _PLAIN if blocked else _without_terrain(below)
        return below.terrain if blocked else None

    def under(self, shapes: Iterable[Shape]) -> Iterator[Tile]:
        """The tiles whose centres a shape covers; for one that covers none, that at its middle."""
        for shape in shapes:
            left, top, width, height = bounds(shape)
            rows = _common(span(top, top + height), self.rows)
            found = [(x, y) for y in rows for x in self._row(shape, y)]
            self._spend(len(found))
            middle = math.floor(left + width / 2), math.floor(top + height / 2)
            yield from found or filter(self.holds, [middle])

    def places_of(self, layer: ImageLayer) -> list[Box]:
        """Where its picture is drawn: once, or side by side over the whole level."""
        left, top, width, height = layer.picture.place
        xs = _repeated(left, width, self.columns) if layer.repeats[0] else [left]
        ys = _repeated(top, height, self.rows) if layer.repeats[1] else [top]
        if len(xs) * len(ys) > MAX_NODES:
            raise BadInput(f"an image may repeat {MAX_NODES:,} times").under(layer.path)
        self._spend(len(xs) * len(ys))
        return [(x, y, width, height) for y in ys for x in xs]

    def _row(self, shape: Shape, y: int) -> Iterator[int]:
        self._spend(len(shape))
        line = y + 0.5
        edges: Iterable[tuple[Point, Point]] = pairwise((*shape, shape[0]))
        cuts = sorted(
            ax + (line - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in edges
            if (ay <= line) != (by <= line)
        )
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            yield from _common(span(start, end), self.columns)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > 3 * MAX_CELLS:
            raise BadInput(f"layers and shapes may cover {3 * MAX_CELLS:,} tiles between them")

    def written(
        self, pack: Pack, ground: Meaning, empty: Meaning, old: dict[str, Cell]
    ) -> tuple[str, dict[str, Cell]]:
        """The grid and its legend, which keeps the keys of an `old` one."""
        used = set(self.painted.values())
        if ground.tillable is None and any(it.tillable and not it.brush for it in used):
            # A map that says where to till means nowhere else.
            ground |= Meaning(tillable=False)
        legend = dict(old)
        known = {cell: key for key, cell in reversed(old.items())}
        spare = chain(_SPARE_KEYS, map(chr, count(_FIRST_HAN)))
        keys: dict[Meaning, str] = {}

        def key_for(meaning: Meaning) -> str:
            cell = _cell(meaning, ground)
            if legend.get(meaning.legend_key or "") == cell:
                return meaning.legend_key or ""
            cell = cell if cell in known else _brief(cell, pack)
            if cell not in known:
                options = (it for it in chain(_wished(cell), spare) if it not in legend)
                known[cell] = next(options)
                legend[known[cell]] = cell
            return known[cell]

        grid = []
        for y, x in product(self.rows, self.columns):
            if (meaning := self.painted.get((x, y), empty)) not in keys:
                keys[meaning] = key_for(meaning)
            grid.append(keys[meaning] + "\n" * (x == self.columns[-1]))
        return "".join(grid), legend


def exported_legend(drawing: Drawing, pack: Pack) -> dict[str, Cell] | None:
    """An export carries it, so that its grid comes back in the same letters. None if spoilt."""
    try:
        text = str(drawing.properties.get("legend", "{}"))
        legend = plain.read(parse_json(text), dict[str, Cell])
    except BadInput:
        return None
    return {
        key: cell
        for key, cell in legend.items()
        if len(key) == 1 and key.isprintable() and key.strip()
        if not any(unknown_ids(cell, pack))
    }


@lru_cache(maxsize=256)
def _without_terrain(meaning: Meaning) -> Meaning:
    return attrs.evolve(meaning, terrain="", legend_key=None)


def _common(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _repeated(start: float, length: float, over: range) -> list[float]:
    """Counted in the level's pixels, so that rounding leaves no seams."""
    step, edge = max(1, round(length * TILE_PIXELS)), over.start * TILE_PIXELS
    first = edge - (edge - round(start * TILE_PIXELS)) % step
    return [n / TILE_PIXELS for n in range(first, over.stop * TILE_PIXELS, step)]


def _extent(drawing: Drawing, layers: list[TileLayer | ImageLayer]) -> tuple[range, range]:
    corners: list[tuple[range, range]] = []
    for layer in layers:
        if isinstance(layer, ImageLayer):
            if drawing.size or not any(layer.repeats):
                left, top, width, height = layer.picture.place
                corners.append((span(left, left + width), span(top, top + height)))
        elif layer.cells:
            xs, ys = zip(*layer.cells, strict=True)
            corners += [tiles_of(layer, min(xs), min(ys)), tiles_of(layer, max(xs), max(ys))]
    if not corners:
        raise BadInput("has no visible tile layer with any tiles in it")
    columns, rows = (
        range(min(it.start for it in axis), max(it.stop for it in axis))
        for axis in zip(*corners, strict=True)
    )
    if drawing.size:
        columns, rows = map(range, drawing.size)
    size = columns.stop - columns.start, rows.stop - rows.start
    if min(size) < 1 or max(size) > MAX_LEVEL_SIDE:
        raise BadInput(f"is {size[0]:,}×{size[1]:,} tiles; a level is 1 to {MAX_LEVEL_SIDE} a side")
    return columns, rows


def _cell(meaning: Meaning, ground: Meaning) -> Cell:
    if not meaning.terrain:
        # Brush is hoed away, so what it grows on can be tilled.
        below = ground | Meaning(tillable=True) if meaning.brush else ground
        meaning = below | attrs.evolve(meaning, terrain=None)
    standing = {key: value for key in STANDING if (value := getattr(meaning, key))}
    return Cell(
        str(meaning.terrain), meaning.tillable, meaning.solid, **standing_fields(**standing)
    )


def _brief(cell: Cell, pack: Pack) -> Cell:
    """Without what its terrain says already."""
    usual = pack.terrains[cell.terrain]
    solid = None if cell.solid == usual.solid else cell.solid
    tillable = None if cell.tillable == usual.tillable or solid else cell.tillable
    return attrs.evolve(cell, tillable=tillable, solid=solid)


def _wished(cell: Cell) -> str:
    if name := tree_of(cell) or furniture_of(cell) or cell.prop:
        return name[0]
    if is_brush(cell) or cell.solid:
        return "*" if is_brush(cell) else "#"
    return _USUAL_KEYS.get(cell.terrain, cell.terrain[0]) if cell.tillable is None else ""
