"""The cells of a `TileMapLayer` or of the older `TileMap`, and the `TileSet` that they draw on."""

import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

import attrs

from farmtale_core import BadInput
from farmtale_sim.editors.files import MAX_CELLS, MAX_LAYERS
from farmtale_sim.editors.godot.project import Held, Project, Resource
from farmtale_sim.editors.godot.tree import Node
from farmtale_sim.editors.godot.values import Built, StringName, Value, number, numbers

FLIP_BITS = {"d": 0x4000, "h": 0x1000, "v": 0x2000}
ALTERNATIVE = 0x0FFF
SHAPES = ("square", "isometric", "half-offset square", "hexagonal")
_CELL = struct.Struct("<hhHHHH")
_VERSION, _NO_SOURCE = b"\0\0", 0xFFFF
_OLD_LAYER = re.compile(r"layer_([0-9]{1,3})/")
_TILE_KEY = re.compile(r"([0-9]+:[0-9]+(?:/[0-9]+(?=/))?)/(.+)")
_BLANKS: dict[float, Value] = {1: False, 2: 0, 3: 0.0, 4: "", 21: StringName("")}
"""By the number of a custom data layer's type, the value that Godot leaves out of the file."""


class Cell(NamedTuple):
    x: int
    y: int
    source: int
    atlas_x: int
    atlas_y: int
    alternative: int
    """With the flips in its upper bits."""


def decode_cells(data: Value) -> list[Cell]:
    """From `tile_map_data` or `layer_N/tile_data`; by row, then column."""
    return sorted(cells_as_saved(data), key=itemgetter(1, 0))


def cells_as_saved(data: Value) -> list[Cell]:
    if isinstance(data, Built) and data.type == "PackedInt32Array":
        words = [int(it) & 0xFFFFFFFF for it in numbers(data)]
        body = struct.pack(f"<{len(words)}I", *words)
    elif isinstance(data, bytes | None):
        if data and data[:2] != _VERSION:
            raise BadInput("its tile data is not of version 0, the only one known")
        body = (data or b"")[2:]
    else:
        raise BadInput("its tile data is neither a PackedByteArray nor a PackedInt32Array")
    if len(body) % _CELL.size:
        raise BadInput(f"its tile data is cut short: a cell has {_CELL.size} bytes")
    latest = {it[:2]: it for it in _CELL.iter_unpack(body)}
    return [Cell(*it) for it in latest.values() if it[2] != _NO_SOURCE]


def encode_cells(cells: Iterable[Cell]) -> bytes:
    """As `tile_map_data`."""
    try:
        return _VERSION + b"".join(_CELL.pack(*cell) for cell in cells)
    except struct.error:
        raise BadInput("a cell is six whole numbers, each of 16 bits") from None


class Source:
    """An atlas of tiles, or a collection of scenes."""

    def __init__(self, resource: Resource) -> None:
        self.resource = resource
        self._tiles: dict[str, dict[str, Value]] = defaultdict(dict)
        for key, held in resource.properties.items():
            if found := _TILE_KEY.fullmatch(key):
                self._tiles[found[1]][found[2]] = held.value

    def tile(self, cell: Cell) -> dict[str, Value]:
        """The properties of a cell's tile, and of its alternative."""
        place = f"{cell.atlas_x}:{cell.atlas_y}"
        return self._tiles[place] | self._tiles[f"{place}/{cell.alternative & ALTERNATIVE}"]


class TileSet:
    def __init__(self, project: Project, resource: Resource) -> None:
        self.resource = resource
        self.tile_size = numbers(resource.get("tile_size"), (16, 16))
        self.shape = SHAPES[int(number(resource.get("tile_shape"))) % len(SHAPES)]
        self.sources: dict[str, Source] = {}
        self.custom_layers: dict[str, tuple[str, Value]] = {}
        """By name: a tile's key for it, and the value of a tile that does not set it."""
        for key, held in resource.properties.items():
            if key.startswith("sources/") and (source := project.resource(held)):
                self.sources[key.removeprefix("sources/")] = Source(source)
            elif found := re.fullmatch(r"custom_data_layer_([0-9]+)/name", key):
                blank = _BLANKS.get(number(resource.get(f"custom_data_layer_{found[1]}/type")))
                self.custom_layers[str(held.value)] = f"custom_data_{found[1]}", blank

    def custom_data(self, cell: Cell) -> dict[str, Value]:
        if not (source := self.sources.get(str(cell.source))):
            return {}
        tile = source.tile(cell)
        return {name: tile.get(key, blank) for name, (key, blank) in self.custom_layers.items()}


@attrs.frozen
class Layer:
    path: str
    """Its node's; for a `TileMap`, with `:layer_N` after it."""
    node: Node
    prefix: str
    """What its own keys begin with, among the node's properties."""
    cells: list[Cell]
    tile_set: TileSet | None

    def get(self, key: str) -> Value:
        return self.node.get(self.prefix + key)

    @property
    def data(self) -> Value:
        return self.get("tile_data" if self.prefix else "tile_map_data")

    @property
    def name(self) -> str:
        return str(self.get("name") or self.node.name)

    @property
    def shown(self) -> bool:
        return self.node.shown and self.get("enabled") is not False


def layers_of(project: Project, root: Node) -> list[Layer]:
    layers: list[Layer] = []
    tile_sets: dict[Resource, TileSet] = {}
    total = 0
    for node, prefix, data in _tile_data(root):
        path = f"{node.path}:{prefix[:-1]}" if prefix else node.path
        try:
            cells = decode_cells(data.value if data else None)
        except BadInput as error:
            raise _at(data, project, f"{path}: {error}") from None
        if (total := total + len(cells)) > MAX_CELLS or len(layers) >= MAX_LAYERS:
            cause = f"a scene may have {MAX_LAYERS} tile layers and {MAX_CELLS:,} cells"
            raise project.scene.error(cause)
        resource = project.resource(node.properties.get("tile_set"))
        if resource and resource.document and resource not in tile_sets:
            tile_sets[resource] = TileSet(project, resource)
        tile_set = tile_sets.get(resource) if resource else None
        layers.append(Layer(path, node, prefix, cells, tile_set))
    return layers


def _tile_data(root: Node) -> Iterator[tuple[Node, str, Held | None]]:
    for node in root.walk():
        if node.type == "TileMapLayer" or "tile_map_data" in node.properties:
            yield node, "", node.properties.get("tile_map_data")
        elif node.type == "TileMap":
            named = [int(found[1]) for key in node.properties if (found := _OLD_LAYER.match(key))]
            for index in range(max(named, default=0) + 1):
                yield node, f"layer_{index}/", node.properties.get(f"layer_{index}/tile_data")


def _at(held: Held | None, project: Project, cause: str) -> BadInput:
    """An error on the line that holds a value."""
    for line, section in held.document.numbered() if held else ():
        for key, value in section.properties.items():
            if held and value is held.value:
                return held.document.error(cause, line + section.lines_before(key))
    return project.scene.error(cause)
