"""A level taken apart into what an editor holds: layers of stamps, and pins with properties."""

import json
from collections.abc import Iterator
from itertools import product

import attrs
from PIL import Image, ImageChops

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Tile, clock_time, plain, shown
from farmtale_core.api.packs import ArtLayer, Cell, Standing
from farmtale_core.building import Furniture
from farmtale_core.people import people_of
from farmtale_presentation.layers import ArtCell, ArtTile, read_cell, rows_of
from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_presentation.tiling import Tiling, noise
from farmtale_sim.editors.ground import paint_ground, swatch
from farmtale_sim.editors.sprites import Sprites, Stamp
from farmtale_sim.editors.standing import furniture_of, is_brush, tree_of

Properties = dict[str, str | int]
SHEET_COLUMNS = 16
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


@attrs.frozen
class Layer:
    name: str
    palette: str
    properties: Properties
    cells: dict[Tile, tuple[Stamp, str]]
    """Each with its flips."""


@attrs.frozen
class Pin:
    name: str
    properties: Properties
    x: int
    y: int
    stamp: Stamp | None = None
    size: tuple[int, int] | None = None


class ExportPlan:
    def __init__(self, sprites: Sprites, pack: Pack, name: str) -> None:
        self._sprites, self._pack, self._level = sprites, pack, pack.levels[name]
        self._layout = layout = pack.layout(name)
        self.name, self.width, self.height = name, layout.width, layout.height
        self._tiling = Tiling(pack, name, sprites.looks, lambda it: sprites.cut(it).frames)
        self.palettes: dict[str, dict[object, Stamp]] = {"ground": {}, "edges": {}, "art": {}}
        """Tiles of the grid's own size."""
        rows = self._level.rows
        self._keys = {(x, y): key for y, row in enumerate(rows) for x, key in enumerate(row)}
        self.terrain = self._terrain()
        self.edges, self.things = self._edges(), self._things()
        self.art = [self._art(layer, index) for index, layer in enumerate(self._level.art)]
        self.paintable = [
            *dict.fromkeys([*sprites.usual(), *(s for s, _ in self.things.cells.values())])
        ]
        self.objects, self.places = list(self._objects()), list(self._places())

    @property
    def properties(self) -> Properties:
        legend = {key: plain.write(cell) for key, cell in self._level.legend.items()}
        own = _given(level=self.name, indoors=self._level.indoors, region=self._level.region)
        return own | {"legend": json.dumps(legend)}

    def ground(self, decals: bool) -> Image.Image:
        return paint_ground(self._sprites, self._tiling, self.width, self.height, decals)

    def sheet(self, palette: str) -> tuple[Image.Image, int]:
        """A palette as one image, and how many columns that has."""
        stamps = self.palettes[palette].values()
        columns = SHEET_COLUMNS * (1 + int(len(stamps) ** 0.5) // SHEET_COLUMNS)
        image = Image.new("RGBA", (columns * SIDE, -(-len(stamps) // columns) * SIDE))
        for index, stamp in enumerate(stamps):
            image.paste(stamp.image, (index % columns * SIDE, index // columns * SIDE))
        return image, columns

    def _terrain(self) -> Layer:
        def stamp_for(cell: Cell, key: str | None = None) -> Stamp:
            said = _given(
                terrain=cell.terrain, tillable=cell.tillable, solid=cell.solid, legend_key=key
            )
            stamp = Stamp(cell.terrain, swatch(self._sprites, cell.terrain), properties=said)
            return self.palettes["ground"].setdefault(tuple(said.items()), stamp)

        legend = self._level.legend
        first = {cell: key for key, cell in reversed(legend.items())}
        stamps = {k: stamp_for(it, None if first[it] == k else k) for k, it in legend.items()}
        for name in self._pack.terrains:
            stamp_for(Cell(name))
        cells = {tile: (stamps[key], "") for tile, key in self._keys.items()}
        return Layer("Ground", "ground", {"art": False}, cells)

    def _edges(self) -> Layer:
        """Only the pixels where joining differs from square tiles, so that repainting shows."""
        cells, terrain, ground = {}, self._layout.terrain, self.ground(decals=False)
        for (x, y), (square, _) in self.terrain.cells.items():
            near = product((x - 1, x, x + 1), (y - 1, y, y + 1))
            around = {terrain[b][a] for a, b in near if self._layout.holds(a, b)}
            if len(around) > 1 and not around.isdisjoint(self._tiling.joined):
                image = ground.crop((x * SIDE, y * SIDE, (x + 1) * SIDE, (y + 1) * SIDE))
                differs = ImageChops.difference(image, square.image).convert("L")
                mask = differs.point(lambda n: n and 255)
                image = Image.composite(image, Image.new("RGBA", image.size), mask)
                stamp = self.palettes["edges"].setdefault(image.tobytes(), Stamp("edge", image))
                cells[x, y] = stamp, ""
        return Layer("Edges", "edges", {"ignore": True}, cells)

    def _standing(self, thing: Standing, x: int, y: int) -> Stamp | None:
        around = (self._layout.fixtures.get((x + dx, y + dy)) for dx, dy in _SIDES)
        alike = (isinstance(it, Furniture) and it.item == furniture_of(thing) for it in around)
        joins = sum(it << n for n, it in enumerate(alike))
        return self._sprites.standing(thing, noise(x, y), joins)

    def _things(self) -> Layer:
        legend = self._level.legend
        found = ((tile, self._standing(legend[key], *tile)) for tile, key in self._keys.items())
        return Layer("Things", "things", {}, {tile: (it, "") for tile, it in found if it})

    def _art(self, layer: ArtLayer, index: int) -> Layer:
        cells = {}
        for y, line in enumerate(rows_of(layer)[: self.height]):
            for x, word in enumerate(line[: self.width]):
                if word == ".":
                    continue
                if not (cell := read_cell(word, layer)):
                    error = BadInput(f"{shown(word)} at {x},{y} is not a tile of its tilesets")
                    raise error.under("levels", self.name, "art", index, "cells")
                cells[x, y] = self._art_stamp(cell), cell.flips
        said = _given(art=True, above=layer.above, title=layer.name)
        return Layer(layer.name.rpartition("/")[2] or "Art", "art", said, cells)

    def _art_stamp(self, cell: ArtCell) -> Stamp:
        stamps = list(map(self._art_tile, cell.tiles))
        if not cell.milliseconds:
            return stamps[0]
        moving = attrs.evolve(
            stamps[0], animation=tuple(zip(stamps, cell.milliseconds, strict=True))
        )
        return self.palettes["art"].setdefault(moving.animation, moving)

    def _art_tile(self, tile: ArtTile) -> Stamp:
        if tile not in (palette := self.palettes["art"]):
            row, frame = divmod(tile.frame, self._sprites.cut(tile.sprite).frames)
            palette[tile] = Stamp(tile.sprite, self._sprites.image(tile.sprite, frame, row))
        return palette[tile]

    def _objects(self) -> Iterator[Pin]:
        for it in self._level.objects:
            stamp = self._standing(it, it.x, it.y)
            name = tree_of(it) and f"{tree_of(it)}_tree"
            name = name or furniture_of(it) or it.prop or ("brush" if is_brush(it) else "look")
            said = (stamp.properties if stamp else {}) | _given(look=it.look)
            yield Pin(name, said, it.x, it.y, stamp)

    def _places(self) -> Iterator[Pin]:
        pack, here = self._pack, self.name
        for name, way in self._level.exits.items():
            said = _given(exit=name, to=f"{way.to.level} {way.to.x},{way.to.y}", door=way.door)
            yield Pin(f"exit {name}", said, way.x, way.y, size=(way.width, way.height))
        for name, area in pack.areas.items():
            if area.level == here:
                size = area.width, area.height
                yield Pin(f"area {name}", {"area": name}, area.x, area.y, size=size)
        for name, dock in pack.docks.items():
            if dock.level == here:
                said = _given(dock=name, minutes=dock.minutes, door=dock.door)
                yield Pin(f"dock {name}", said, dock.x, dock.y)
        for name, scenario in pack.scenarios.items():
            if scenario.start.level == here:
                yield Pin(f"start {name}", {"start": name}, scenario.start.x, scenario.start.y)
        for name, person in people_of(pack).items():
            hours = [clock_time(post.from_).removesuffix(":00") for post in person.schedule]
            whens: list[Properties] = [{"from": hour} for hour in hours]
            whens += [_given(also=True, door=haunt.door) for haunt in person.also_at]
            for spot, when in zip((*person.schedule, *person.also_at), whens, strict=True):
                if spot.level == here:
                    stamp = self._sprites.stamp(f"person.{name}.idle.down")
                    yield Pin(name, {"person": name, **when}, spot.x, spot.y, stamp)


def _given(**properties: str | int | None) -> Properties:
    return {key: value for key, value in properties.items() if value is not None}
