"""A scene's nodes as Godot would make them, with inherited and instanced scenes filled in."""

from collections.abc import Callable, Iterable, Iterator
from math import tau
from operator import mul
from pathlib import PurePosixPath
from typing import NamedTuple

import attrs

from farmtale_sim.editors.files import MAX_DEPTH, MAX_NODES
from farmtale_sim.editors.godot.document import Document
from farmtale_sim.editors.godot.project import Held, Project, Resource
from farmtale_sim.editors.godot.sections import Section, join
from farmtale_sim.editors.godot.values import Built, Value, number, numbers
from farmtale_sim.editors.transforms import Transform

MAX_PROPERTIES = 20 * MAX_NODES
_ALSO_2D = (
    "TileMap", "TileMapLayer", "ParallaxLayer", "CanvasGroup", "CanvasModulate", "BackBufferCopy",
    "TouchScreenButton",
)  # fmt: skip
WHITE = (1.0, 1.0, 1.0, 1.0)
_IDENTITY_3D = (1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)


@attrs.define(eq=False)
class Node:
    path: str
    name: str
    type: str = ""
    """Empty if it comes from a scene that is missing."""
    instance: str = ""
    properties: dict[str, Held] = attrs.Factory(dict)
    groups: list[str] = attrs.Factory(list)
    children: "list[Node]" = attrs.field(factory=list)
    global_transform: Transform | None = None
    shown: bool = True
    """False if it is hidden, or is under a node that is."""
    modulate: tuple[float, ...] = WHITE
    """Its own, times that of each node above it."""

    def get(self, key: str) -> Value:
        return held.value if (held := self.properties.get(key)) else None

    def walk(self) -> "Iterator[Node]":
        """Itself and all below it, depth first."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    @property
    def transform(self) -> Transform | None:
        """From its own space to its parent's; None if it has no place in 2D or 3D."""
        given = numbers(self.get("transform"))
        if self.type.endswith("3D") or len(given) == len(_IDENTITY_3D):
            n = numbers(self.get("transform"), _IDENTITY_3D)
            return Transform((n[0:3], n[3:6], n[6:9]), n[9:])  # the basis is written row by row
        flat = self.type.endswith("2D") or self.type in _ALSO_2D
        if not flat and (self.type or not self.instance):
            return None
        if len(given) == 6:  # column by column, unlike 3D
            return Transform((given[0:4:2], given[1:4:2]), given[4:])
        position, scale = numbers(self.get("position"), (0, 0)), numbers(self.get("scale"), (1, 1))
        turn, skew = (number(self.get(key)) % tau for key in ("rotation", "skew"))
        return Transform.planar(position, turn, scale, skew)


class Painted(NamedTuple):
    """A scene that is painted as a tile."""

    scene: Resource
    label: str
    position: tuple[float, float]


def instantiate(
    project: Project, painted_on: Callable[[Project, Node], Iterable[Painted]] | None = None
) -> Node:
    """The root of the project's scene. `painted_on` gives a node more children."""
    if project.scene.sections[0].tag != "gd_scene":
        raise project.scene.error("is a resource, not a scene")
    builder = _Builder(project)
    builder.add(project.scene, ".", 0)
    root = builder.nodes["."]
    root.global_transform, root.shown = root.transform, root.get("visible") is not False
    root.modulate = tuple(map(float, numbers(root.get("modulate"), WHITE)))
    for parent in root.walk():
        for painted in painted_on(project, parent) if painted_on else ():
            builder.add_painted(parent, painted)
        for child in parent.children:
            own, outer = child.transform, parent.global_transform
            if own and outer and len(own.origin) == len(outer.origin):
                own = own if child.get("top_level") is True else outer @ own
            child.global_transform = own
            child.shown = parent.shown and child.get("visible") is not False
            child.modulate = tuple(map(mul, parent.modulate, numbers(child.get("modulate"), WHITE)))
    return root


class _Builder:
    def __init__(self, project: Project) -> None:
        self._project, self._sections, self._properties = project, 0, 0
        self.nodes = {".": Node(".", project.scene["."].word("name"))}

    def add(self, document: Document, top: str, depth: int) -> None:
        """A scene's nodes, with its root merged into the node at `top`."""
        for section in document.tagged("node"):
            self._sections += 1
            self._properties += len(section.properties)
            if self._sections > MAX_NODES or self._properties > MAX_PROPERTIES:
                raise document.error(
                    f"with its instances, a scene may have {MAX_NODES:,} nodes"
                    f" and {MAX_PROPERTIES:,} properties"
                )
            node = self._node(join(top, section.path), section, document)
            if scene := self._project.resource(Held(section.attributes.get("instance"), document)):
                if scene.document and depth >= MAX_DEPTH:
                    raise document.error(f"scenes may instance each other {MAX_DEPTH} deep")
                if scene.document:
                    self.add(scene.document, node.path, depth + 1)
                node.instance = scene.path
            elif placeholder := section.word("instance_placeholder"):
                node.type, node.instance = "InstancePlaceholder", placeholder
            node.type = section.word("type") or node.type
            node.properties |= {key: Held(it, document) for key, it in section.properties.items()}
            if isinstance(groups := section.attributes.get("groups"), list):
                node.groups += [it for it in groups if isinstance(it, str)]

    def add_painted(self, layer: Node, painted: Painted) -> None:
        scene, label, (x, y) = painted
        name, document = PurePosixPath(scene.path).stem, self._project.scene
        node = self._node(join(layer.path, f"{name}:{label}"), None, document)
        if scene.document:
            self.add(scene.document, node.path, 0)
        left, top = numbers(node.get("position"), (0, 0))
        node.name, node.instance = name, scene.path
        node.properties["position"] = Held(Built("Vector2", (x + left, y + top)), document)

    def _node(self, path: str, section: Section | None, document: Document) -> Node:
        """Found or made, as are its parents if their scene is missing."""
        if path not in self.nodes:
            if path.count("/") >= MAX_DEPTH:
                raise document.error(f"nodes may be nested {MAX_DEPTH} deep")
            parent, _, name = path.rpartition("/")
            siblings = self._node(parent or ".", None, document).children
            index = section.word("index")[:9] if section else ""
            self.nodes[path] = Node(path, name)
            siblings.insert(int(index) if index.isdecimal() else len(siblings), self.nodes[path])
        return self.nodes[path]
