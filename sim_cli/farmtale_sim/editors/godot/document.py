"""A scene or resource file. Untouched it gives back its own bytes; an edit changes its own lines.

An edit that would break a reference is refused, and changes nothing.
"""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path

from farmtale_core import BadInput
from farmtale_core.schema.errors import Problem, shown, unknown
from farmtale_sim.editors.files import decode, read_bytes, write_files
from farmtale_sim.editors.godot.sections import Section, is_within, join, section_text
from farmtale_sim.editors.godot.syntax import parse_sections
from farmtale_sim.editors.godot.values import (
    ExtResource,
    Reference,
    SubResource,
    Value,
    needs_format_4,
    references,
)

RANKS = {
    "gd_scene": 0, "gd_resource": 0, "ext_resource": 1, "sub_resource": 2, "resource": 3,
    "node": 3, "connection": 4, "editable": 5,
}  # fmt: skip
"""The order in which Godot writes sections."""
NODE_NAME = re.compile(r'[^.:@/"%]+')
Target = str | SubResource | Section
Properties = Mapping[str, Value]


def identity(section: Section) -> str | Reference | None:
    """What the rest of a file calls a section: a node's path, or a resource's reference."""
    if section.tag in ("ext_resource", "sub_resource"):
        return (ExtResource if section.tag == "ext_resource" else SubResource)(section.word("id"))
    return {"node": section.path, "resource": "."}.get(section.tag)


def used_by(section: Section) -> list[Reference]:
    return references([*section.attributes.values(), *section.properties.values()])


class Document:
    def __init__(self, text: str = "[gd_scene format=3]\n", file: Path | None = None) -> None:
        self.file, self._mark = file, b""
        try:
            found = parse_sections(text)
        except BadInput as error:
            raise self.error(error.problems[0].cause, error.problems[0].line) from None
        if not found or RANKS.get(found[0].tag) != 0:
            raise self.error("expected [gd_scene …] or [gd_resource …] at the start", 1)
        ends = [*(it.start for it in found[1:]), len(text)]
        self._lead = text[: found[0].start]
        self.sections = [Section(text[p.start : e], p) for p, e in zip(found, ends, strict=True)]
        self.newline = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
        self._known = {identity(it): it for it in reversed(self.sections)}
        self._counted = self._resources()
        if (version := self.sections[0].attributes.get("format", 3)) not in (3, 4):
            cause = f"format {shown(version)} is not Godot 4's (3 or 4); save the file in Godot 4"
            raise self.error(cause, 1)

    @classmethod
    def load(cls, file: str | Path) -> "Document":
        data = read_bytes(path := Path(file))
        if data.startswith((b"RSRC", b"RSCC")):
            raise BadInput("is a binary resource; save it from Godot as .tscn or .tres").at(path)
        document = cls(decode(data, path), path)
        document._mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        return document

    @property
    def text(self) -> str:
        return self._lead + "".join(section.text for section in self.sections)

    def __bytes__(self) -> bytes:
        return self._mark + self.text.encode()

    def save(self, file: str | Path, overwrite: bool = False) -> None:
        write_files({Path(file): bytes(self)}, overwrite)

    def error(self, cause: str, line: int | None = None) -> BadInput:
        return BadInput(Problem(cause, file=self.file and str(self.file), line=line))

    def numbered(self) -> Iterator[tuple[int, Section]]:
        """Each section with the line that it starts on."""
        line = self._lead.count("\n") + 1
        for section in self.sections:
            yield line, section
            line += section.text.count("\n")

    def tagged(self, tag: str) -> list[Section]:
        return [section for section in self.sections if section.tag == tag]

    def find(self, target: str | Reference) -> Section | None:
        return self._known.get(join(".", target) if isinstance(target, str) else target)

    def __getitem__(self, target: Target | ExtResource) -> Section:
        """By a node's path or a reference. `.` is the root node, or a `.tres` file's resource."""
        if section := target if isinstance(target, Section) else self.find(target):
            return section
        if isinstance(target, Reference):
            ids = [it.id for it in self._known if isinstance(it, type(target))]
            raise self.error(unknown(type(target).__name__, target.id, ids))
        raise self.error(unknown("node", target, [it for it in self._known if isinstance(it, str)]))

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
        """Children and connections follow. NodePath values are left as they are."""
        section = self[path]
        old, parent = section.path, section.word("parent")
        self._check_name(parent, name)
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

    def _needed(self, values: list[Value]) -> list[Section]:
        return [self[it] for it in references(values)]

    def _order_for(self, user: Section, needed: list[Section]) -> list[Section]:
        """The later resources that must move up, as Godot knows only those that it has passed."""
        later, moving = self.sections[self.sections.index(user) :], list(needed)
        for section in reversed(later):
            if section in moving:
                moving += [self[it] for it in used_by(section)]
        if user in moving:
            raise self.error("resources may not refer to each other in a loop")
        return [section for section in later if section in moving]

    def _add(self, tag: str, heading: Properties, properties: Properties) -> Section:
        values = [*heading.values(), *properties.values()]
        self._needed(values)
        section = Section(section_text(tag, heading, properties, self.newline))
        place = len(self.sections)
        while RANKS.get(self.sections[place - 1].tag, 0) > RANKS[tag]:
            place -= 1
        # A node follows the last of its parent's descendants.
        parent = section.word("parent")
        if parent and (found := self.find(parent)):
            while not is_within(self.sections[place - 1].path, found.path):
                place -= 1
        self._insert(place, section)
        self._keep_header(values)
        return section

    def _insert(self, place: int, section: Section) -> None:
        before = self.sections[place - 1]
        close = before.tag == section.tag and section.tag in _UNSPACED
        section.set_trailer(before.trailer, self.newline)
        if place < len(self.sections) and not section.trailer and section.tag not in _UNSPACED:
            section.set_trailer(self.newline, self.newline)
        before.set_trailer("" if close else self.newline, self.newline)
        self.sections.insert(place, section)
        self._known[identity(section)] = section

    def _remove(self, section: Section) -> None:
        place = self.sections.index(section)
        before = self.sections[place - 1]
        comments = before.trailer if before.trailer.strip() else ""
        opens_run = not section.trailer and section.tag in _UNSPACED and before.tag != section.tag
        if not (opens_run and self.sections[place + 1 :]):
            before.set_trailer(comments + section.trailer, self.newline)
        del self.sections[place]
        self._known.pop(identity(section), None)

    def _keep_header(self, written: list[Value]) -> None:
        header = self.sections[0]
        if needs_format_4(written):
            header.set_attribute("format", 4, self.newline)
        if "load_steps" in header.attributes and (steps := self._resources()) != self._counted:
            header.set_attribute("load_steps", steps + 1, self.newline)
            self._counted = steps

    def _resources(self) -> int:
        return sum(isinstance(name, Reference) for name in self._known)


_NODE_KEYS = {"node": ("parent", "owner"), "connection": ("from", "to"), "editable": ("path",)}
_UNSPACED = ("ext_resource", "connection", "editable")
