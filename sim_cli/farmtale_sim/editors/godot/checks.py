"""What is wrong inside a file of sound syntax: its order, and references that lead nowhere."""

from collections.abc import Iterator
from itertools import islice

from farmtale_core.api.data import Problem, unknown
from farmtale_sim.editors.files import MAX_DEPTH
from farmtale_sim.editors.godot.document import NODE_NAME, Document
from farmtale_sim.editors.godot.section_file import RANKS, identity
from farmtale_sim.editors.godot.sections import Section, join
from farmtale_sim.editors.godot.values import ExtResource, Reference, references

MAX_PROBLEMS = 50
_REQUIRED = {
    "gd_resource": ("type",),
    "ext_resource": ("type", "path", "id"),
    "sub_resource": ("type", "id"),
    "node": ("name",),
    "connection": ("signal", "from", "to", "method"),
    "editable": ("path",),
}
_ONLY_IN = {"resource": "gd_resource"} | dict.fromkeys(
    ("node", "connection", "editable"), "gd_scene"
)
Seen = set[str | Reference | None]


def problems(document: Document) -> list[Problem]:
    return list(islice(_problems(document), MAX_PROBLEMS))


def _problems(document: Document) -> Iterator[Problem]:
    seen: Seen = set()
    for line, section in document.numbered():
        for cause in _heading(document, section, seen):
            yield from document.error(cause, line).problems
        for key, value in (*section.attributes.items(), *section.properties.items()):
            for reference in references(value):
                if reference not in seen:
                    cause = _unseen(document, reference)
                    yield from document.error(cause, line + section.lines_before(key)).problems
        seen.add(identity(section))
    if "." not in seen:
        lack = "root node" if document.sections[0].tag == "gd_scene" else "[resource] section"
        yield from document.error(f"the file has no {lack}", 1).problems


def _unseen(document: Document, reference: Reference) -> str:
    kind = type(reference)
    if document.find(reference):
        return f"{kind.__name__} {reference.id!r} is used before it is defined, or in a loop"
    ids = [it.id for it in map(identity, document.sections) if isinstance(it, kind)]
    return unknown(kind.__name__, reference.id, ids)


def _heading(document: Document, section: Section, seen: Seen) -> Iterator[str]:
    tag, header, name = section.tag, document.sections[0], identity(section)
    if tag not in RANKS:
        yield unknown("section", tag, RANKS)
    elif _ONLY_IN.get(tag, header.tag) != header.tag or (not RANKS[tag] and section is not header):
        yield f"a [{tag}] section does not belong in this [{header.tag}] file"
    elif isinstance(name, Reference) and "." in seen:
        yield f"a [{tag}] section must come before the nodes or the [resource]"
    elif lacking := [key for key in _REQUIRED.get(tag, ()) if not section.word(key)]:
        yield f"[{tag}] needs {' and '.join(lacking)}"
    elif name is not None and name in seen:
        label = f"id {name.id!r}" if isinstance(name, Reference) else f"node {name!r}"
        yield "only the root has no parent" if name == "." else f"the {label} is defined twice"
    elif tag == "node":
        yield from _node(document, section, seen)
    elif tag in ("connection", "editable"):
        for key in ("from", "to") if tag == "connection" else ("path",):
            yield from _lead_to(document, section.word(key))


def _node(document: Document, section: Section, seen: Seen) -> Iterator[str]:
    if not NODE_NAME.fullmatch(section.word("name").replace("@", "_")):
        yield "a node's name cannot hold . : / \" or %"
    if not isinstance(section.attributes.get("instance"), ExtResource | None):
        yield 'expected instance=ExtResource("id")'
    if "groups" in section.properties and "script" not in section.properties:
        yield "groups=[…] belongs in the node's heading"
    if "parent" not in section.attributes:
        if not section.attributes.keys() & {"type", "instance"}:
            yield "the root needs a type, or a scene to inherit"
    elif document.find(parent := join(".", section.word("parent"))) and parent not in seen:
        yield f"the parent {parent!r} must come before its child"
    else:
        yield from _lead_to(document, parent)


def _lead_to(document: Document, path: str) -> Iterator[str]:
    if path.count("/") >= MAX_DEPTH:
        yield f"nodes may be nested {MAX_DEPTH} deep"
    elif not document.may_hold(path):
        others = (node.path for node in document.tagged("node")[:1000])
        yield unknown("node", path, [it for it in others if not it.startswith(f"{path}/")])
