"""Copies of the state, worked out from its fields so that none can be forgotten.

A copy shares whatever its annotations show can never change, and nothing else.
"""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

import attrs

from farmtale_core.schema.keys import Parts
from farmtale_core.schema.references import required

T = TypeVar("T")
Copier = Callable[[Any], Any]


def copy(value: T) -> T:
    """An independent copy of an attrs object."""
    copier = _class_copier(cast(Any, type(value)))
    return copier(value) if copier else value


def _copier(kind: Any) -> Copier | None:
    """None for a kind whose values can be shared."""
    if (held := required(kind)) is not kind:
        if inner := _copier(held):
            return lambda value: None if value is None else inner(value)
        return None
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _copier(args[0])
    if kind is Parts:
        return lambda parts: Parts({part: copy(value) for part, value in parts.items()})
    if origin is dict:
        if each := _copier(args[1]):
            return lambda table: {key: each(value) for key, value in table.items()}
        return dict.copy
    if origin in (list, set, tuple):
        if element := _copier(args[0]):
            return lambda values: origin(map(element, values))
        return None if origin is tuple else origin.copy
    if attrs.has(kind):
        # Any system may add a member to a family, so there the value's own class decides.
        return copy if hasattr(kind, "is_family") else _class_copier(kind)
    if isinstance(kind, type) and issubclass(kind, int | str):
        return None
    raise TypeError(f"the state cannot hold a {kind}")


@cache
def _class_copier(kind: type[Any]) -> Copier | None:
    fields = attrs.fields(kind)
    deep = [(n, copier) for n, field in enumerate(fields) if (copier := _copier(field.type))]
    if not deep and attrs.inspect(kind).is_frozen:
        return None
    if not deep and len(fields) > 1 and not any(field.kw_only for field in fields):
        values = attrgetter(*(field.name for field in fields))
        return lambda value: kind(*values(value))  # plots by the hundred take this way
    names, aliases = [field.name for field in fields], [field.alias for field in fields]

    def copy_fields(value: Any) -> Any:
        held = [getattr(value, name) for name in names]
        for index, copier in deep:
            held[index] = copier(held[index])
        return kind(**dict(zip(aliases, held, strict=True)))

    return copy_fields
