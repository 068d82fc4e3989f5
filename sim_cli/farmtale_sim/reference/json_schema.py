"""A JSON Schema for each kind of file. It is of draft 4, which is the one that Taplo supports."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from farmtale_sim.reference.file_kinds import FILE_KINDS, RULES
from farmtale_sim.reference.shapes import (
    Choice,
    Entries,
    Family,
    Key,
    ListOf,
    Scalar,
    Shape,
    Shapes,
    Table,
)

Schema = dict[str, Any]
DRAFT = "http://json-schema.org/draft-04/schema#"


def json_schema(files: str = RULES, needs: Sequence[str] = ()) -> Schema:
    kind, shapes = FILE_KINDS[files], Shapes(needs)
    shape = kind.shape(shapes)
    head = {"$schema": DRAFT, "title": f"Farmtale: {kind.title}", "description": kind.description}
    schema: Schema = head | _schema(shape, not kind.merges, kind.description)
    if files == RULES:
        schema["properties"]["add"] |= _additions(shape)
    if shapes.members:
        schema["definitions"] = {
            family.name: {"anyOf": [_member(it) for it in members]}
            for family, members in shapes.members.items()
        }
    return schema


def _schema(shape: Shape, whole: bool, about: str) -> Schema:
    """A table must be `whole` unless another file can give the rest. Lists never merge."""
    match shape:
        case Scalar(_, schema):
            return dict(schema)
        case Choice(values):
            return {"type": "string", "enum": list(values)}
        case ListOf(each):
            return {"type": "array", "items": _schema(each, True, about)}
        case Entries(each, ()):
            entry = _schema(each, whole, about)
            described = entry if "$ref" in entry else {"description": about} | entry
            return {"type": "object", "additionalProperties": described}
        case Entries(each, names, defaults):
            return _table([Key(it, each, about, False, defaults.get(it)) for it in names], whole)
        case Table(_, _, keys):
            return _table(keys, whole)
        case Family(name):
            return {"$ref": f"#/definitions/{name}"}
    raise AssertionError(shape)


def _table(keys: Sequence[Key], whole: bool) -> Schema:
    properties = {key.name: _property(key, whole) for key in keys}
    needed = [key.name for key in keys if key.required and whole]
    table = {"type": "object", "properties": properties, "additionalProperties": False}
    return table | ({"required": needed} if needed else {})


def _property(key: Key, whole: bool) -> Schema:
    """The default is also in the words, which are all that an editor shows on hovering."""
    schema = _schema(key.shape, whole, key.description)
    if "$ref" in schema:  # in this draft, a reference hides whatever stands beside it
        schema = {"allOf": [schema]}
    if key.default is None:
        return {"description": key.description} | schema
    note = "" if key.default in ("", [], {}) else f" Default: `{json.dumps(key.default)}`."
    return {"description": key.description + note, "default": key.default} | schema


def _member(table: Table) -> Schema:
    return _table(table.keys, whole=True)


def _additions(pack: Shape) -> Schema:
    """A path in quotes is checked with its values. One that is nested, or picks from a list, is
    left to `pack check`."""
    lists = {f"^{path}$": _schema(it, True, "") for path, it in _lists(pack, ())}
    return {
        "patternProperties": lists | {r"\.[0-9]+\.": {"type": "array"}},
        "additionalProperties": {"type": "object"},
    }


def _lists(shape: Shape, path: tuple[str, ...]) -> Iterator[tuple[str, ListOf]]:
    match shape:
        case ListOf():
            yield r"\.".join(path), shape
        case Entries(each):
            yield from _lists(each, (*path, "[^.]+"))
        case Table(_, _, keys):
            for key in keys:
                yield from _lists(key.shape, (*path, re.escape(key.name)))
