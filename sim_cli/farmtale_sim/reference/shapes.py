"""What a value may be, worked out from its annotation. The schema and the page both show this."""

from collections.abc import Iterator, Sequence
from enum import Enum
from typing import Any, TypeAlias, get_args, get_origin

import attrs

from farmtale_core import Pack
from farmtale_core.api.data import (
    MAX_COUNT,
    Energy,
    Names,
    Parts,
    Range,
    TimeOfDay,
    Variant,
    is_inline,
    key_of,
    mark_of,
    parts_of,
    plain,
    required,
)
from farmtale_core.api.packs import systems_for
from farmtale_core.storage.packs import WrittenNames
from farmtale_sim.docstrings import class_text, field_text

Shape: TypeAlias = "Scalar | Choice | ListOf | Entries | Table | Family"


@attrs.frozen
class Scalar:
    words: str
    schema: dict[str, Any]


@attrs.frozen
class Choice:
    values: tuple[str, ...]


@attrs.frozen
class ListOf:
    each: Shape


@attrs.frozen
class Entries:
    """A table whose keys are ids that the pack chooses, or else are all among `names`."""

    each: Shape
    names: tuple[str, ...] = ()
    defaults: dict[str, Any] = attrs.Factory(dict)


@attrs.frozen
class Key:
    name: str
    shape: Shape
    description: str
    required: bool
    default: Any = None
    """As a file would have it. None if there is none."""


@attrs.frozen
class Table:
    name: str
    description: str
    keys: tuple[Key, ...]


@attrs.frozen
class Family:
    """One of several tables, told apart by its first key. `Shapes.members` lists them."""

    name: str
    description: str


_TEXT = {"type": "string"}
_SCALARS: dict[Any, Scalar] = {
    bool: Scalar("true or false", {"type": "boolean"}),
    int: Scalar("number", {"type": "integer"}),
    str: Scalar("text", _TEXT),
    Energy: Scalar("energy", {"type": "number", "minimum": 0, "maximum": MAX_COUNT}),
    TimeOfDay: Scalar("time", _TEXT | {"pattern": "^([01]?[0-9]|2[0-3])(:[0-5][0-9]){1,2}$"}),
    WrittenNames: Scalar(
        "text, or a list", {"type": ["string", "array"], "items": _TEXT, "minItems": 1}
    ),
}
_ANYTHING = Scalar("any value", {})


class Shapes:
    """For a pack that `needs` these systems."""

    def __init__(self, needs: Sequence[str] = ()) -> None:
        self._systems = systems = systems_for(tuple(needs))
        self._lists = {"panels": systems.panels, "stats": systems.stats, "uses": systems.uses}
        self._tables = {"actions": systems.actions, "reach": systems.reaches}
        self._declared = {*systems.parts, *systems.conditions, *systems.steps}
        self.members: dict[Family, list[Table]] = {}
        """Of each family that has been met so far."""

    def of(self, kind: Any) -> Shape:
        kind = required(kind)
        if kind in _SCALARS:
            return _SCALARS[kind]
        if mark := mark_of(kind):
            return self._marked(mark)
        if get_origin(kind) is dict:
            keys, each = map(self.of, get_args(kind))
            return Entries(each, keys.values if isinstance(keys, Choice) else ())
        if get_origin(kind) in (tuple, list, set):
            return ListOf(self.of(get_args(kind)[0]))
        if isinstance(kind, type) and issubclass(kind, Enum):
            return Choice(tuple(it.value for it in kind))
        if Variant in getattr(kind, "__bases__", ()):
            return self._family(kind)
        return self.table(kind) if attrs.has(kind) else _ANYTHING

    def table(self, *kinds: type[Any]) -> Table:
        """The keys of all these classes, side by side."""
        keys = tuple(key for kind in kinds for key in self._keys(kind))
        return Table(kinds[-1].__name__, class_text(kinds[-1]), keys)

    def _marked(self, mark: object) -> Shape:
        if isinstance(mark, Range):
            words = "number" + f" from {mark.low:,}" * (mark.low > -MAX_COUNT)
            words += f" to {mark.high:,}" * (mark.high < MAX_COUNT)
            return Scalar(words, {"type": "integer", "minimum": mark.low, "maximum": mark.high})
        if isinstance(mark, Names) and mark.table in self._lists:
            return Choice(tuple(self._lists[mark.table]))
        if isinstance(mark, Names):
            return Scalar(mark.noun + " or `#tag`" * mark.or_tag, _TEXT)
        return _ANYTHING

    def _family(self, kind: Any) -> Family:
        family = Family(kind.__name__, class_text(kind))
        if family not in self.members:
            self.members[family] = []  # a member may hold its own family
            members = filter(self._is_used, kind.members.values())
            self.members[family] = sorted(map(self._member, members), key=_first_key)
        return family

    def _member(self, kind: type[Any]) -> Table:
        """Its class's text describes the key that names it. What it inherits comes last."""
        inherited = {key_of(it) for it in attrs.fields(kind) if it.inherited}
        first, *rest = sorted(self._keys(kind), key=lambda it: it.name in inherited)
        first = attrs.evolve(first, description=first.description or class_text(kind))
        return Table(kind.__name__, first.description, (first, *rest))

    def _is_used(self, kind: type[Any]) -> bool:
        """Another pack may have loaded more systems into this process."""
        return kind in self._declared or kind.__module__.startswith("farmtale_core.")

    def _keys(self, kind: type[Any]) -> Iterator[Key]:
        for field in sorted(attrs.fields(kind), key=lambda it: it.type is Parts):
            if field.type is Parts:
                for part in sorted(filter(self._is_used, parts_of(kind)), key=_module):
                    yield from self._keys(part)
            elif is_inline(field):
                yield from self._keys(field.type)
            else:
                name, shape = key_of(field), self.of(field.type)
                if kind is Pack and name in self._tables and isinstance(shape, Entries):
                    defaults = plain.write(self._systems.defaults[name])
                    shape = Entries(shape.each, self._tables[name], defaults)
                needed = field.default is attrs.NOTHING
                default = None if needed else _default(field)
                yield Key(name, shape, field_text(kind, field.name), needed, default)


def _default(field: "attrs.Attribute[Any]") -> Any:
    value: Any = field.default
    value = value.factory() if hasattr(value, "factory") else value
    written = None if value is None else plain.writer(required(field.type))(value)
    return written.removesuffix(":00") if required(field.type) is TimeOfDay and written else written


def _first_key(table: Table) -> str:
    return table.keys[0].name


def _module(kind: type[Any]) -> tuple[str, str]:
    """An order that does not depend on what was imported first."""
    return kind.__module__, kind.__name__
