"""A file as its sections in order: finding them, and fitting one in or out as Godot would."""

import codecs
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Self

from farmtale_core import BadInput
from farmtale_core.api.data import Problem, shown, unknown
from farmtale_core.storage.output import write_file
from farmtale_sim.editors.files import decode, read_bytes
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
_UNSPACED = ("ext_resource", "connection", "editable")
Target = str | SubResource | Section
Properties = Mapping[str, Value]


def identity(section: Section) -> str | Reference | None:
    """What the rest of a file calls a section: a node's path, or a resource's reference."""
    if section.tag in ("ext_resource", "sub_resource"):
        return (ExtResource if section.tag == "ext_resource" else SubResource)(section.word("id"))
    return {"node": section.path, "resource": "."}.get(section.tag)


def used_by(section: Section) -> list[Reference]:
    return references([*section.attributes.values(), *section.properties.values()])


class SectionFile:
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
    def load(cls, file: str | Path) -> Self:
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
        """If the file that was loaded is a link it stays one, and what it leads to is written."""
        real = Path(os.path.realpath(file))
        in_place = self.file and real == Path(os.path.realpath(self.file))
        write_file(
            real if in_place and Path(file).is_symlink() else Path(file),
            bytes(self),
            force=overwrite,
        )

    def error(self, cause: str, line: int | None = None) -> BadInput:
        return BadInput(Problem(cause, file=str(self.file) if self.file else None, line=line))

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

    def _needed(self, values: list[Value]) -> list[Section]:
        return [self[it] for it in references(values)]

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
