"""Goes over a drawing, layer by layer and marker by marker, and makes a level of it."""

import math
from collections import Counter
from itertools import product

import attrs
from PIL import Image

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Tile, unknown
from farmtale_core.api.packs import Level, LevelObject
from farmtale_sim.editors.drawing import (
    Drawing,
    ImageLayer,
    Marker,
    Shape,
    TileKind,
    TileLayer,
    flipped,
)
from farmtale_sim.editors.importing import defaults
from farmtale_sim.editors.importing.art import Art, Canvas, alpha_at_centre, turned
from farmtale_sim.editors.importing.land import Land, exported_legend, tiles_of
from farmtale_sim.editors.importing.mapping import STANDING, Mapping, Meaning
from farmtale_sim.editors.importing.meanings import MeaningReader
from farmtale_sim.editors.standing import furniture_of, size_of, standing_fields

_SOLID = Meaning(solid=True)


@attrs.frozen
class Landmark:
    """A start, post, exit, dock or area, in the level's tiles."""

    marker: Marker
    meaning: Meaning
    x: int
    y: int
    width: int
    height: int


@attrs.frozen
class DraftLevel:
    name: str
    drawing: Drawing
    level: Level
    """Without its exits, which `merge_level` adds."""
    places: tuple[Landmark, ...]
    sheets: dict[str, Image.Image]
    notes: tuple[str, ...]
    unmapped: Counter[tuple[str, str, str]]
    """By kind, name and reason."""


def draft_level(name: str, drawing: Drawing, pack: Pack, mapping: Mapping) -> DraftLevel:
    meanings = MeaningReader(pack, mapping)
    meant = [(layer, meanings.layer(layer)) for layer in drawing.layers]
    meant = [it for it in meant if not it[1].ignore]
    land = Land(drawing, [layer for layer, _ in meant])
    art = Art(name, land.holds)
    draft = _Draft(drawing, pack, meanings, land, art, list(drawing.notes))
    for layer, meaning in meant:
        if isinstance(layer, ImageLayer):
            draft.add_image(layer, meaning)
        else:
            draft.add_tiles(layer, meaning)
    draft.add_markers(drawing.markers)
    draft.notes += art.notes()
    # An export's solid tiles are as its level had them.
    if "legend" not in drawing.properties:
        draft.show_solids(defaults.obstacle(pack, mapping))
    level = draft.level(mapping)
    places, notes = tuple(draft.places), tuple(draft.notes)
    return DraftLevel(name, drawing, level, places, art.sheets(), notes, meanings.unmapped)


@attrs.define
class _Draft:
    """The level so far."""

    _drawing: Drawing
    _pack: Pack
    _meanings: MeaningReader
    _land: Land
    _art: Art
    notes: list[str]
    places: list[Landmark] = attrs.Factory(list)
    _objects: list[LevelObject] = attrs.Factory(list)

    def add_image(self, layer: ImageLayer, said: Meaning) -> None:
        """It counts as a tile wherever it covers a centre, but mist or a shadow is no ground."""
        least_alpha = 1 if said.shapes_land else 255
        if not (said.says_what or said.art):
            self._meanings.skip("layer", layer.path, "is only a picture")
        canvas = self._art.new_layer(layer.path)[bool(said.above)]
        for place in self._land.places_of(layer):
            try:
                pieces = self._art.cut(layer.picture, place, "")
            except BadInput as error:
                raise error.under(layer.path) from None
            self._land.paint((at for at, it in pieces if alpha_at_centre(it) >= least_alpha), said)
            if said.art is not False and not said.stands:
                self._art.put(canvas, pieces)

    def add_tiles(self, layer: TileLayer, of_layer: Meaning) -> None:
        meanings: dict[TileKind, Meaning] = {}
        for kind, times in Counter(kind for kind, _ in layer.cells.values()).items():
            meanings[kind] = said = self._meanings.tile(kind, of_layer)
            if not (said.says_what or said.art or kind.collision):
                why = f"its tiles from {kind.tileset!r} are only looks"
                self._meanings.skip("layer", layer.path, why, times)
        walls: list[Shape] = []
        canvases = self._art.new_layer(str(layer.properties.get("title", layer.path)))
        pictures = {kind: kind.picture.tinted(layer.tint) for kind in meanings if kind.picture}
        (left, top), (across, down) = layer.origin, layer.step
        for (x, y), (kind, flips) in layer.cells.items():
            if (said := meanings[kind]).ignore:
                continue
            tiles = list(product(*tiles_of(layer, x, y)))
            self._land.paint(tiles, said)
            corner = left + x * across, top + y * down
            if said.look or said.is_place:
                marker = Marker(layer.path, (), {}, (corner[0] + across / 2, corner[1] + down / 2))
                self._place(marker, attrs.evolve(said, **dict.fromkeys(STANDING)))
            if said.stands:
                continue
            for shape in kind.collision if said.solid is None else ():
                points = (flipped(point, flips) for point in shape)
                walls.append(
                    tuple((corner[0] + a * across, corner[1] + b * down) for a, b in points)
                )
            if (picture := pictures.get(kind)) and said.art is not False:
                a, b, wide, tall = turned(picture.place, flips)
                place = corner[0] + a * across, corner[1] + b * down, wide * across, tall * down
                self._art.put(canvases[bool(said.above)], self._art.cut(picture, place, flips))
        self._block(walls)

    def _block(self, shapes: list[Shape] | tuple[Shape, ...]) -> None:
        painted = self._land.painted
        self._land.paint([tile for tile in self._land.under(shapes) if tile in painted], _SOLID)

    def add_markers(self, markers: list[Marker]) -> None:
        taken: set[str | None] = set()
        """Markers that stand for all their parts, as a tree does for its sprite and its trunk."""
        listed: set[str | None] = set()
        scenery = []
        for marker in markers:
            said = Meaning(ignore=True) if marker.parent in taken else self._meanings.marker(marker)
            if said.ignore or said.stands or said.is_place:
                taken.add(marker.path)
            if said.ignore:
                continue
            if said.stands or said.look or said.is_place:
                self._place(marker, said)
            if said.stands or said.is_place:
                continue
            if said.shapes_land:
                region = marker.outline or marker.collision or ((marker.foot,),)
                self._land.paint(self._land.under(region), attrs.evolve(said, look=None))
            if said.solid is None:
                self._block(marker.collision)
            if marker.picture and said.art is not False:
                scenery.append((marker, said))
            understood = said.says_what or said.look or said.art or marker.collision
            if marker.parent in listed:
                listed.add(marker.path)
            elif not (understood or marker.plain):
                listed.add(marker.path)
                why = "is only a picture" if marker.picture else "means nothing here"
                self._meanings.skip("object", marker.path, why)
        canvases = self._art.new_layer("objects")
        for marker, said in sorted(scenery, key=lambda it: it[0].foot[1]):
            self._draw(marker, said, canvases)

    def _draw(self, marker: Marker, said: Meaning, canvases: dict[bool, Canvas]) -> None:
        """What rises above a solid thing's foot hides whoever walks behind it."""
        if picture := marker.picture:
            base = min((y for _, y in self._land.under(marker.collision)), default=-math.inf)
            for tile, piece in self._art.cut(picture, picture.place, marker.flips):
                above = tile[1] < base if said.above is None else said.above
                self._art.put(canvases[above], [(tile, piece)])

    def _place(self, marker: Marker, said: Meaning) -> None:
        size = size_of(self._pack, said.prop, said.furniture)
        x, y = marker.foot
        tiles = [(math.floor(x - (size.width - 1) / 2), math.floor(y) - size.height + 1)]
        spreads = said.brush or any(it is not None for it in (said.exit, said.to, said.area))
        # A body's shape is only its bulk, but a plain outline is all that says where it is.
        if marker.outline and (spreads or marker.parent is None):
            tiles = list(self._land.under(marker.outline))
        if not tiles or not self._land.holds(tiles[0]):
            self._meanings.skip("object", marker.path, "lies outside the tiles")
            return
        if said.brush and len(tiles) > 1:
            self._land.paint(tiles, Meaning(brush=True))
            return
        xs, ys = zip(*map(self._land.local, tiles), strict=True)
        left, top = min(xs), min(ys)
        if said.stands or said.look:
            standing = {key: value for key in STANDING if (value := getattr(said, key))}
            self._objects.append(LevelObject(left, top, said.look, **standing_fields(**standing)))
        if said.is_place:
            extent = (max(xs) - left + 1, max(ys) - top + 1) if spreads else (1, 1)
            self.places.append(Landmark(marker, said, left, top, *extent))

    def level(self, mapping: Mapping) -> Level:
        land, meanings, given = self._land, self._meanings, self._drawing.properties
        indoors = str(given.get("indoors")).lower() in ("true", "yes", "1")
        ground, void = defaults.ground_and_void(self._pack, mapping, indoors)
        if (old := exported_legend(self._drawing, self._pack)) is None:
            self.notes.append("the `legend` property is not one that export wrote, and is left out")
        grid, legend = land.written(self._pack, ground, void, old or {})
        region = str(given.get("region") or "") or None
        if region and region not in self._pack.regions:
            meanings.skip("map", "region", unknown("region", region, self._pack.regions))
            region = None
        art = self._art.layers(land.columns, land.rows)
        return Level(grid, legend, tuple(self._objects), {}, indoors, region, art)

    def show_solids(self, obstacle: Meaning) -> None:
        """A wall that cannot be seen feels like a fault in the game."""
        land, terrains, drawn = self._land, self._pack.terrains, self._art.drawn
        built: set[Tile] = set()
        for thing in self._objects:
            size = size_of(self._pack, thing.prop, furniture_of(thing))
            columns = range(thing.x, thing.x + size.width)
            built.update(product(columns, range(thing.y, thing.y + size.height)))
        unseen = [
            tile
            for tile, it in land.painted.items()
            if it.solid and not it.stands and not (it.terrain and terrains[it.terrain].solid)
            if tile not in drawn and land.local(tile) not in built
        ]
        land.paint(unseen, obstacle)
        if unseen:
            shown = obstacle.prop or obstacle.tree or obstacle.furniture or obstacle.terrain
            self.notes.append(
                f"solid tiles without a picture (×{len(unseen):,}) are drawn as "
                f"{shown or 'open ground'}; `unseen` in a --mapping file chooses"
            )
