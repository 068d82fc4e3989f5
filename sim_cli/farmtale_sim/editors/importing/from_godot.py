"""A Godot scene as a drawing. Its grid is that of its first visible tile layer."""

from collections.abc import Iterator
from pathlib import Path

import attrs

from farmtale_core import BadInput
from farmtale_sim.editors import drawing as d
from farmtale_sim.editors.godot import Node, Project, instantiate, tiles
from farmtale_sim.editors.godot.painted_scenes import painted_on, scene_sources
from farmtale_sim.editors.godot.values import Value, number, numbers
from farmtale_sim.editors.importing.godot_order import Depth, depths_of, in_drawing_order
from farmtale_sim.editors.importing.godot_pictures import frames_of, plain
from farmtale_sim.editors.importing.godot_tiles import (
    first_frame,
    points_of,
    stem,
    tile_of,
    trace_tile,
)
from farmtale_sim.editors.transforms import Transform

_OFF_THE_MAP = ("CanvasLayer", "ParallaxBackground", "Parallax2D", "SubViewport", "Window")
_MEANT = ("Marker2D", "Area2D", "CharacterBody2D", "RigidBody2D")
_WALLS = ("StaticBody2D", "AnimatableBody2D")
_SPRITES = ("Sprite2D", "AnimatedSprite2D")
_FEW = 16
"""A node with more children is a whole place, not one thing that stands."""
_OVER_PEOPLE = 2
"""The least `z_index` that is drawn over people. It counts from 0, or from the lowest layer's."""


def read_drawing(file: Path, root: Path | None) -> d.Drawing:
    project = Project(file, root)
    top = instantiate(project, painted_on)
    found = d.Drawing(file, _properties(top))
    found.notes += [f"{path} is absent; --root says where res:// is" for path in project.missing]
    away = {it for node in top.walk() if node.type in _OFF_THE_MAP for it in node.walk()}
    depths, layers = depths_of(top), []
    for index, layer in enumerate(tiles.layers_of(project, top)):
        if not layer.shown:
            found.guides.append(d.Layer(*_heading(layer)))
        if layer.cells and layer.node not in away and (layer.shown or _is_square(layer.tile_set)):
            depth = depths[layer.node].of_layer(layer, index)
            layers.append((layer, _tile_set(layer, project, file), depth))
    if not (shown := [it for it in layers if it[0].shown]):
        raise BadInput("has no visible tile layer with any tiles in it").at(file)
    over_people = _OVER_PEOPLE + max(0, min(depth.z for _, _, depth in shown))
    tracer = _Tracer(project, *shown[0][:2], over_people)
    for layer, tile_set, depth in sorted(layers, key=lambda it: it[2].rank):
        tracer.add_layer(layer, tile_set, depth, found)
    holders = {path for layer, _, _ in layers for path in _ancestry(layer.node.path)} | {"."}
    for node, parent in [(top, top), *((it, up) for up in top.walk() for it in up.children)]:
        if node not in away:
            marker = tracer.marker(node, parent, depths[node])
            if node.path not in holders:
                found.markers.append(marker)
            elif marker.picture:
                bare = d.Marker(node.path, (), {}, marker.foot, plain=True, hidden=marker.hidden)
                found.markers.append(attrs.evolve(bare, picture=marker.picture, rank=marker.rank))
    return found


def _heading(layer: tiles.Layer) -> tuple[str, tuple[str, ...], d.Properties, bool]:
    return layer.path, (layer.name, *layer.node.groups), _properties(layer.node), not layer.shown


def _is_square(tile_set: tiles.TileSet | None) -> bool:
    return tile_set is not None and tile_set.shape == "square" and min(tile_set.tile_size) >= 1


def _ancestry(path: str) -> Iterator[str]:
    steps = path.split("/")
    return ("/".join(steps[:n]) for n in range(1, len(steps) + 1))


def _tile_set(layer: tiles.Layer, project: Project, file: Path) -> tiles.TileSet:
    if not (tile_set := layer.tile_set):
        wanted = project.resource(layer.node.properties.get("tile_set"))
        why = (
            f": {wanted.path} is absent or not text (--root says where res:// is)" if wanted else ""
        )
        raise BadInput(f"the layer {layer.path!r} has no tile set{why}").at(file)
    if tile_set.shape != "square":
        raise d.refuse_shape(tile_set.shape, file)
    if min(tile_set.tile_size) < 1:
        raise BadInput(f"the tiles of {layer.path!r} have no size").at(file)
    return tile_set


def _properties(node: Node) -> d.Properties:
    """Its metadata, over what a script exports."""
    own = {key: plain(held.value) for key, held in node.properties.items()}
    exported = own if "script" in own else {}
    noted = {k.removeprefix("metadata/"): it for k, it in own.items() if k.startswith("metadata/")}
    return {
        key: value
        for key, value in (exported | noted).items()
        if isinstance(value, str | int | float) and "/" not in key and not key.startswith("_")
    }


class _Tracer:
    def __init__(
        self, project: Project, first: tiles.Layer, tile_set: tiles.TileSet, over_people: float
    ) -> None:
        self._project, self._over_people = project, over_people
        place = _planar(first.node)
        scale = abs(place.rows[0][0]) or 1, abs(place.rows[1][1]) or 1
        width, height = (size * by for size, by in zip(tile_set.tile_size, scale, strict=True))
        origin = -place.origin[0] / width, -place.origin[1] / height
        self._to_tiles = Transform.planar(origin, scale=(1 / width, 1 / height))

    def _at(self, node: Node, *points: d.Point) -> d.Shape:
        place = self._to_tiles @ _planar(node)
        return tuple(d.checked(place.apply(point)) for point in points)

    def _lifted(self, depth: Depth) -> d.Properties:
        return {"above": True} if depth.z >= self._over_people else {}

    def add_layer(
        self, layer: tiles.Layer, tile_set: tiles.TileSet, depth: Depth, found: d.Drawing
    ) -> None:
        width, height = tile_set.tile_size
        (x, y), right, below = self._at(layer.node, (0, 0), (width, 0), (0, height))
        step = right[0] - x, below[1] - y
        if (right[1], below[0]) != (y, x) or min(step) <= 0:
            found.notes.append(f"the layer {layer.path!r} is left out: it is turned or mirrored")
            return
        scenes, place = scene_sources(self._project, layer.node), _planar(layer.node)
        held: dict[tuple[int, ...], dict[str, Value]] = {}
        traced: dict[tuple[int, ...], d.TileKind] = {}
        cells = {}
        for cell in in_drawing_order(layer):
            if str(cell.source) in scenes:
                continue
            if (tile := held.get(cell[2:])) is None:
                tile = held[cell[2:]] = tile_of(tile_set, cell)
            foot = (cell.y + 0.5) * height + sum(
                number(it.get("y_sort_origin")) for it in (tile, layer)
            )
            own = depth.of_tile(tile.get("z_index"), place.origin[1] + foot * place.rows[1][1])
            if (key := (*cell[2:], first_frame(tile, cell))) not in traced:
                kind = _as_on_layer(trace_tile(self._project, tile_set, cell), layer)
                lifted = {} if self._lifted(depth) else self._lifted(own)
                traced[key] = attrs.evolve(kind, properties=lifted | kind.properties)
            cells[cell.x, cell.y] = traced[key], own.rank
        path, names, properties, hidden = _heading(layer)
        properties = self._lifted(depth) | properties
        found.layers.append(d.TileLayer(path, names, properties, hidden, cells, (x, y), step))

    def marker(self, node: Node, parent: Node, depth: Depth) -> d.Marker:
        shapes = self._outline(node)
        names = (stem(node.instance), node.name, *node.groups)
        gathers = node.type == "Node2D" and any(child.instance for child in node.children)
        marker = d.Marker(
            node.path,
            # The name of a mere folder, such as TreeGroup, describes what is in it.
            () if gathers and not node.instance else tuple(filter(None, names)),
            _properties(node),
            self._at(node, (0, 0))[0],
            parent.path,
            shapes,
            shapes if node.type in _WALLS else (),
            rank=depth.rank,
            parent=parent.path,
            plain=not (node.global_transform and (node.instance or node.type in _MEANT)),
            hidden=not node.shown,
        )
        if not node.global_transform:
            return attrs.evolve(marker, names=(), properties={})
        if not (picture := self._picture(node)):
            return marker
        footing = tuple(shape for it in _bodies(node, parent) for shape in self._outline(it))
        properties = self._lifted(depth) | marker.properties
        return attrs.evolve(marker, picture=picture, footing=footing, properties=properties)

    def _outline(self, node: Node) -> tuple[d.Shape, ...]:
        return tuple(shape for child in node.children for shape in self._shapes(child))

    def _shapes(self, node: Node) -> Iterator[d.Shape]:
        if node.get("disabled") is True:
            return
        if node.type == "CollisionPolygon2D" and (points := points_of(node.get("polygon"))):
            yield self._at(node, *points)
        shape = self._project.resource(node.properties.get("shape"))
        if not shape or node.type != "CollisionShape2D":
            return
        if shape.type == "RectangleShape2D":
            width, height = numbers(shape.get("size"), (20, 20))
            yield self._at(node, *d.rectangle(-width / 2, -height / 2, width, height))
        elif shape.type in ("CircleShape2D", "CapsuleShape2D"):
            width = 2 * number(shape.get("radius"), 10)
            height = number(shape.get("height"), 30) if shape.type == "CapsuleShape2D" else width
            yield self._at(node, *d.ellipse(-width / 2, -height / 2, width, height))
        elif shape.type == "ConvexPolygonShape2D" and (points := points_of(shape.get("points"))):
            yield self._at(node, *points)
        elif shape.type == "SegmentShape2D":
            (ax, ay), (bx, by) = numbers(shape.get("a"), (0, 0)), numbers(shape.get("b"), (0, 10))
            yield from d.strokes(self._at(node, (ax, ay), (bx, by)), 1)

    def _picture(self, node: Node) -> d.Picture | None:
        if not (frames := frames_of(self._project, node)):
            return None
        (width, height), (left, top) = frames[0].size, numbers(node.get("offset"), (0, 0))
        if node.get("centered") is not False:
            left, top = left - width / 2, top - height / 2
        corner, right, _, below = self._at(node, *d.rectangle(left, top, width, height))
        mirrored = "".join(letter for letter in "hv" if node.get(f"flip_{letter}") is True)
        place, flips = d.squared(corner, right, below, mirrored)
        return d.Picture(frames, place, flips, tint=_tint(node), tilt=d.tilt_of(corner, right))


def _as_on_layer(kind: d.TileKind, layer: tiles.Layer) -> d.TileKind:
    # On loading, the `self_modulate` of an old `TileMap` reaches only its first layer.
    tint = _tint(layer.node) if layer.prefix in ("", "layer_0/") else layer.node.modulate
    if layer.prefix:
        tint = d.mixed(tint, numbers(layer.get("modulate"), d.UNTINTED))
    return attrs.evolve(
        kind,
        picture=kind.picture and kind.picture.tinted(tint),
        collision=() if layer.get("collision_enabled") is False else kind.collision,
    )


def _bodies(sprite: Node, parent: Node) -> list[Node]:
    """What a sprite stands on: a body above or below it, or beside it in a scene of one sprite."""
    near = [parent, *sprite.children]
    if parent.instance and sum(it.type in _SPRITES for it in parent.children[:_FEW]) == 1:
        near += parent.children[:_FEW]
    return [it for it in near if it.type in _WALLS and len(it.children) <= _FEW]


def _tint(node: Node) -> d.Tint:
    return d.mixed(node.modulate, numbers(node.get("self_modulate"), d.UNTINTED))


def _planar(node: Node) -> Transform:
    place = node.global_transform
    return place if place and len(place.origin) == 2 else Transform.planar()
