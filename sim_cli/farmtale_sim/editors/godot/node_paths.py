"""Keeping a scene's `NodePath` values pointing at a node that is renamed."""

from collections.abc import Callable, Iterator
from functools import partial

import attrs

from farmtale_sim.editors.godot.section_file import SectionFile, used_by
from farmtale_sim.editors.godot.sections import Section, join
from farmtale_sim.editors.godot.values import (
    Dictionary,
    NodePath,
    Object,
    SubResource,
    Typed,
    Value,
    parts,
)


def renamed_paths(scene: SectionFile, old: str, name: str) -> list[tuple[Section, str, Value]]:
    """The properties that must change if the node at `old` is to be called `name`."""
    nodes = scene.tagged("node")
    unique = {
        f"%{it.word('name')}": it.path for it in nodes if it.properties.get("unique_name_in_owner")
    }
    walker = _Walker(unique, old, name)
    wanted: dict[tuple[int, str], tuple[Section, str, Value]] = {}
    for section, key, start in _path_properties(scene, walker):
        value = _mapped(section.properties[key], partial(walker.renamed, start))
        if wanted.setdefault((id(section), key), (section, key, value))[2] != value:
            raise scene.error(f"{section!r} is shared, and its {key} leads to different nodes")
    return [(it, key, value) for it, key, value in wanted.values() if value != it.properties[key]]


@attrs.frozen
class _Walker:
    unique: dict[str, str]
    old: str
    name: str

    def step(self, at: str | None, step: str) -> str | None:
        """None is outside the scene."""
        if at is None or not step or (at, step) == (".", ".."):
            return None
        if step == "..":
            return at.rpartition("/")[0] or "."
        return self.unique.get(step) if step[0] == "%" else join(at, step)

    def end(self, at: str | None, path: NodePath) -> str | None:
        for step in path.text.partition(":")[0].split("/"):
            at = self.step(at, step)
        return at

    def renamed(self, at: str | None, path: NodePath) -> NodePath:
        nodes, colon, rest = path.text.partition(":")
        steps = []
        for step in nodes.split("/"):
            at = self.step(at, step)
            named = at == self.old and step not in (".", "..")
            steps.append("%" * step.startswith("%") + self.name if named else step)
        return NodePath("/".join(steps) + colon + rest)


def _path_properties(
    scene: SectionFile, walker: _Walker
) -> Iterator[tuple[Section, str, str | None]]:
    """Each with the node that its paths start from."""
    for node in scene.tagged("node"):
        yield from ((node, key, node.path) for key in _path_keys(node))
        if any(key.startswith("libraries") for key in node.properties):
            root = node.properties.get("root_node")
            start = walker.end(node.path, root if isinstance(root, NodePath) else NodePath(".."))
            for resource in _built_in_resources(scene, node):
                tracks = (key for key in _path_keys(resource) if key.startswith("tracks/"))
                yield from ((resource, key, start) for key in tracks)
    for resource in scene.tagged("sub_resource"):
        if "viewport_path" in resource.properties:
            yield resource, "viewport_path", "."


def _path_keys(section: Section) -> list[str]:
    held = section.properties.items()
    return [key for key, value in held if any(isinstance(it, NodePath) for it in parts(value))]


def _built_in_resources(scene: SectionFile, user: Section) -> Iterator[Section]:
    waiting, seen = [user], set[SubResource]()
    while waiting:
        for reference in used_by(waiting.pop()):
            if isinstance(reference, SubResource) and reference not in seen:
                seen.add(reference)
                if section := scene.find(reference):
                    waiting.append(section)
                    yield section


def _mapped(value: Value, change: Callable[[NodePath], NodePath]) -> Value:
    def held(it: "list[Value] | Dictionary") -> "list[Value] | Dictionary":
        return [_mapped(each, change) for each in it] if isinstance(it, list) else table(it)

    def table(it: Dictionary) -> Dictionary:
        return Dictionary(tuple((_mapped(k, change), _mapped(v, change)) for k, v in it.pairs))

    match value:
        case NodePath():
            return change(value)
        case list() | Dictionary():
            return held(value)
        case Typed(types, inner):
            return Typed(types, held(inner))
        case Object(kind, properties):
            return Object(kind, table(properties))
    return value
