"""Goes over a drawing, layer by layer and marker by marker, and makes a level of it."""

import math
from collections import Counter
from collections.abc import Iterable, Set
from itertools import product

import attrs
from PIL import Image

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Tile, unknown
from farmtale_core.api.packs import Level, LevelObject
from farmtale_sim.collector import collecting_seldom
from farmtale_sim.editors.drawing import (
    Drawing,
    ImageLayer,
    Marker,
    Rank,
    Shape,
    TileKind,
    TileLayer,
)
from farmtale_sim.editors.importing import defaults, hidden
from farmtale_sim.editors.importing.art import Art, Source, Stroke
from farmtale_sim.editors.importing.land import Land, exported_legend, tiles_of
from farmtale_sim.editors.importing.mapping import NOTHING, STANDING, Mapping, Meaning
from farmtale_sim.editors.importing.meanings import MeaningReader
from farmtale_sim.editors.importing.pieces import Cutter, Pieces
from farmtale_sim.editors.importing.restating import restated
from farmtale_sim.editors.standing import furniture_of, size_of, standing_fields

_SOLID, _UNSEEN, _IGNORED = Meaning(solid=True), Meaning(art=False), Meaning(ignore=True)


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
    guides: tuple[str, ...]
    """The hidden layers that were left out."""
    notes: tuple[str, ...]
    unmapped: Counter[tuple[str, str, str]]
    """By kind, name and reason."""


@collecting_seldom()
def draft_level(name: str, drawing: Drawing, pack: Pack, mapping: Mapping) -> DraftLevel:
    meanings = MeaningReader(pack, mapping)
    # Nothing can be seen on top of a hidden layer, so those come last.
    layers = sorted(drawing.layers, key=lambda it: it.hidden)
    meant = [(it, meanings.layer(it)) for it in layers if hidden.is_used(it, mapping)]
    meant = [(it, said | _UNSEEN if it.hidden else said) for it, said in meant if not said.ignore]
    land = Land(drawing, [layer for layer, _ in meant if not layer.hidden])
    cutter = Cutter(land.holds)
    guides = [it for it in drawing.guides if not hidden.is_used(it, mapping)]
    notes = [*drawing.notes, *hidden.suggestions(guides, pack, mapping)]
    draft = _Draft(drawing, pack, defaults.walls(pack), meanings, land, cutter, notes)
    for number, (layer, meaning) in enumerate(meant, 1):
        source = Source(str(layer.properties.get("title", layer.path)), number)
        if isinstance(layer, ImageLayer):
            draft.add_image(layer, meaning, source)
        else:
            draft.add_tiles(layer, meaning, source)
    draft.add_markers([it for it in drawing.markers if hidden.is_used(it, mapping)])
    art = Art(name, draft.strokes, cutter.spend)
    for (source, terrain), times in draft.covered.items():
        notes.append(f"{source.name!r} hides {terrain} (×{times:,}), which becomes plain ground")
    notes += cutter.notes()
    # An export's solid tiles are as its level had them.
    if "legend" not in drawing.properties:
        draft.show_solids(defaults.obstacle(pack, mapping), art)
    level, left_out = draft.level(name, mapping, art), tuple(it.path for it in guides)
    places, sheets = tuple(draft.places), art.sheets()
    return DraftLevel(
        name, drawing, level, places, sheets, left_out, tuple(notes), meanings.unmapped
    )


@attrs.define
class _Draft:
    """The level so far."""

    _drawing: Drawing
    _pack: Pack
    _walls: Set[str]
    _meanings: MeaningReader
    _land: Land
    _cutter: Cutter
    _notes: list[str]
    places: list[Landmark] = attrs.Factory(list)
    strokes: list[Stroke] = attrs.Factory(list)
    covered: Counter[tuple[Source, str]] = attrs.Factory(Counter)
    """By layer and terrain, how many tiles that blocked the way it hides."""
    _objects: list[LevelObject] = attrs.Factory(list)

    def add_image(self, layer: ImageLayer, said: Meaning, source: Source) -> None:
        """It counts as a tile wherever it covers a centre, but mist or a shadow is no ground."""
        least_alpha = 1 if said.shapes_land else 255
        if not (said.says_what or said.art):
            self._meanings.skip("layer", layer.path, "is only a picture")
        for place in self._land.places_of(layer):
            try:
                pieces = self._cutter.cut(layer.picture, place)
            except BadInput as error:
                raise error.under(layer.path) from None
            if said.art is not False and not said.stands:
                self._cover(pieces, said, source)
                self.strokes.append(Stroke(layer.rank, source, bool(said.above), pieces))
            tiles = (at for at, it in pieces if it.alpha_at_centre >= least_alpha)
            self._paint(tiles, said, layer.hidden)

    def add_tiles(self, layer: TileLayer, of_layer: Meaning, source: Source) -> None:
        kinds = Counter(kind for kind, _ in layer.cells.values())
        meanings = {it: self._tile(it, layer, of_layer) for it in kinds}
        if kinds and of_layer.says_what and all(it is _IGNORED for it in meanings.values()):
            self._notes.append(
                f"{layer.path!r} has only clear tiles, which count only with `art = false`"
            )
        walls: list[Shape] = []
        (left, top), (across, down) = layer.origin, layer.step
        for (x, y), (kind, rank) in layer.cells.items():
            if (said := meanings[kind]).ignore:
                continue
            tiles, shapes = list(product(*tiles_of(layer, x, y))), []
            corner = left + x * across, top + y * down
            if said.look or said.is_place:
                marker = Marker(layer.path, (), {}, (corner[0] + across / 2, corner[1] + down / 2))
                self._place(marker, attrs.evolve(said, **dict.fromkeys(STANDING)))
            for shape in kind.collision if said.solid is None and not said.stands else ():
                shapes.append(
                    tuple((corner[0] + a * across, corner[1] + b * down) for a, b in shape)
                )
            if kind.picture and said.art is not False and not said.stands:
                a, b, wide, tall = kind.picture.place
                place = corner[0] + a * across, corner[1] + b * down, wide * across, tall * down
                pieces = self._cutter.cut(kind.picture, place)
                self._cover([it for it in pieces if it[0] in tiles], said, source)
                footing = [] if tall <= 1 else tiles if said.solid else self._land.under(shapes)
                self._draw(pieces, rank, source, said, footing)
            self._paint(tiles, said, layer.hidden)
            walls += shapes
        self._block(walls)
        if not any(it == source for it, _ in self.covered):
            for kind, said in meanings.items():
                if not (said.says_what or said.art or kind.collision):
                    why = f"its tiles from {kind.tileset!r} are only looks"
                    self._meanings.skip("layer", layer.path, why, kinds[kind])

    def _tile(self, kind: TileKind, layer: TileLayer, of_layer: Meaning) -> Meaning:
        """A clear tile takes no meaning from its layer, as people use one to rub out others."""
        if of_layer.art is not False and kind.picture and self._cutter.is_clear(kind.picture):
            said = self._meanings.tile(attrs.evolve(kind, unticked=()), NOTHING)
            return said if said.says_what or said.look or kind.collision else _IGNORED
        said = self._meanings.tile(kind, of_layer)
        return said | _UNSEEN if layer.hidden else said

    def _paint(self, tiles: Iterable[Tile], said: Meaning, is_hidden: bool) -> None:
        """A hidden layer marks the ground that there is, and makes none unless it has a terrain."""
        if is_hidden and said.terrain is None:
            tiles = [it for it in tiles if it in self._land.painted]
        self._land.paint(tiles, said)

    def _cover(self, pieces: Pieces, said: Meaning, source: Source) -> None:
        """What is seen on top decides the ground, unless it is overhead or only for looks."""
        if said.terrain is None and not (said.art or said.above or said.solid is False):
            for tile, piece in pieces:
                if piece.hides_its_tile and (
                    was := self._land.cover(tile, self._pack, self._walls)
                ):
                    self.covered[source, was] += 1

    def _draw(
        self, pieces: Pieces, rank: Rank, source: Source, said: Meaning, footing: Iterable[Tile]
    ) -> None:
        """What rises above a solid thing's foot hides whoever walks behind it."""
        base = min((y for _, y in footing), default=None) if said.above is None else None
        if base is None:
            self.strokes.append(Stroke(rank, source, bool(said.above), pieces))
            return
        for above in (False, True):
            own = [it for it in pieces if (it[0][1] < base) == above]
            self.strokes.append(Stroke(rank, source, above, own))

    def _block(self, shapes: list[Shape] | tuple[Shape, ...]) -> None:
        painted = self._land.painted
        self._land.paint([tile for tile in self._land.under(shapes) if tile in painted], _SOLID)

    def add_markers(self, markers: list[Marker]) -> None:
        taken: set[str | None] = set()
        """Markers that stand for all their parts, as a tree does for its sprite and its trunk."""
        listed: set[str | None] = set()
        for marker in markers:
            said = _IGNORED if marker.parent in taken else self._meanings.marker(marker)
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
            if marker.picture and said.art is not False and not marker.hidden:
                pieces = self._cutter.cut(marker.picture, marker.picture.place)
                source = Source(marker.layer if marker.parent is None else "objects")
                self._draw(pieces, marker.rank, source, said, self._land.under(marker.footing))
            understood = said.says_what or said.look or said.art or marker.collision
            if marker.parent in listed:
                listed.add(marker.path)
            elif not (understood or marker.plain):
                listed.add(marker.path)
                why = "is only a picture" if marker.picture else "means nothing here"
                self._meanings.skip("object", marker.path, why)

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

    def level(self, name: str, mapping: Mapping, art: Art) -> Level:
        land, meanings, given = self._land, self._meanings, self._drawing.properties
        indoors = meanings.answer(given.get("indoors")) is True
        ground, void = defaults.ground_and_void(self._pack, mapping, indoors)
        if (old := exported_legend(self._drawing, self._pack)) is None:
            self._notes.append(
                "the `legend` property is not one that export wrote, and is left out"
            )
        grid, legend = land.written(self._pack, ground, void, old or {})
        region = str(given.get("region") or "") or None
        if region and region not in self._pack.regions:
            meanings.skip("map", "region", unknown("region", region, self._pack.regions))
            region = None
        return restated(
            Level,
            self._pack.levels.get(name),
            grid=grid,
            legend=legend,
            objects=tuple(self._objects),
            exits={},
            indoors=indoors,
            region=region,
            art=tuple(art.layers(land.columns, land.rows)),
        )

    def show_solids(self, obstacle: Meaning, art: Art) -> None:
        """A wall that cannot be seen feels like a fault in the game."""
        land, terrains = self._land, self._pack.terrains
        built: set[Tile] = set()
        for thing in self._objects:
            size = size_of(self._pack, thing.prop, furniture_of(thing))
            columns = range(thing.x, thing.x + size.width)
            built.update(product(columns, range(thing.y, thing.y + size.height)))
        unseen = [
            tile
            for tile, it in land.painted.items()
            if it.solid and not it.stands and not (it.terrain and terrains[it.terrain].solid)
            if not art.is_drawn(tile) and land.local(tile) not in built
        ]
        land.paint(unseen, obstacle)
        if unseen:
            shown = obstacle.prop or obstacle.tree or obstacle.furniture or obstacle.terrain
            self._notes.append(
                f"solid tiles without a picture (×{len(unseen):,}) are drawn as "
                f"{shown or 'open ground'}; `unseen` in a --mapping file chooses"
            )
