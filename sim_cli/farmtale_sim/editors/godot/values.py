"""Godot's values as Python's, and how each is written."""

import math
from base64 import b64encode
from collections.abc import Iterator
from typing import TypeAlias

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import shown

LONGEST_DECIMAL_BYTES = 64
"""A longer PackedByteArray is base64, which needs format 4."""


@attrs.frozen
class StringName:
    text: str


@attrs.frozen
class NodePath:
    text: str


@attrs.frozen
class ExtResource:
    id: str


@attrs.frozen
class SubResource:
    id: str


@attrs.frozen
class Built:
    """What is written as a constructor, such as `Built("Vector2", (8, 14))`."""

    type: str
    args: "tuple[Value, ...]" = ()


@attrs.frozen
class Dictionary:
    """Pairs, since Godot's keys may be arrays, and tell 1 from 1.0 and true."""

    pairs: "tuple[tuple[Value, Value], ...]" = ()


@attrs.frozen
class Typed:
    """`Array[T](…)` or `Dictionary[K, V](…)`. A type is a name, or the resource of a script."""

    types: "tuple[Value, ...]"
    held: "list[Value] | Dictionary"


@attrs.frozen
class Object:
    type: str
    properties: Dictionary = Dictionary()


Reference: TypeAlias = ExtResource | SubResource
Value: TypeAlias = (
    "bool | int | float | str | bytes | list[Value] | StringName | NodePath | Reference"
    " | Built | Dictionary | Typed | Object | None"
)


def quoted(text: str, newline: str = "\n") -> str:
    """Line breaks stay raw, as Godot leaves them, unless they would differ from the file's own."""
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\r", "\\r")
    return '"' + (text if newline == "\n" else text.replace("\n", "\\n")) + '"'


def text_of(value: Value, newline: str = "\n") -> str:
    def listed(values: "tuple[Value, ...] | list[Value]") -> str:
        return ", ".join(text_of(it, newline) for it in values)

    def paired(table: Dictionary) -> list[str]:
        return [f"{text_of(k, newline)}: {text_of(v, newline)}" for k, v in table.pairs]

    match value:
        case None | bool():
            return shown(value)
        case int() | float():
            return repr(value)
        case str():
            return quoted(value, newline)
        case bytes() if len(value) > LONGEST_DECIMAL_BYTES:
            return f'PackedByteArray("{b64encode(value).decode()}")'
        case bytes():
            return f"PackedByteArray({listed(tuple(value))})"
        case list():
            return f"[{listed(value)}]"
        case StringName(text):
            return "&" + quoted(text, newline)
        case NodePath(text) | ExtResource(text) | SubResource(text):
            return f"{type(value).__name__}({quoted(text, newline)})"
        case Built(name, args):
            return f"{name}({listed(args)})"
        case Dictionary(pairs):
            body = f",{newline}".join(paired(value))
            return "{" + newline + body + newline + "}" if pairs else "{}"
        case Typed(types, held):
            names = ", ".join(it if isinstance(it, str) else text_of(it) for it in types)
            container = "Array" if isinstance(held, list) else "Dictionary"
            return f"{container}[{names}]({text_of(held, newline)})"
        case Object(name, properties):
            return f"Object({name},{','.join(paired(properties))})"
    raise BadInput(f"Godot has no value like the {type(value).__name__} {shown(value)}")


def parts(value: Value) -> Iterator[Value]:
    """A value and all that it holds, but for the numbers and strings of a constructor."""
    yield value
    inner: list[Value] = []
    match value:
        case list():
            inner = value
        case Dictionary(pairs) | Object(_, Dictionary(pairs)):
            inner = [it for pair in pairs for it in pair]
        case Typed(types, held):
            inner = [*types, held]
    for it in inner:
        yield from parts(it)


def references(value: Value) -> list[Reference]:
    return [it for it in parts(value) if isinstance(it, Reference)]


def needs_format_4(value: Value) -> bool:
    return any(
        (isinstance(it, bytes) and len(it) > LONGEST_DECIMAL_BYTES)
        or (isinstance(it, Built) and it.type == "PackedVector4Array")
        for it in parts(value)
    )


def numbers(value: Value, default: tuple[float, ...] = ()) -> tuple[float, ...]:
    """The numbers of a vector or the like; the default for what has another shape."""
    if not isinstance(value, Built) or (default and len(value.args) != len(default)):
        return default
    found = tuple(it for it in value.args if isinstance(it, int | float) and math.isfinite(it))
    return found if len(found) == len(value.args) else default


def number(value: Value, default: float = 0) -> float:
    return value if isinstance(value, int | float) and math.isfinite(value) else default


def as_json(value: Value) -> object:
    """What JSON has no form for is given as Godot writes it."""
    if isinstance(value, list):
        return [as_json(it) for it in value]
    if isinstance(value, str | int | None) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return text_of(value)
