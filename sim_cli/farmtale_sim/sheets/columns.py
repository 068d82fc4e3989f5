"""The columns of a table, worked out from the attrs class of its rows."""

from enum import Enum
from functools import cache
from typing import Annotated, Any, get_args, get_origin

import attrs

from farmtale_core.api.data import (
    Energy,
    Names,
    Range,
    TimeOfDay,
    fields_of,
    key_of,
    keys_of,
    mark_of,
    parts_of,
    plain,
    required,
)
from farmtale_sim.docstrings import field_text


@attrs.frozen
class Column:
    key: str
    kind: Any
    """The field's annotation, less any `| None`."""
    needed: bool
    default: Any
    """What an empty cell means, as plain data."""
    about: str

    @property
    def hint(self) -> str:
        """What to type."""
        empty = "" if self.needed else " May be empty."
        text = described(self.kind)
        return f"{text[0].upper()}{text[1:]}.{empty}"


@cache
def columns_of(row: type[Any]) -> dict[str, Column]:
    kinds: list[type[Any]] = [row, *parts_of(row)]
    notes = {it.name: field_text(kind, it.name) for kind in kinds for it in attrs.fields(kind)}
    columns = {}
    for field in fields_of(row):
        key = key_of(field)
        default: Any = field.default
        needed = default is attrs.NOTHING
        default = default.factory() if hasattr(default, "factory") else default
        kind, mark = required(field.type), mark_of(field.type)
        if needed or default is None:
            default = None
        else:
            default = getattr(mark, "write", plain.write)(default)
        columns[key] = Column(key, kind, needed, default, notes.get(field.name, ""))
    return columns


def shape_of(kind: Any) -> type:
    """How files write a kind: as `bool`, `int`, `float`, `str`, `tuple` or `dict`."""
    if kind in (Energy, TimeOfDay):
        return float if kind == Energy else str
    if is_flat(kind):
        return dict
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    shape: type = get_origin(kind) or kind
    if issubclass(shape, str):
        return str
    if shape not in (bool, int, tuple, dict):
        raise TypeError(f"{kind} does not fit in a cell")
    return shape


def fits_in_a_cell(kind: Any) -> bool:
    try:
        shape = shape_of(kind)
    except TypeError:
        return False
    inner = [it for it in get_args(kind) if it is not ...] if shape in (tuple, dict) else []
    return is_records(kind) or all(
        fits_in_a_cell(it) and shape_of(it) not in (tuple, dict) for it in inner
    )


def is_records(kind: Any) -> bool:
    """Whether it is a list of tables, such as a tool's modifiers."""
    return get_origin(kind) is tuple and attrs.has(get_args(kind)[0])


def is_flat(kind: Any) -> bool:
    """Whether it is one table of whole numbers and ids, such as an item's worth."""
    marks = (mark_of(it.type) for it in fields_of(kind)) if attrs.has(kind) else [None]
    return all(isinstance(mark, Range | Names) for mark in marks)


def choices_of(kind: Any) -> list[str]:
    """The names of a closed set; none for any other kind."""
    closed = isinstance(kind, type) and issubclass(kind, Enum)
    return [member.value for member in kind] if closed else []


def described(kind: Any) -> str:
    shape, mark = shape_of(kind), mark_of(kind)
    if is_records(kind):
        example = ", ".join(f"{key} = …" for key in keys_of(get_args(kind)[0]))
        return f"a list as a pack writes it, such as [{{ {example} }}]"
    if shape is tuple:
        inner = get_args(kind)[0]
        form = "with commas" if shape_of(inner) is str else "such as [10, 20, 30]"
        return f"a list {form}; each is {described(inner)}"
    if is_flat(kind):
        return f"pairs such as {', '.join(f'{key}: …' for key in keys_of(kind))}"
    if shape is dict:
        return "pairs such as first: 1, second: 6"
    if choices := choices_of(kind):
        return f"one of {', '.join(choices)}"
    if isinstance(mark, Range):
        return f"a whole number from {mark.low:,} to {mark.high:,}"
    if isinstance(mark, Names):
        return f"an id from {mark.table}"
    words = {bool: "TRUE or FALSE", int: "a whole number", float: "a number, to two decimals"}
    return words.get(shape, "text")
