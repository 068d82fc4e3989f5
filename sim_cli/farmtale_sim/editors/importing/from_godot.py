"""A Godot scene as a drawing. Its grid is that of its first visible tile layer."""

from collections.abc import Iterator
from pathlib import Path

import attrs

from farmtale_core import BadInput
from farmtale_sim.editors import drawing as d
from farmtale_sim.editors.godot import Node, Project, instantiate, tiles
from farmtale_sim.editors.godot.values import number, numbers
from farmtale_sim.editors.images import size_of
from farmtale_sim.editors.importing.godot_tiles import (
    plain,
    points_of,
    stem,
    texture_of,
    trace_tile,
)
from farmtale_sim.editors.transforms import Transform

_OFF_THE_MAP = ("CanvasLayer", "ParallaxBackground", "Parallax2D", "SubViewport", "Window")
_MEANT = ("Marker2D", "Area2D", "CharacterBody2D", "RigidBody2D")
_WALLS = ("StaticBody2D", "AnimatableBody2D")


def read_drawing(file: Path, root: Path | None) -> d.Drawing:
    project = Project(file, root)
    top = instantiate(project)
    found = d.Drawing(file, _properties(top))
    found.notes += [f"{path} is absent; --root says where res:// is" for path in project.missing]
    away = {it for node in top.walk() if node.type in _OFF_THE_MAP for it in node.walk()}
    shown = []
    for layer in tiles.layers_of(project, top):
        if not layer.shown:
            found.guides.append(layer.path)
        elif layer.cells and layer.node not in away:
            shown.append((layer, _tile_set(layer, project, file)))
    if not shown:
        raise BadInput("has no visible tile layer with any tiles in it").at(file)
    tracer = _Tracer(project, *shown[0])
    # Godot draws by z_index first, and in the order of the tree within each.
    for layer, tile_set in sorted(shown, key=lambda it: number(it[0].get("z_index"))):
        tracer.add_layer(layer, tile_set, found)
    holders = {path for layer, _ in shown for path in _ancestry(layer.node.path)}
    for parent in top.walk():
        for node in parent.children:
            if node.shown and node not in away and node.path not in holders:
                found.markers.append(tracer.marker(node, parent))
    return found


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
    def __init__(self, project: Project, first: tiles.Layer, tile_set: tiles.TileSet) -> None:
        self._project = project
        place = _planar(first.node)
        scale = abs(place.rows[0][0]) or 1, abs(place.rows[1][1]) or 1
        width, height = (size * by for size, by in zip(tile_set.tile_size, scale, strict=True))
        origin = -place.origin[0] / width, -place.origin[1] / height
        self._to_tiles = Transform.planar(origin, scale=(1 / width, 1 / height))

    def _at(self, node: Node, *points: d.Point) -> d.Shape:
        place = self._to_tiles @ _planar(node)
        return tuple(d.checked(place.apply(point)) for point in points)

    def add_layer(self, layer: tiles.Layer, tile_set: tiles.TileSet, found: d.Drawing) -> None:
        width, height = tile_set.tile_size
        (x, y), right, below = self._at(layer.node, (0, 0), (width, 0), (0, height))
        step = right[0] - x, below[1] - y
        if (right[1], below[0]) != (y, x) or min(step) <= 0:
            found.notes.append(f"the layer {layer.path!r} is left out: it is turned or mirrored")
            return
        traced: dict[tuple[int, ...], tuple[d.TileKind, str]] = {}
        cells = {}
        for cell in layer.cells:
            source = tile_set.sources.get(str(cell.source))
            held = source.resource.properties if source else {}
            if scene := self._project.resource(held.get(f"scenes/{cell.alternative}/scene")):
                foot = x + (cell.x + 0.5) * step[0], y + (cell.y + 0.5) * step[1]
                own = _properties(Node("", "", properties=scene.properties))
                path, names = f"{layer.path}/{stem(scene.path)}", (stem(scene.path),)
                found.markers.append(d.Marker(path, names, own, d.checked(foot), layer.path))
                continue
            if cell[2:] not in traced:
                kind, flips = trace_tile(self._project, tile_set, cell)
                passable = layer.get("collision_enabled") is False
                traced[cell[2:]] = attrs.evolve(kind, collision=()) if passable else kind, flips
            cells[cell.x, cell.y] = traced[cell[2:]]
        lifted: d.Properties = {"above": True} if number(layer.get("z_index")) > 1 else {}
        of_old_layer = numbers(layer.get("modulate") if layer.prefix else None, d.UNTINTED)
        found.layers.append(
            d.TileLayer(
                layer.path,
                (layer.name, *layer.node.groups),
                lifted | _properties(layer.node),
                cells,
                (x, y),
                step,
                d.mixed(_tint(layer.node), of_old_layer),
            )
        )

    def marker(self, node: Node, parent: Node) -> d.Marker:
        shapes = tuple(shape for child in node.children for shape in self._shapes(child))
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
            parent=parent.path,
            plain=not (node.global_transform and (node.instance or node.type in _MEANT)),
        )
        if not node.global_transform:
            return attrs.evolve(marker, names=(), properties={})
        return self._with_sprite(node, marker) if node.type == "Sprite2D" else marker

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

    def _with_sprite(self, node: Node, marker: d.Marker) -> d.Marker:
        texture, part = texture_of(self._project, node.properties.get("texture"))
        if not texture:
            return marker
        x, y, width, height = part or (0, 0, *size_of(texture.file))
        if node.get("region_enabled") is True:
            left, top, width, height = numbers(node.get("region_rect"), (0, 0, 0, 0))
            x, y = x + left, y + top
        columns, rows = (max(number(node.get(key), 1), 1) for key in ("hframes", "vframes"))
        row, column = divmod(number(node.get("frame")), columns)
        width, height = width / columns, height / rows
        left, top = numbers(node.get("offset"), (0, 0))
        if node.get("centered") is not False:
            left, top = left - width / 2, top - height / 2
        corner, right, below = self._at(
            node, (left, top), (left + width, top), (left, top + height)
        )
        mirrored = "".join(letter for letter in "hv" if node.get(f"flip_{letter}") is True)
        place, flips = d.squared(corner, right, below, mirrored)
        part = x + column * width, y + row * height, width, height
        picture = d.Picture(texture.file, part, place, tint=_tint(node))
        return attrs.evolve(marker, picture=picture, flips=flips)


def _tint(node: Node) -> d.Tint:
    return d.mixed(node.modulate, numbers(node.get("self_modulate"), d.UNTINTED))


def _planar(node: Node) -> Transform:
    place = node.global_transform
    return place if place and len(place.origin) == 2 else Transform.planar()
