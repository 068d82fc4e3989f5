"""A Tiled map once read. Groups are gone: each layer has its path, and what they passed down."""

from bisect import bisect_right
from pathlib import Path

import attrs

FLIP_BITS = {"d": 0x20000000, "h": 0x80000000, "v": 0x40000000}
TILE_ID = 0x0FFFFFFF
Properties = dict[str, object]
Point = tuple[float, float]


@attrs.frozen
class MapObject:
    id: int
    name: str
    type: str
    shape: str
    """rectangle, point, ellipse, capsule, polygon, polyline, text or tile."""
    x: float
    y: float
    width: float
    height: float
    rotation: float
    visible: bool
    gid: int
    points: tuple[Point, ...]
    properties: Properties
    defaults: Properties
    """Of its class. Its tile's properties win over them."""
    opacity: float


@attrs.frozen
class Image:
    file: Path | None
    width: int
    """The file's own, or what the map states if the file cannot be read."""
    height: int
    clear_colour: str = ""


@attrs.frozen
class Tile:
    type: str = ""
    properties: Properties = attrs.Factory(dict)
    collision: tuple[MapObject, ...] = ()
    image: Image | None = None
    box: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Its part of its own image: x, y, width and height."""
    animation: tuple[tuple[int, int], ...] = ()
    """The tiles that show in its place, each for so many milliseconds."""


@attrs.frozen
class Tileset:
    name: str
    first_gid: int
    tile_width: int
    tile_height: int
    count: int
    columns: int
    """As many as fit in the image, whatever the file states."""
    margin: int
    spacing: int
    offset: Point
    alignment: str
    fits_grid: bool
    """Its tiles are drawn at the size of the map's."""
    keeps_aspect: bool
    image: Image | None
    """None for a collection, whose tiles each have their own."""
    tiles: dict[int, Tile]
    properties: Properties

    def holds(self, index: int) -> bool:
        if self.image is None:
            return index in self.tiles
        return index < self.count or not self.count


@attrs.frozen
class Layer:
    path: str
    type: str
    visible: bool
    opacity: float
    tint: tuple[float, ...]
    """Red, green, blue and alpha, from 0 to 1."""
    offset: Point
    parallax: Point
    properties: Properties


@attrs.frozen
class TileLayer(Layer):
    cells: list[tuple[int, int, int]]
    """x, y and gid with its flips; by row, then column. Empty cells are left out."""


@attrs.frozen
class ObjectLayer(Layer):
    objects: list[MapObject]
    top_down: bool
    """They are drawn by their y, not as listed."""


@attrs.frozen
class ImageLayer(Layer):
    image: Image | None
    repeats: tuple[bool, bool]
    """Across, and down."""


@attrs.frozen
class Map:
    orientation: str
    width: int
    height: int
    tile_width: int
    tile_height: int
    infinite: bool
    render_order: str
    """Which way each row of tiles is drawn, and which way the rows follow: `right-down`."""
    tilesets: list[Tileset]
    """In the order of their first gids."""
    layers: list[Layer]
    properties: Properties

    def tile_of(self, gid: int) -> tuple[Tileset, int] | None:
        """The tileset that holds a gid, and the tile's number in it."""
        place = bisect_right(self.tilesets, gid & TILE_ID, key=lambda it: it.first_gid)
        if not place:
            return None
        tileset = self.tilesets[place - 1]
        index = (gid & TILE_ID) - tileset.first_gid
        return (tileset, index) if tileset.holds(index) else None
