"""Any editor's file, checked, or described as plain data."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Problem
from farmtale_sim.editors import godot, tiled
from farmtale_sim.editors.files import MAX_DEPTH, is_file
from farmtale_sim.editors.godot.project import TEXT_SUFFIXES
from farmtale_sim.editors.godot.tiles import Layer
from farmtale_sim.editors.godot.values import as_json

Data = dict[str, Any]
_KINDS = dict.fromkeys(TEXT_SUFFIXES, "godot") | dict.fromkeys((".tsx", ".tsj"), "tileset")
_KINDS |= dict.fromkeys((".tmx", ".tmj", ".json"), "map")


def kind_of(file: Path) -> str:
    """`godot`, or Tiled's `map` or `tileset`."""
    if file.suffix.lower() not in _KINDS:
        raise BadInput(f"expected a Godot or Tiled text file: {', '.join(_KINDS)}").at(file)
    return _KINDS[file.suffix.lower()]


def check(file: Path, root: Path | None) -> tuple[Sequence[Problem], list[str]]:
    """What is wrong with a file, and the scenes and resources that it names but are absent.

    In a whole project an absent one is a fault. Outside one, it may just not have been copied.
    """
    try:
        if kind_of(file) != "godot":
            (tiled.read_map if kind_of(file) == "map" else tiled.read_tileset)(file, root)
            return (), []
        project = godot.Project(file, root)
        if project.scene.tagged("node"):
            godot.layers_of(project, godot.instantiate(project))
    except BadInput as error:
        return error.problems, []
    if not is_file(project.root / "project.godot"):
        return (), list(project.missing)
    lost = [it for it in project.missing if not it.startswith("uid://")]
    faults = [Problem(f"{it} is not in the project", file=str(file)) for it in lost]
    return faults, list(project.missing)


def dump(file: Path, root: Path | None) -> Data:
    match kind_of(file):
        case "godot":
            data = _scene(godot.Project(file, root))
        case "map":
            data = _map(tiled.read_map(file, root))
        case _:
            data = {"editor": "tiled", "tilesets": [_tileset(tiled.read_tileset(file, root))]}
    return {"layers": []} | data


def _used_rect(cells: Sequence[Sequence[int]]) -> list[int]:
    if not cells:
        return [0, 0, 0, 0]
    left, right = min(cell[0] for cell in cells), max(cell[0] for cell in cells)
    return [left, cells[0][1], right - left + 1, cells[-1][1] - cells[0][1] + 1]


def _values(values: Any) -> Data:
    return {key: as_json(value) for key, value in values.items()}


def _scene(project: godot.Project) -> Data:
    document = project.scene
    data: Data = {"editor": "godot", **_values(document.sections[0].attributes), "nodes": []}
    if document.tagged("node"):
        root = godot.instantiate(project)
        data["nodes"] = [_node(node) for node in root.walk()]
        data["layers"] = [_layer(layer) for layer in godot.layers_of(project, root)]
    else:
        data["resource"] = _values(document["."].properties)
    for tag in ("ext_resource", "sub_resource", "connection", "editable"):
        data[f"{tag}s"] = [
            _values(it.attributes)
            | ({"properties": _values(it.properties)} if it.properties else {})
            for it in document.tagged(tag)
        ]
    return data | {"missing": list(project.missing)}


def _node(node: godot.Node) -> Data:
    data: Data = {"path": node.path, "name": node.name, "type": node.type, "visible": node.shown}
    if node.instance:
        data["instance"] = node.instance
    if (own := node.transform) and node.global_transform:
        data["position"] = own.origin
        data["global_position"] = _plain(list(node.global_transform.origin))
    kept = {k: held.value for k, held in node.properties.items() if not k.endswith(_TILE_DATA)}
    return data | {"groups": node.groups, "properties": _values(kept)}


_TILE_DATA = ("tile_map_data", "/tile_data")


def _layer(layer: Layer) -> Data:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    if tile_set := layer.tile_set:
        for tile, times in Counter(cell[2:] for cell in layer.cells).items():
            for name, value in tile_set.custom_data(godot.Cell(0, 0, *tile)).items():
                counts[name][godot.text_of(value)] += times
    return {
        "node_path": layer.path,
        "visible": layer.shown,
        "shape": tile_set and tile_set.shape,
        "tile_size": tile_set and tile_set.tile_size,
        "used_rect": _used_rect(layer.cells),
        "custom_data_counts": counts,
        "cells": layer.cells,
    }


def _plain(value: Any, depth: int = 0) -> Any:
    """Strict JSON has no infinity."""
    if depth > 2 * MAX_DEPTH:
        raise BadInput(f"properties may be nested {MAX_DEPTH} deep")
    if isinstance(value, dict):
        return {key: _plain(it, depth + 1) for key, it in value.items()}
    if isinstance(value, list):
        return [_plain(it, depth + 1) for it in value]
    return repr(value) if isinstance(value, float) and not math.isfinite(value) else value


def _tileset(tileset: tiled.Tileset) -> Data:
    image = tileset.image and tileset.image.file
    return {
        "name": tileset.name,
        "first_gid": tileset.first_gid,
        "tile_size": [tileset.tile_width, tileset.tile_height],
        "image": image and str(image),
        "properties": _plain(tileset.properties),
        "tiles": {
            str(index): {
                "type": tile.type,
                "properties": _plain(tile.properties),
                "collision_shapes": len(tile.collision),
            }
            for index, tile in tileset.tiles.items()
        },
    }


def _map(map_: tiled.Map) -> Data:
    layers, objects = [], []
    for layer in map_.layers:
        if isinstance(layer, tiled.TileLayer):
            layers.append(
                {
                    "node_path": layer.path,
                    "visible": layer.visible,
                    "offset": layer.offset,
                    "properties": _plain(layer.properties),
                    "used_rect": _used_rect(layer.cells),
                    "cells": layer.cells,
                }
            )
        elif isinstance(layer, tiled.ObjectLayer):
            for it in layer.objects:
                own = attrs.asdict(it, recurse=False) | {"visible": it.visible and layer.visible}
                objects.append({"layer": layer.path, **_plain(own)})
    return {
        "editor": "tiled",
        "orientation": map_.orientation,
        "size": [map_.width, map_.height],
        "tile_size": [map_.tile_width, map_.tile_height],
        "infinite": map_.infinite,
        "properties": _plain(map_.properties),
        "tilesets": [_tileset(it) for it in map_.tilesets],
        "layers": layers,
        "objects": objects,
    }
