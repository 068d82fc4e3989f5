"""Finds every id inside a typed value, by its annotations, to hold it against a pack."""

from collections.abc import Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import attrs

from farmtale_core.schema.errors import KeyPath, Problem, unknown
from farmtale_core.schema.kinds import Names
from farmtale_core.schema.plain import key_of

Reference = tuple[KeyPath, Names, str]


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


def unknown_ids(value: Any, pack: object) -> Iterator[Problem]:
    for path, names, name in references(value):
        if name not in (table := getattr(pack, names.table)):
            yield Problem(unknown(names.noun, name, table), path)


def _plan(kind: Any) -> Any:
    """What to look for in a kind: its `Names`, a plan per argument, "fields", or nothing."""
    kind = required(kind)
    if mark := mark_of(kind):
        return mark if isinstance(mark, Names) else None
    if attrs.has(kind):
        return "fields"
    plans = [_plan(arg) for arg in get_args(kind)]
    return plans if any(plans) else None


@cache
def _field_plans(kind: type[Any]) -> list[tuple[str, str, Any]]:
    return [(f.name, key_of(f), plan) for f in attrs.fields(kind) if (plan := _plan(f.type))]


def _collect(value: Any, plan: Any, path: KeyPath, found: list[Reference]) -> None:
    if plan is None or value is None:
        return
    if isinstance(plan, Names):
        found.append((path, plan, value))
    elif plan == "fields":
        for name, key, inner in _field_plans(value.__class__):
            if (held := getattr(value, name)) not in (None, ()):
                _collect(held, inner, (*path, key), found)
    elif isinstance(value, dict):
        for key, held in value.items():
            entry = (*path, ",".join(map(str, key)) if isinstance(key, tuple) else key)
            _collect(key, plan[0], entry, found)
            _collect(held, plan[1], entry, found)
    else:
        for index, held in enumerate(sorted(value) if isinstance(value, set) else value):
            _collect(held, plan[0], (*path, index), found)
