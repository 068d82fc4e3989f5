"""A Tiled map as a drawing."""

from collections.abc import Callable, Iterator
from math import radians
from operator import itemgetter
from pathlib import Path

import attrs

from farmtale_sim.collector import collecting_seldom
from farmtale_sim.editors import drawing as d
from farmtale_sim.editors.images import size_of
from farmtale_sim.editors.tiled import model, read_map
from farmtale_sim.editors.transforms import Transform

_JUST_INSIDE = 0.01
"""Pixels. A tile object's lower edge lies on the line between its tile and the next."""


@collecting_seldom()
def read_drawing(file: Path, root: Path | None) -> d.Drawing:
    source = read_map(file, root)
    if source.orientation != "orthogonal":
        name = "staggered isometric" if source.orientation == "staggered" else source.orientation
        raise d.refuse_shape(name, file)
    size = None if source.infinite else (source.width, source.height)
    found, tracer = d.Drawing(file, source.properties, size), _Tracer(source)
    markers: list[tuple[int, d.Marker]] = []
    for number, layer in enumerate(source.layers):
        if not layer.visible:
            found.guides.append(d.Layer(*_heading(layer)))
        if isinstance(layer, model.TileLayer):
            found.layers.append(tracer.layer(layer, (number,)))
        elif isinstance(layer, model.ObjectLayer):
            for turn, it in enumerate(layer.objects):
                if it.visible and it.shape != "text":
                    rank = number, it.y if layer.top_down else 0, turn
                    markers.append((it.id, tracer.marker(it, layer, rank)))
        elif isinstance(layer, model.ImageLayer) and layer.image and layer.image.file:
            if layer.parallax != (1, 1):
                why = "it scrolls at a speed of its own"
            elif not all(size_of(layer.image.file)):
                why = f"{layer.image.file.name} is missing, too large or unreadable"
            else:
                found.layers.append(tracer.image_layer(layer, layer.image, (number,)))
                continue
            if layer.visible:
                found.notes.append(f"the image layer {layer.path!r} is left out: {why}")
    found.markers = [marker for _, marker in sorted(markers, key=itemgetter(0))]
    return found


def _heading(layer: model.Layer) -> tuple[str, tuple[str, ...], d.Properties, bool]:
    names = tuple(filter(None, (*reversed(layer.path.split("/")), layer.type)))
    return layer.path, names, layer.properties, not layer.visible


def _tinted(picture: d.Picture, layer: model.Layer, opacity: float = 1) -> d.Picture:
    tint = d.mixed(layer.tint, (1, 1, 1, layer.opacity * opacity))
    return picture.tinted(tint, tints_over_white=layer.tint != d.UNTINTED)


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
        tile = tileset.tiles.get(index, model.Tile())
        return tile.image, tile.box
    across, down = tileset.tile_width + tileset.spacing, tileset.tile_height + tileset.spacing
    row, column = divmod(index, max(tileset.columns, 1))
    corner = tileset.margin + column * across, tileset.margin + row * down
    return image, (*corner, tileset.tile_width, tileset.tile_height)


def _picture(tileset: model.Tileset, index: int, place: d.Box, flips: str) -> d.Picture | None:
    frames = []
    for shown, time in d.few_enough([*tileset.tiles.get(index, model.Tile()).animation]) or [
        (index, 0)
    ]:
        image, box = _box(tileset, shown)
        if not image:
            return None
        frames.append(d.Frame(image.file, box, d.milliseconds(time or d.MAX_MILLISECONDS)))
        if not time:  # Tiled stops at such a frame
            break
    return d.Picture(tuple(frames), place, flips, image.clear_colour if image else "")


def _drawn(tileset: model.Tileset, index: int, size: d.Point, flips: str) -> d.Box:
    """Where a tile's pixels go, from the bottom left of a box of this size.

    One that is turned on its side still hangs from that corner.
    """
    (width, height), (own_width, own_height) = size, _box(tileset, index)[1][2:]
    scale = width / (own_width or 1), height / (own_height or 1)
    across, down = (min(scale), min(scale)) if tileset.keeps_aspect else scale
    wide, tall = own_width * across, own_height * down
    if "d" in flips:
        width, height, wide, tall = height, width, tall, wide
    x, y = tileset.offset[0] * across, tileset.offset[1] * down
    return x + (width - wide) / 2, y - (height + tall) / 2, wide, tall


def _collision(
    tileset: model.Tileset, index: int, drawn: d.Box, flips: str, put: Callable[[d.Point], d.Point]
) -> tuple[d.Shape, ...]:
    """A tile's shapes, stretched and flipped along with its picture."""
    (left, top, wide, tall), (width, height) = drawn, _box(tileset, index)[1][2:]

    def stretched(point: d.Point) -> d.Point:
        x, y = d.flipped((point[0] / (width or 1), point[1] / (height or 1)), flips)
        return put((left + x * wide, top + y * tall))

    held = tileset.tiles.get(index, model.Tile()).collision
    return tuple(tuple(map(stretched, shape)) for it in held for shape in _shapes(it, 1))


class _Tracer:
    def __init__(self, source: model.Map) -> None:
        self._map, self._width, self._height = source, source.tile_width, source.tile_height

    def _in_tiles(self, x: float, y: float) -> d.Point:
        return d.checked((x / self._width, y / self._height))

    def layer(self, layer: model.TileLayer, rank: d.Rank) -> d.TileLayer:
        used = {gid: self._map.tile_of(gid) for gid in {gid for _, _, gid in layer.cells}}
        tiles = {gid: (self._kind(*it, _flips(gid), layer), rank) for gid, it in used.items() if it}
        cells, order = layer.cells, self._map.render_order
        if order != "right-down":
            across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
            cells = sorted(cells, key=lambda it: (it[1] * down, it[0] * across))
        held = {(x, y): tiles[gid] for x, y, gid in cells if gid in tiles}
        return d.TileLayer(*_heading(layer), held, self._in_tiles(*layer.offset))

    def image_layer(
        self, layer: model.ImageLayer, image: model.Image, rank: d.Rank
    ) -> d.ImageLayer:
        place = (*self._in_tiles(*layer.offset), *self._in_tiles(image.width, image.height))
        picture = d.Picture((d.Frame(image.file),), place, "", image.clear_colour)
        return d.ImageLayer(*_heading(layer), _tinted(picture, layer), rank, layer.repeats)

    def _kind(
        self, tileset: model.Tileset, index: int, flips: str, layer: model.Layer
    ) -> d.TileKind:
        def in_cell(point: d.Point) -> d.Point:
            return self._in_tiles(point[0], point[1] + self._height)

        size = (self._width, self._height) if tileset.fits_grid else _box(tileset, index)[1][2:]
        tile, drawn = tileset.tiles.get(index, model.Tile()), _drawn(tileset, index, size, flips)
        picture = _picture(
            tileset, index, (*in_cell(drawn[:2]), *self._in_tiles(*drawn[2:])), flips
        )
        return d.TileKind(
            tileset.name,
            str(index),
            (tile.type,) if tile.type else (),
            tileset.properties | tile.properties,
            picture=picture and _tinted(picture, layer),
            collision=_collision(tileset, index, drawn, flips, in_cell),
        )

    def marker(self, thing: model.MapObject, layer: model.ObjectLayer, rank: d.Rank) -> d.Marker:
        def placed(point: d.Point) -> d.Point:
            return self._in_tiles(point[0] + layer.offset[0], point[1] + layer.offset[1])

        marker = d.Marker(
            f"{layer.path}/{thing.name or thing.type or thing.id}",
            tuple(filter(None, (thing.type, thing.name))),
            layer.properties | thing.defaults | thing.properties,
            placed((thing.x, thing.y)),
            layer.path,
            rank=rank,
            hidden=not layer.visible,
        )
        if not (found := self._map.tile_of(thing.gid)):
            outline = tuple(tuple(map(placed, shape)) for shape in _shapes(thing, self._width))
            return attrs.evolve(marker, outline=outline)

        (tileset, index), flips = found, _flips(thing.gid)
        tile, (_, box) = tileset.tiles.get(index, model.Tile()), _box(tileset, index)
        width, height = thing.width or box[2], thing.height or box[3]
        side = "bottomleft" if tileset.alignment == "unspecified" else tileset.alignment
        left = -width * (0 if "left" in side else 1 if "right" in side else 0.5)
        bottom = height * (1 if "top" in side else 0 if "bottom" in side else 0.5)
        turn = Transform.planar((thing.x, thing.y), radians(thing.rotation))

        def turned(point: d.Point) -> d.Point:
            return d.checked(turn.apply((left + point[0], bottom + point[1])))

        drawn = _drawn(tileset, index, (width, height), flips)
        corner, right, _, below = map(turned, d.rectangle(*drawn))
        (x, y, wide, tall), shown = d.squared(corner, right, below, flips)
        if picture := _picture(
            tileset, index, (*placed((x, y)), *self._in_tiles(wide, tall)), shown
        ):
            picture = attrs.evolve(
                _tinted(picture, layer, thing.opacity), tilt=d.tilt_of(corner, right)
            )
        x, y, wide, tall = d.bounds([*map(turned, d.rectangle(0, -height, width, height))])
        of_tile = tileset.properties | tile.properties
        names = tile.type, f"{tileset.name}:{index}", str(of_tile.get("type", ""))
        collision = _collision(tileset, index, drawn, flips, lambda it: placed(turned(it)))
        return attrs.evolve(
            marker,
            names=(*marker.names, *filter(None, names)),
            properties=layer.properties | thing.defaults | of_tile | thing.properties,
            foot=placed((x + wide / 2, y + tall - _JUST_INSIDE)),
            collision=collision,
            footing=collision,
            picture=picture,
        )
