"""A scene or resource file. Untouched it gives back its own bytes; an edit changes its own lines.

An edit that would break a reference is refused, and changes nothing.
"""

import re
from collections.abc import Iterable
from itertools import count

from farmtale_core.api.data import shown
from farmtale_sim.editors.godot.node_paths import renamed_paths
from farmtale_sim.editors.godot.section_file import (
    Properties,
    SectionFile,
    Target,
    identity,
    used_by,
)
from farmtale_sim.editors.godot.sections import Section, is_within, join
from farmtale_sim.editors.godot.values import ExtResource, Reference, SubResource, Value

NODE_NAME = re.compile(r'[^.:@/"%]+')
_NODE_KEYS = {"node": ("parent", "owner"), "connection": ("from", "to"), "editable": ("path",)}


class Document(SectionFile):
    def set(self, target: Target, key: str, value: Value) -> None:
        section = self[target]
        if section.tag not in ("node", "resource", "sub_resource") or not key:
            raise self.error("only nodes and resources have properties, and each has a name")
        order = self._order_for(section, self._needed([value]))
        section.set_property(key, value, self.newline)
        for moved in order:
            self._remove(moved)
            self._insert(self.sections.index(section), moved)
        self._keep_header([value])

    def unset(self, target: Target, key: str) -> None:
        self[target].remove_property(key)

    def set_attribute(self, target: Target | ExtResource, key: str, value: Value) -> None:
        """Change a heading: a node's `groups` or `type`, a resource's `path`, a `method`."""
        if key in ("id", "name", "parent", "from", "to"):
            raise self.error(f"other sections rely on {key!r}; use rename_node, or add a new one")
        self._needed([value])
        self[target].set_attribute(key, value, self.newline)

    def add_node(
        self,
        path: str,
        kind: str | ExtResource | None,
        properties: Properties | None = None,
        groups: Iterable[str] = (),
    ) -> Section:
        """`kind` is a class, a scene to instance, or None to override a node of an instance.

        In an empty scene, `path` is the name of the root.
        """
        parent, _, name = path.rpartition("/")
        is_root, parent = self.find(".") is None and not parent, parent or "."
        self._check_name(parent, name)
        heading: dict[str, Value] = {
            "name": name,
            "type": kind if isinstance(kind, str) else None,
            "parent": None if is_root else self._reachable(parent),
            "groups": [*groups] or None,
            "instance": None if isinstance(kind, str) else kind,
        }
        if self.sections[0].tag != "gd_scene":
            raise self.error("a resource file has no nodes")
        return self._add("node", heading, properties or {})

    def rename_node(self, path: str, name: str) -> None:
        """Children, connections, and this file's NodePath values and animation tracks follow."""
        section = self[path]
        old, parent = section.path, section.word("parent")
        self._check_name(parent, name)
        for user, key, value in renamed_paths(self, old, name):
            user.set_property(key, value, self.newline)
        section.set_attribute("name", name, self.newline)
        for other in self.sections if old != "." else ():
            for key in _NODE_KEYS.get(other.tag, ()):
                if is_within(was := join(".", other.word(key)), old):
                    other.set_attribute(key, section.path + was[len(old) :], self.newline)
        self._known = {identity(it): it for it in reversed(self.sections)}

    def remove_node(self, path: str) -> None:
        """With its children and their connections. Resources stay: see `remove_unused`."""
        if (top := self[path].path) == ".":
            raise self.error("a scene needs its root")
        for section in self.sections[::-1]:
            named = [join(".", section.word(key)) for key in _NODE_KEYS.get(section.tag, ())]
            if any(is_within(it, top) for it in [section.path, *named]):
                self._remove(section)

    def add_ext_resource(self, kind: str, path: str) -> ExtResource:
        """A file that is already listed keeps its id."""
        for section in self.tagged("ext_resource"):
            if section.word("path") == path:
                return ExtResource(section.word("id"))
        new = next(it for n in count(1) if not self.find(it := ExtResource(str(n))))
        self._add("ext_resource", {"type": kind, "path": path, "id": new.id}, {})
        return new

    def add_sub_resource(self, kind: str, properties: Properties | None = None) -> SubResource:
        numbers = count(len(self.sections))
        new = next(it for n in numbers if not self.find(it := SubResource(f"{kind}_{n}")))
        self._add("sub_resource", {"type": kind, "id": new.id}, properties or {})
        return new

    def remove_resource(self, resource: Reference) -> None:
        section = self[resource]
        if user := next((it for it in self.sections if resource in used_by(it)), None):
            raise self.error(f"{resource.id!r} is still used by {user!r}")
        self._remove(section)
        self._keep_header([])

    def remove_unused(self) -> None:
        """Drop the resources that nothing refers to."""
        used: list[Reference] = []
        for section in self.sections[::-1]:
            if isinstance(name := identity(section), Reference) and name not in used:
                self._remove(section)
            else:
                used += used_by(section)
        self._keep_header([])

    def connect(self, signal: str, source: str, target: str, method: str, **more: Value) -> Section:
        """`more` may give `flags`, `unbinds` and `binds`."""
        ends = {"from": self._reachable(source), "to": self._reachable(target)}
        if self._connection(signal, source, target, method):
            raise self.error(f"{signal!r} is already connected to {method!r}")
        return self._add("connection", {"signal": signal, **ends, "method": method, **more}, {})

    def disconnect(self, signal: str, source: str, target: str, method: str) -> None:
        if not (section := self._connection(signal, source, target, method)):
            raise self.error(f"{signal!r} of {source!r} is not connected to {method!r}")
        self._remove(section)

    def may_hold(self, path: str) -> bool:
        """Whether a node is in this file, or could be in a scene that this one instances."""
        steps = join(".", path).split("/")
        above = (self.find("/".join(steps[:n]) or ".") for n in range(len(steps) - 1, -1, -1))
        return bool(self.find(path)) or any(it and "type" not in it.attributes for it in above)

    def _reachable(self, path: str) -> str:
        return join(".", path) if self.may_hold(path) else self[path].path

    def _connection(self, *wanted: str) -> Section | None:
        keys = ("signal", "from", "to", "method")
        found = (it for it in self.tagged("connection") if tuple(map(it.word, keys)) == wanted)
        return next(found, None)

    def _check_name(self, parent: str, name: str) -> None:
        if not NODE_NAME.fullmatch(name):
            raise self.error(f'{shown(name)} cannot name a node: it is empty or has . : @ / " or %')
        if parent and self.find(join(parent, name)):
            raise self.error(f"there is already a node {join(parent, name)!r}")

    def _order_for(self, user: Section, needed: list[Section]) -> list[Section]:
        """The later resources that must move up, as Godot knows only those that it has passed."""
        later, moving = self.sections[self.sections.index(user) :], list(needed)
        for section in reversed(later):
            if section in moving:
                moving += [self[it] for it in used_by(section)]
        if user in moving:
            raise self.error("resources may not refer to each other in a loop")
        return [section for section in later if section in moving]
