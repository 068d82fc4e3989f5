"""`define` and `frozen`: those of attrs, but a method that is never used is never compiled.

attrs writes and compiles `__repr__`, `__eq__` and `__hash__` as each class is defined. The core has
hundreds of classes, and a run shows, compares or hashes few of them. Here the same methods are
written when they are first used. A class that is made with attrs itself works as well.
"""

from collections.abc import Callable
from functools import cache, partial
from types import CodeType
from typing import TYPE_CHECKING, Any

import attrs

__all__ = ["compiled", "define", "frozen", "on_first_use"]


def on_first_use(kind: type[Any], name: str, make: Callable[[], Any]) -> None:
    """Give a class the method that `make` returns, without calling that yet."""
    setattr(kind, name, _Unmade(kind, name, make))


@cache
def compiled(source: str, mode: str) -> CodeType:
    """Classes with the same fields get the same source, and compiling is most of its cost."""
    return compile(source, "<string>", mode)


class _Unmade:
    """Stands for a method until it is looked up, and then puts the real one in its own place."""

    def __init__(self, kind: type[Any], name: str, make: Callable[[], Any]) -> None:
        self.kind, self.name, self.make = kind, name, make

    def __get__(self, instance: object, owner: type[Any] | None = None) -> Any:
        setattr(self.kind, self.name, method := self.make())
        return method.__get__(instance, owner)


def _define(kind: Any = None, /, **options: Any) -> Any:
    if kind is None:
        return partial(_define, **options)
    if options.keys() - {"frozen", "kw_only", "slots"} or _METHODS.keys() & vars(kind):
        return attrs.define(kind, **options)  # it has its own say in those methods
    kind = attrs.define(kind, repr=False, eq=False, **options)
    for name, make in _METHODS.items():
        on_first_use(kind, name, partial(make, kind))
    if not attrs.inspect(kind).is_frozen:
        kind.__hash__ = None
    return kind


def _repr(kind: type[Any]) -> Any:
    """Taken from a class with the same fields, for which attrs writes that method alone."""
    fields = {it.name: attrs.field(init=False, repr=it.repr) for it in attrs.fields(kind)}
    twin = attrs.define(type(kind.__name__, (), {}), these=fields, slots=False, eq=False)
    return twin.__repr__


def _eq(kind: type[Any]) -> Any:
    tests = [f"{_value('self', it)} == {_value('other', it)}" for it in attrs.fields(kind) if it.eq]
    equal = " and ".join(tests) or "True"
    return _method(
        kind,
        f"lambda self, other: {equal} if other.__class__ is self.__class__ else NotImplemented",
    )


def _hash(kind: type[Any]) -> Any:
    fields = [it for it in attrs.fields(kind) if (it.eq if it.hash is None else it.hash)]
    values = "".join(f"{_value('self', it)}, " for it in fields)
    return _method(kind, f"lambda self: hash(({values}))")


def _value(holder: str, field: Any) -> str:
    value = f"{holder}.{field.name}"
    return f"{field.name}_key({value})" if field.eq_key else value


def _method(kind: type[Any], source: str) -> Any:
    return eval(
        compiled(source, "eval"), {f"{it.name}_key": it.eq_key for it in attrs.fields(kind)}
    )


_METHODS = {"__repr__": _repr, "__eq__": _eq, "__hash__": _hash}


if TYPE_CHECKING:  # type checkers know what these two do by their names
    from attrs import define, frozen
else:
    define, frozen = _define, partial(_define, frozen=True)
