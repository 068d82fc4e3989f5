"""A quicker `__init__` for a frozen class whose fields are checked against their annotations.

Bots make millions of commands. With attrs' own `__init__` and a full reading of each field, making
one takes a third of the time of playing it.
"""

from collections.abc import Callable
from inspect import ismemberdescriptor
from typing import Any, cast

import attrs

from farmtale_core.schema.kinds import Names, Range
from farmtale_core.schema.references import mark_of, required


def quick_init(
    kind: type[Any], usual: Callable[..., None], then: Callable[[Any], None] | None
) -> Callable[..., None]:
    """It sets the fields and, if all surely fit, calls `then`; if not, `__attrs_post_init__`.

    A class with any field that is not a plain slot keeps its `usual` one.
    """
    fields = attrs.fields(kind)
    slots = [getattr(kind, field.name, None) for field in fields]
    if not all(map(ismemberdescriptor, slots)) or not all(map(_is_plain, fields)):
        return usual
    names = [field.name for field in fields]
    fit = " and ".join(_test(field.name, field.type) for field in fields) or "True"
    lines = [
        f"def __init__(_it, {', '.join(names)}):",
        *(f"    _set_{name}(_it, {name})" for name in names),
        f"    if not ({fit}): _it.__attrs_post_init__()",
        "    else: _then(_it)" if then else "",
    ]
    scope: dict[str, Any] = {"_then": then, "_type": type}
    scope |= {
        f"_set_{name}": cast(Any, slot).__set__ for name, slot in zip(names, slots, strict=True)
    }
    exec("\n".join(lines), scope)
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
    bounds = f" and {mark.low} <= {value} <= {mark.high}" if isinstance(mark, Range) else ""
    return f"_type({value}) is {base.__name__}{bounds}"
