"""The tiles of a Godot tile set, with their pictures, custom data and collision shapes."""

import re
from itertools import count, takewhile
from pathlib import PurePosixPath

from farmtale_presentation.tiling import noise
from farmtale_sim.editors import drawing as d
from farmtale_sim.editors.godot import tiles
from farmtale_sim.editors.godot.project import Project
from farmtale_sim.editors.godot.values import Value, number, numbers
from farmtale_sim.editors.importing.godot_pictures import Texture, plain, texture_of

_FLIPS = {"d": "transpose", "h": "flip_h", "v": "flip_v"}
_POLYGON = re.compile(r"physics_layer_[0-9]+/polygon_[0-9]+/points")
_RANDOM_START = 1


def stem(path: str) -> str:
    return PurePosixPath(path).stem


def points_of(value: Value) -> d.Shape:
    flat = numbers(value)
    return tuple(zip(flat[::2], flat[1::2], strict=False))


def tile_of(tile_set: tiles.TileSet, cell: tiles.Cell) -> dict[str, Value]:
    source = tile_set.sources.get(str(cell.source))
    return source.tile(cell) if source else {}


def first_frame(tile: dict[str, Value], cell: tiles.Cell) -> int:
    """Cells with a random start begin at different frames, but the same ones at every import."""
    if tile.get("animation_mode") != _RANDOM_START:
        return 0
    return noise(cell.x, cell.y) % len(_seconds(tile))


def trace_tile(project: Project, tile_set: tiles.TileSet, cell: tiles.Cell) -> d.TileKind:
    place = f"{cell.atlas_x},{cell.atlas_y}"
    if not (source := tile_set.sources.get(str(cell.source))):
        return d.TileKind(f"source {cell.source}", place)
    atlas, tile = source.resource, source.tile(cell)
    texture = texture_of(project, atlas.properties.get("texture"))
    name = atlas.get("resource_name") or (texture and texture.file and texture.file.stem)
    data = {key: plain(value) for key, value in tile_set.custom_data(cell).items()}
    unset = [key for key, (own, _) in tile_set.custom_layers.items() if own not in tile]
    terrain = f"terrain_set_{tile.get('terrain_set')!r}/terrain_{tile.get('terrain')!r}/name"
    width, height = tile_set.tile_size
    flips = "".join(letter for letter, bit in tiles.FLIP_BITS.items() if cell.alternative & bit)

    def in_cell(point: d.Point) -> d.Point:
        """From pixels about the cell's centre. A cell's flips turn all that it holds."""
        x, y = d.flipped((point[0] + 0.5, point[1] + 0.5), flips)
        return d.checked((0.5 + (x - 0.5) / width, 0.5 + (y - 0.5) / height))

    shapes = [points_of(value) for key, value in tile.items() if _POLYGON.fullmatch(key)]
    picture = None
    if texture:
        frames = _frames(texture, source, cell)
        own = "".join(letter for letter, key in _FLIPS.items() if tile.get(key) is True)
        wide, tall = frames[0].size[::-1] if "d" in own else frames[0].size
        x, y = numbers(tile.get("texture_origin"), (0, 0))
        corners = d.rectangle(-x - wide / 2, -y - tall / 2, wide, tall)
        tint = numbers(tile.get("modulate"), d.UNTINTED)
        box = d.bounds(list(map(in_cell, corners)))
        picture = d.Picture(frames, box, d.both_flips(own, flips), tint=tint)
    return d.TileKind(
        str(name or f"source {cell.source}"),
        place,
        (str(found),) if (found := tile_set.resource.get(terrain)) else (),
        {key: value for key, value in data.items() if key not in unset and value != ""},
        tuple(key for key in unset if data[key] is False),
        picture,
        tuple(tuple(map(in_cell, shape)) for shape in shapes if shape),
    )


def _seconds(tile: dict[str, Value]) -> list[float]:
    """Of each frame. Godot saves no count of them, but reads one."""
    keys = (f"animation_frame_{n}/duration" for n in count())
    stated = number(tile.get("animation_frames_count"), 1)
    held = takewhile(
        lambda it: it[1] in tile or it[0] < min(stated, d.MAX_FRAMES + 1), enumerate(keys)
    )
    return d.few_enough([number(tile.get(key), 1) for _, key in held]) or [1]


def _frames(texture: Texture, source: tiles.Source, cell: tiles.Cell) -> tuple[d.Frame, ...]:
    atlas, tile = source.resource, source.tile(cell)

    def along(axis: int, step: float) -> tuple[float, float]:
        """Where a frame starts in the image, and how long it is."""

        def read(value: Value, default: float) -> float:
            return numbers(value, (default, default))[axis]

        side, gap = read(atlas.get("texture_region_size"), 16), read(atlas.get("separation"), 0)
        cells = read(tile.get("size_in_atlas"), 1)
        stride = cells + read(tile.get("animation_separation"), 0)
        at = (cell.atlas_x, cell.atlas_y)[axis] + step * stride
        start = read(atlas.get("margins"), 0) + (texture.part[axis] if texture.part else 0)
        return d.checked((start + at * (side + gap), cells * (side + gap) - gap))

    seconds, speed = _seconds(tile), number(tile.get("animation_speed"), 1) or 1
    columns, frames = number(tile.get("animation_columns")) or len(seconds), []
    for index, time in enumerate(seconds):
        row, column = divmod(index, columns)
        (x, width), (y, height) = along(0, column), along(1, row)
        frames.append(
            d.Frame(texture.file, (x, y, width, height), d.milliseconds(1000 * time / speed))
        )
    first = first_frame(tile, cell)
    return (*frames[first:], *frames[:first])
