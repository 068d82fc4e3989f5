"""A quicker `__init__` for a frozen class, which may check its fields against their annotations.

Bots make millions of commands. With attrs' own `__init__` and a full reading of each field, making
one takes a third of the time of playing it.
"""

from collections.abc import Callable
from functools import partial
from inspect import ismemberdescriptor
from typing import Any, TypeVar, cast

import attrs

from farmtale_core.schema.classes import compiled, on_first_use
from farmtale_core.schema.kinds import Names, Range
from farmtale_core.schema.references import mark_of, required

T = TypeVar("T")


def quickly_made(kind: type[T], then: Callable[[Any], None] | None = None) -> type[T]:
    """Give a class that `__init__`. If it has an `__attrs_post_init__`, that is taken to check the
    fields and call `then`, and so is left out when they all surely fit."""
    on_first_use(kind, "__init__", partial(_quick_init, kind, kind.__init__, then))
    return kind


def _quick_init(
    kind: type[Any], usual: Callable[..., None], then: Callable[[Any], None] | None
) -> Callable[..., None]:
    """A class with any field that is not a plain slot keeps its `usual` one."""
    fields = attrs.fields(kind)
    slots = [getattr(kind, field.name, None) for field in fields]
    if not all(map(ismemberdescriptor, slots)) or not all(map(_is_plain, fields)):
        return usual
    names = [field.name for field in fields]
    lines = [f"def __init__(_it, {', '.join(names)}):"]
    lines += [f"    _set_{name}(_it, {name})" for name in names]
    if hasattr(kind, "__attrs_post_init__"):
        fit = " and ".join(_test(field.name, field.type) for field in fields) or "True"
        lines += [f"    if not ({fit}): _it.__attrs_post_init__()"]
        lines += ["    else: _then(_it)"] if then else []
    scope: dict[str, Any] = {"_then": then, "_type": type}
    scope |= {
        f"_set_{name}": cast(Any, slot).__set__ for name, slot in zip(names, slots, strict=True)
    }
    exec(compiled("\n".join(lines), "exec"), scope)
    init: Callable[..., None] = scope["__init__"]
    init.__defaults__, init.__qualname__ = usual.__defaults__, usual.__qualname__
    return init


def _is_plain(field: "attrs.Attribute[Any]") -> bool:
    special = field.converter or field.validator or field.kw_only or field.alias != field.name
    return field.init and not (special or hasattr(field.default, "factory"))


def _test(value: str, kind: Any) -> str:
    if (held := required(kind)) is not kind:
        return f"({value} is None or {_test(value, held)})"
    mark = mark_of(kind)
    base = kind.__origin__ if isinstance(mark, Range | Names) else kind
    if base not in (int, str, bool):
        return "False"
    test = f"_type({value}) is {base.__name__}"
    if isinstance(mark, Range):  # two comparisons run quicker than one that is chained
        test += f" and {value} >= {mark.low} and {value} <= {mark.high}"
    return test
