"""Finds every id inside a typed value, by its annotations, to check it or to rename it."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Protocol, TypeVar, Union, cast, get_args, get_origin

import attrs

from farmtale_core.schema.errors import KeyPath, Problem, unknown
from farmtale_core.schema.keys import Parts, is_inline, key_of
from farmtale_core.schema.kinds import Names

T = TypeVar("T")
Reference = tuple[KeyPath, Names, str]


class Tables(Protocol):
    def ids(self, names: Names) -> Collection[str]: ...


def required(kind: Any) -> Any:
    """`X` for `X | None`, and any other annotation unchanged."""
    if get_origin(kind) in (Union, UnionType):
        return next(arg for arg in get_args(kind) if arg is not NoneType)
    return kind


def mark_of(kind: Any) -> object:
    """The `Range`, `Names` or `Written` that an annotation carries, if any."""
    kind = required(kind)
    return get_args(kind)[1] if get_origin(kind) is Annotated else None


def references(value: Any) -> list[Reference]:
    """Every id in an attrs object, with where it stands and which table it names."""
    found: list[Reference] = []
    _collect(value, _plan(type(value)), (), found)
    return found


def unknown_ids(value: Any, pack: Tables) -> Iterator[Problem]:
    for path, names, name in references(value):
        if name not in (known := pack.ids(names)):
            yield Problem(unknown(names.noun, name, known), path)


def with_ids(value: T, new_id: Callable[[Names, str], str]) -> T:
    """An attrs object with every id replaced. Where two keys become one, their counts add up."""
    return cast(T, _replace(value, "fields", new_id))


def _plan(kind: Any) -> Any:
    """What to look for: `Names`, a plan for each argument, "fields", "parts" or nothing."""
    kind = required(kind)
    if mark := mark_of(kind):
        return mark if isinstance(mark, Names) else None
    if kind is Parts:
        return "parts"
    if attrs.has(kind):
        return "fields"
    plans = [_plan(arg) for arg in get_args(kind)]
    return plans if any(plans) else None


@cache
def _field_plans(kind: type[Any]) -> list[tuple["attrs.Attribute[Any]", KeyPath, Any]]:
    return [
        (field, () if is_inline(field) else (key_of(field),), plan)
        for field in attrs.fields(kind)
        if (plan := _plan(field.type))
    ]


def _collect(value: Any, plan: Any, path: KeyPath, found: list[Reference]) -> None:
    if plan is None or value is None:
        return
    if isinstance(plan, Names):
        found.append((path, plan, value))
    elif plan == "fields":
        for field, key, inner in _field_plans(value.__class__):
            if (held := getattr(value, field.name)) or isinstance(held, str):  # most are empty
                _collect(held, inner, path + key, found)
    elif plan == "parts":
        for part in value.values():
            _collect(part, "fields", path, found)
    elif isinstance(value, dict):
        for key, held in value.items():
            entry = (*path, ",".join(map(str, key)) if isinstance(key, tuple) else key)
            _collect(key, plan[0], entry, found)
            _collect(held, plan[1], entry, found)
    else:
        for index, held in enumerate(sorted(value) if isinstance(value, set) else value):
            _collect(held, plan[0], (*path, index), found)


def _replace(value: Any, plan: Any, new_id: Callable[[Names, str], str]) -> Any:
    if plan is None or value is None:
        return value
    if isinstance(plan, Names):
        return new_id(plan, value)
    if plan == "fields":
        plans = _field_plans(value.__class__)
        changes = {str(f.alias): _replace(getattr(value, f.name), it, new_id) for f, _, it in plans}
        return attrs.evolve(value, **changes)
    if plan == "parts":
        return Parts({kind: _replace(part, "fields", new_id) for kind, part in value.items()})
    if not isinstance(value, dict):
        return type(value)(_replace(held, plan[0], new_id) for held in value)
    table: dict[Any, Any] = {}
    for old, held in value.items():
        key, held = _replace(old, plan[0], new_id), _replace(held, plan[1], new_id)
        if key in table and type(held) is int:
            table[key] += held
        elif key not in table or key == old:
            table[key] = held
    return table
