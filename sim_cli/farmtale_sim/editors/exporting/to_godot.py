"""A plan as a Godot scene, with its images in a folder beside it, and a project if it has none."""

import re
from collections import Counter
from itertools import count
from pathlib import Path

from PIL import Image

from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_sim.editors.exporting.plan import ExportPlan, Layer, Pin, Properties
from farmtale_sim.editors.godot import Built, Cell, Document, ExtResource, Value, encode_cells
from farmtale_sim.editors.godot.project import find_root
from farmtale_sim.editors.godot.tiles import FLIP_BITS
from farmtale_sim.editors.godot.values import quoted
from farmtale_sim.editors.images import png_of
from farmtale_sim.editors.sprites import FOOT, Stamp

_BOOL, _STRING = 1, 4
_CUSTOM_DATA = {
    "terrain": _STRING, "tillable": _STRING, "solid": _STRING, "legend_key": _STRING,
    "tree": _STRING, "furniture": _STRING, "prop": _STRING, "brush": _BOOL,
}  # fmt: skip
"""`tillable` and `solid` are "yes", "no", or empty to leave it to the terrain. A Bool has no third
value, and Godot clears custom data of the type Any as it loads a tile set."""
_PROJECT = """config_version=5

[application]

config/name={name}
run/main_scene={scene}

[display]

window/size/viewport_width={width}
window/size/viewport_height={height}
window/stretch/mode="viewport"

[rendering]

renderer/rendering_method="gl_compatibility"
textures/canvas_textures/default_texture_filter=0
"""
_NEAREST = 1
_BELOW, _FLAT, _ABOVE = -2, -1, 2


def godot_files(plan: ExportPlan, file: Path) -> dict[Path, bytes]:
    root = find_root(file)
    inside = file.resolve().relative_to(root) if root else Path(file.name)
    writer = _Writer(plan, "res://" + inside.with_name(f"{file.stem}_art").as_posix())
    files = {file: bytes(writer.scene)}
    for name, image in writer.images.items():
        files[file.with_name(f"{file.stem}_art") / f"{name}.png"] = png_of(image)
    if not root:
        size = {"width": plan.width * SIDE, "height": plan.height * SIDE}
        text = _PROJECT.format(name=quoted(plan.name), scene=quoted(f"res://{file.name}"), **size)
        files[file.with_name("project.godot")] = text.encode()
    return files


def _vector(x: float, y: float, kind: str = "Vector2") -> Built:
    return Built(kind, (x, y))


def _metadata(properties: Properties) -> dict[str, Value]:
    return {f"metadata/{key}": value for key, value in properties.items()}


def _custom_data(tile: str, stamp: Stamp) -> dict[str, Value]:
    data: dict[str, Value] = {tile: 0}
    for n, (key, kind) in enumerate(_CUSTOM_DATA.items()):
        if (value := stamp.properties.get(key)) is not None:
            worded = kind == _STRING and isinstance(value, bool)
            data[f"{tile}/custom_data_{n}"] = ("yes" if value else "no") if worded else value
    return data


class _Writer:
    def __init__(self, plan: ExportPlan, folder: str) -> None:
        self._plan, self._folder = plan, folder
        self._tiles: dict[Stamp, tuple[int, int, int]] = {}
        self._textures: dict[str, ExtResource] = {}
        self._names: Counter[str] = Counter()
        self._source_ids = count()
        self.images: dict[str, Image.Image] = {}
        self.scene = scene = Document()

        sources = dict(self._sheet(name) for name, stamps in plan.palettes.items() if stamps)
        sources |= dict(map(self._single, plan.paintable))
        sources |= dict(self._moving(it) for it in plan.palettes["art"].values() if it.animation)
        layers: dict[str, Value] = {}
        for n, (name, kind) in enumerate(_CUSTOM_DATA.items()):
            layers |= {f"custom_data_layer_{n}/name": name, f"custom_data_layer_{n}/type": kind}
        self._tile_set = scene.add_sub_resource("TileSet", layers | sources)

        sorting: dict[str, Value] = {"y_sort_enabled": True}
        own = {"texture_filter": _NEAREST, **sorting, **_metadata(plan.properties)}
        scene.add_node(plan.name, "Node2D", own)
        self._layer(plan.terrain, {"z_index": _BELOW})
        self._layer(plan.edges, {"z_index": _BELOW, "metadata/_edit_lock_": True})
        for layer in plan.art:
            self._layer(layer, {"z_index": _ABOVE if layer.properties["above"] else _BELOW})
        self._layer(plan.things, sorting)
        for group, pins in (("Objects", plan.objects), ("Places", plan.places)):
            scene.add_node(parent := self._unique(group), "Node2D", sorting)
            for pin in pins:
                self._pin(f"{parent}/{self._unique(pin.name)}", pin)

    def _unique(self, name: str) -> str:
        name = re.sub(r'[.:@/"%]', "_", name)
        while self._names[name]:
            self._names[name] += 1
            name = f"{name} {self._names[name]}"
        self._names[name] = 1
        return name

    def _texture(self, name: str, image: Image.Image) -> ExtResource:
        if name not in self._textures:
            self.images[name] = image
            path = f"{self._folder}/{name}.png"
            self._textures[name] = self.scene.add_ext_resource("Texture2D", path)
        return self._textures[name]

    def _sheet(self, name: str) -> tuple[str, Value]:
        (image, columns), source = self._plan.sheet(name), next(self._source_ids)
        own: dict[str, Value] = {"resource_name": name, "texture": self._texture(name, image)}
        for index, stamp in enumerate(self._plan.palettes[name].values()):
            y, x = divmod(index, columns)
            self._tiles[stamp] = source, x, y
            own |= _custom_data(f"{x}:{y}/0", stamp)
        return f"sources/{source}", self.scene.add_sub_resource("TileSetAtlasSource", own)

    def _moving(self, stamp: Stamp) -> tuple[str, Value]:
        """Godot wants a tile's frames side by side, so each animation has an image of its own."""
        self._tiles[stamp] = (source := next(self._source_ids)), 0, 0
        strip = Image.new("RGBA", (SIDE * len(stamp.animation), SIDE))
        own: dict[str, Value] = {"texture": self._texture(f"moving/{source}", strip)}
        for n, (frame, milliseconds) in enumerate(stamp.animation):
            strip.paste(frame.image, (n * SIDE, 0))
            own[f"0:0/animation_frame_{n}/duration"] = milliseconds / 1000
        own["0:0/0"] = 0
        return f"sources/{source}", self.scene.add_sub_resource("TileSetAtlasSource", own)

    def _single(self, stamp: Stamp) -> tuple[str, Value]:
        """Godot centres a tile's picture on its cell, less its `texture_origin`."""
        self._tiles[stamp] = (source := next(self._source_ids)), 0, 0
        (left, top), (width, height) = stamp.corner, stamp.image.size
        origin = SIDE // 2 - left - width // 2, SIDE // 2 - top - height // 2
        own: dict[str, Value] = {
            "resource_name": stamp.name,
            "texture": self._texture(stamp.name, stamp.image),
            "texture_region_size": _vector(width, height, "Vector2i"),
            **_custom_data("0:0/0", stamp),
            "0:0/0/texture_origin": _vector(*origin, "Vector2i"),
            "0:0/0/y_sort_origin": (stamp.footprint.height - 1) * SIDE + FOOT - SIDE // 2,
            "0:0/0/z_index": _FLAT if stamp.is_flat else 0,
        }
        return f"sources/{source}", self.scene.add_sub_resource("TileSetAtlasSource", own)

    def _layer(self, layer: Layer, own: dict[str, Value]) -> None:
        cells = (
            Cell(x, y, *self._tiles[stamp], sum(b for it, b in FLIP_BITS.items() if it in flips))
            for (x, y), (stamp, flips) in layer.cells.items()
        )
        data: dict[str, Value] = {"tile_map_data": encode_cells(cells)} if layer.cells else {}
        own = own | data | {"tile_set": self._tile_set} | _metadata(layer.properties)
        self.scene.add_node(self._unique(layer.name), "TileMapLayer", own)

    def _pin(self, path: str, pin: Pin) -> None:
        x, y, said = pin.x * SIDE, pin.y * SIDE, _metadata(pin.properties)
        if stamp := pin.stamp:
            across = stamp.footprint.width * SIDE // 2
            down = (stamp.footprint.height - 1) * SIDE + FOOT
            own: dict[str, Value] = {"z_index": _FLAT} if stamp.is_flat else {}
            own |= {
                "position": _vector(x + across, y + down),
                "texture": self._texture(stamp.name, stamp.image),
                "centered": False,
                "offset": _vector(stamp.corner[0] - across, stamp.corner[1] - down),
            }
            self.scene.add_node(path, "Sprite2D", own | said)
        elif pin.size:
            width, height = (n * SIDE for n in pin.size)
            shape = self.scene.add_sub_resource(
                "RectangleShape2D", {"size": _vector(width, height)}
            )
            middle = _vector(x + width // 2, y + height // 2)
            self.scene.add_node(path, "Area2D", {"position": middle, **said})
            self.scene.add_node(f"{path}/Shape", "CollisionShape2D", {"shape": shape})
        else:
            middle = _vector(x + SIDE // 2, y + SIDE // 2)
            self.scene.add_node(path, "Marker2D", {"position": middle, **said})
