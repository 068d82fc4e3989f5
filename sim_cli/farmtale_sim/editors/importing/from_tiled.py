"""A Tiled map as a drawing."""

from collections.abc import Iterator
from math import radians
from pathlib import Path

import attrs

from farmtale_sim.editors import drawing as d
from farmtale_sim.editors.images import size_of
from farmtale_sim.editors.tiled import model, read_map
from farmtale_sim.editors.transforms import Transform

_JUST_INSIDE = 0.01
"""Pixels. A tile object's lower edge lies on the line between its tile and the next."""


def read_drawing(file: Path, root: Path | None) -> d.Drawing:
    source = read_map(file, root)
    if source.orientation != "orthogonal":
        name = "staggered isometric" if source.orientation == "staggered" else source.orientation
        raise d.refuse_shape(name, file)
    size = None if source.infinite else (source.width, source.height)
    found, tracer = d.Drawing(file, source.properties, size), _Tracer(source)
    objects: list[tuple[model.MapObject, model.ObjectLayer]] = []
    for layer in source.layers:
        if not layer.visible:
            found.guides.append(layer.path)
        elif isinstance(layer, model.TileLayer):
            found.layers.append(tracer.layer(layer))
        elif isinstance(layer, model.ObjectLayer):
            objects += [(it, layer) for it in layer.objects if it.visible and it.shape != "text"]
        elif isinstance(layer, model.ImageLayer) and layer.image and layer.image.file:
            if layer.parallax != (1, 1):
                why = "it scrolls at a speed of its own"
            elif not all(pixels := size_of(layer.image.file)):
                why = f"{layer.image.file.name} is missing, too large or unreadable"
            else:
                found.layers.append(tracer.image_layer(layer, layer.image, pixels))
                continue
            found.notes.append(f"the image layer {layer.path!r} is left out: {why}")
    found.markers = [tracer.marker(*pair) for pair in sorted(objects, key=lambda it: it[0].id)]
    return found


def _names(layer: model.Layer) -> tuple[str, ...]:
    return tuple(filter(None, (*reversed(layer.path.split("/")), layer.type)))


def _tint(layer: model.Layer) -> d.Tint:
    return d.mixed(layer.tint, (1, 1, 1, layer.opacity))


def _flips(gid: int) -> str:
    return "".join(letter for letter, bit in model.FLIP_BITS.items() if gid & bit)


def _shapes(thing: model.MapObject, line_width: float) -> Iterator[d.Shape]:
    """In the pixels of whatever holds the object."""
    own: list[d.Shape] = []
    if thing.shape == "polyline":
        own += d.strokes(thing.points, line_width)
    elif thing.points:
        own.append(thing.points)
    elif thing.width or thing.height:
        outline = d.ellipse if thing.shape == "ellipse" else d.rectangle
        own.append(outline(0, 0, thing.width, thing.height))
    place = Transform.planar((thing.x, thing.y), radians(thing.rotation))
    return (tuple(d.checked(place.apply(point)) for point in shape) for shape in own)


def _box(tileset: model.Tileset, index: int) -> tuple[model.Image | None, d.Box]:
    if not (image := tileset.image):
        return tileset.tiles[index].image, tileset.tiles[index].box
    across, down = tileset.tile_width + tileset.spacing, tileset.tile_height + tileset.spacing
    fitting = (image.width - tileset.margin + tileset.spacing) // max(across, 1)
    row, column = divmod(index, max(tileset.columns or fitting, 1))
    corner = tileset.margin + column * across, tileset.margin + row * down
    return image, (*corner, tileset.tile_width, tileset.tile_height)


class _Tracer:
    def __init__(self, source: model.Map) -> None:
        self._map, self._width, self._height = source, source.tile_width, source.tile_height
        self._kinds: dict[int, d.TileKind] = {}

    def _in_tiles(self, x: float, y: float) -> d.Point:
        return d.checked((x / self._width, y / self._height))

    def layer(self, layer: model.TileLayer) -> d.TileLayer:
        used = {gid for _, _, gid in layer.cells if gid & model.TILE_ID}
        tiles = {gid: (self._kind(gid & model.TILE_ID), _flips(gid)) for gid in used}
        return d.TileLayer(
            layer.path,
            _names(layer),
            layer.properties,
            {(x, y): tiles[gid] for x, y, gid in layer.cells if gid in tiles},
            self._in_tiles(*layer.offset),
            tint=_tint(layer),
        )

    def image_layer(
        self, layer: model.ImageLayer, image: model.Image, pixels: tuple[int, int]
    ) -> d.ImageLayer:
        place = (*self._in_tiles(*layer.offset), *self._in_tiles(*pixels))
        picture = d.Picture(image.file, None, place, image.clear_colour, _tint(layer))
        return d.ImageLayer(layer.path, _names(layer), layer.properties, picture, layer.repeats)

    def _kind(self, gid: int) -> d.TileKind:
        if gid not in self._kinds and (found := self._map.tile_of(gid)):
            tileset, index = found
            tile, (image, box) = tileset.tiles.get(index, model.Tile()), _box(tileset, index)
            # A tile that is larger than the grid hangs from its cell's bottom left.
            left, top = tileset.offset[0], tileset.offset[1] + self._height - box[3]
            place = (*self._in_tiles(left, top), *self._in_tiles(*box[2:]))
            shapes = (shape for it in tile.collision for shape in _shapes(it, 1))
            self._kinds[gid] = d.TileKind(
                tileset.name,
                str(index),
                (tile.type,) if tile.type else (),
                tileset.properties | tile.properties,
                picture=d.Picture(image.file, box, place, image.clear_colour) if image else None,
                collision=tuple(
                    tuple(self._in_tiles(left + x, top + y) for x, y in shape) for shape in shapes
                ),
            )
        return self._kinds[gid]

    def marker(self, thing: model.MapObject, layer: model.ObjectLayer) -> d.Marker:
        def placed(point: d.Point) -> d.Point:
            return self._in_tiles(point[0] + layer.offset[0], point[1] + layer.offset[1])

        path = f"{layer.path}/{thing.name or thing.type or thing.id}"
        names, properties = [thing.type, thing.name], layer.properties | thing.properties
        if not (found := self._map.tile_of(thing.gid)):
            outline = tuple(tuple(map(placed, shape)) for shape in _shapes(thing, self._width))
            foot = placed((thing.x, thing.y))
            return d.Marker(path, tuple(filter(None, names)), properties, foot, layer.path, outline)

        tileset, index = found
        kind, flips = self._kind(thing.gid & model.TILE_ID), _flips(thing.gid)
        tile, (_, box) = tileset.tiles.get(index, model.Tile()), _box(tileset, index)
        width, height = thing.width or box[2], thing.height or box[3]
        side = "bottomleft" if tileset.alignment == "unspecified" else tileset.alignment
        left = -width * (0 if "left" in side else 1 if "right" in side else 0.5)
        top = -height * (0 if "top" in side else 1 if "bottom" in side else 0.5)
        turn = Transform.planar((thing.x, thing.y), radians(thing.rotation))

        def within(across: float, down: float) -> d.Point:
            own = left + tileset.offset[0] + across * width, top + tileset.offset[1] + down * height
            return d.checked(turn.apply(own))

        def stretched(point: d.Point) -> d.Point:
            share = point[0] / (box[2] or 1), point[1] / (box[3] or 1)
            return placed(within(*d.flipped(share, flips)))

        (x, y, wide, tall), shown = d.squared(within(0, 0), within(1, 0), within(0, 1), flips)
        place = (*placed((x, y)), *self._in_tiles(wide, tall))
        foot = x - tileset.offset[0] + wide / 2, y - tileset.offset[1] + tall - _JUST_INSIDE
        names += [*kind.names, f"{kind.tileset}:{kind.id}", str(kind.properties.get("type", ""))]
        picture = attrs.evolve(kind.picture, place=place) if kind.picture else None
        return d.Marker(
            path,
            tuple(filter(None, names)),
            layer.properties | kind.properties | thing.properties,
            placed(foot),
            layer.path,
            collision=tuple(
                tuple(map(stretched, shape)) for it in tile.collision for shape in _shapes(it, 1)
            ),
            picture=picture.tinted(_tint(layer)) if picture else None,
            flips=shown,
        )
