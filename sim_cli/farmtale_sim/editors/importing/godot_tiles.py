"""The tiles of a Godot tile set, with their pictures, custom data and collision shapes."""

import re
from pathlib import PurePosixPath

from farmtale_sim.editors import drawing as d
from farmtale_sim.editors.godot import tiles
from farmtale_sim.editors.godot.project import Held, Project, Resource
from farmtale_sim.editors.godot.values import NodePath, StringName, Value, number, numbers

_FLIPS = {"d": "transpose", "h": "flip_h", "v": "flip_v"}
_POLYGON = re.compile(r"physics_layer_[0-9]+/polygon_[0-9]+/points")


def plain(value: Value) -> object:
    return value.text if isinstance(value, StringName | NodePath) else value


def stem(path: str) -> str:
    return PurePosixPath(path).stem


def points_of(value: Value) -> d.Shape:
    flat = numbers(value)
    return tuple(zip(flat[::2], flat[1::2], strict=False))


def texture_of(project: Project, held: Held | None) -> tuple[Resource | None, d.Box | None]:
    """The image, and the part of it that an `AtlasTexture` picks."""
    texture = project.resource(held)
    if not texture or texture.type != "AtlasTexture":
        return texture, None
    x, y, width, height = numbers(texture.get("region"), (0, 0, 0, 0))
    part = (x, y, width, height) if width and height else None
    return project.resource(texture.properties.get("atlas")), part


def trace_tile(
    project: Project, tile_set: tiles.TileSet, cell: tiles.Cell
) -> tuple[d.TileKind, str]:
    """A cell's tile and its flips."""
    place = f"{cell.atlas_x},{cell.atlas_y}"
    if not (source := tile_set.sources.get(str(cell.source))):
        return d.TileKind(f"source {cell.source}", place), ""
    atlas, tile = source.resource, source.tile(cell)
    texture, part = texture_of(project, atlas.properties.get("texture"))
    name = atlas.get("resource_name") or stem(texture.path if texture else "")
    data = {key: plain(value) for key, value in tile_set.custom_data(cell).items()}
    unset = [key for key, (own, _) in tile_set.custom_layers.items() if own not in tile]
    terrain = f"terrain_set_{tile.get('terrain_set')!r}/terrain_{tile.get('terrain')!r}/name"
    width, height = tile_set.tile_size
    shapes = [points_of(value) for key, value in tile.items() if _POLYGON.fullmatch(key)]
    picture = None
    if texture:
        tint = numbers(tile.get("modulate"), d.UNTINTED)
        picture = d.Picture(texture.file, *_placing(tile_set, source, cell, part), tint=tint)
    kind = d.TileKind(
        str(name or f"source {cell.source}"),
        place,
        (str(found),) if (found := tile_set.resource.get(terrain)) else (),
        {key: value for key, value in data.items() if key not in unset and value != ""},
        tuple(key for key in unset if data[key] is False),
        picture,
        tuple(
            tuple(d.checked((0.5 + x / width, 0.5 + y / height)) for x, y in shape)
            for shape in shapes
            if shape
        ),
    )
    flips = (
        letter
        for letter, key in _FLIPS.items()
        if (tile.get(key) is True) != bool(cell.alternative & tiles.FLIP_BITS[letter])
    )
    return kind, "".join(flips)


def _placing(
    tile_set: tiles.TileSet, source: tiles.Source, cell: tiles.Cell, within: d.Box | None
) -> tuple[d.Box, d.Box]:
    """Its pixels in the image, and its place: centred on its cell, less its `texture_origin`."""
    atlas, tile = source.resource, source.tile(cell)

    def along(axis: int) -> tuple[float, float, float, float]:
        def read(value: Value, default: float) -> float:
            return number(numbers(value, (default, default))[axis])

        side, gap = read(atlas.get("texture_region_size"), 16), read(atlas.get("separation"), 0)
        start = read(atlas.get("margins"), 0) + (cell.atlas_x, cell.atlas_y)[axis] * (side + gap)
        length = read(tile.get("size_in_atlas"), 1) * (side + gap) - gap
        shift, unit = read(tile.get("texture_origin"), 0), tile_set.tile_size[axis]
        drawn = d.checked((0.5 - (length / 2 + shift) / unit, length / unit))
        return start + (within[axis] if within else 0), length, *drawn

    (x, width, left, across), (y, height, top, down) = along(0), along(1)
    return (x, y, width, height), (left, top, across, down)
