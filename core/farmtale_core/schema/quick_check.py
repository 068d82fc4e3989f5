"""A compiled test that an object's simple fields fit their annotations.

Bots make millions of commands, and reading each field in full would cost as much as playing it.
"""

from collections.abc import Callable
from typing import Any

import attrs

from farmtale_core.schema.kinds import Names, Range
from farmtale_core.schema.references import mark_of, required

Check = Callable[[Any], None]


def quick_check(kind: type[Any], then: Check | None, otherwise: Check) -> Check:
    """Calls `then` if every field surely fits, and `otherwise` if only a full reading can tell."""
    fit = " and ".join(_test(f"it.{field.name}", field.type) for field in attrs.fields(kind))
    source = f"lambda it: {'then(it)' if then else None} if {fit or True} else otherwise(it)"
    check: Check = eval(source, {"then": then, "otherwise": otherwise})
    return check


def _test(value: str, kind: Any) -> str:
    if (held := required(kind)) is not kind:
        return f"({value} is None or {_test(value, held)})"
    mark = mark_of(kind)
    base = kind.__origin__ if isinstance(mark, Range | Names) else kind
    if base not in (int, str, bool):
        return "False"
    bounds = f" and {mark.low} <= {value} <= {mark.high}" if isinstance(mark, Range) else ""
    return f"type({value}) is {base.__name__}{bounds}"
