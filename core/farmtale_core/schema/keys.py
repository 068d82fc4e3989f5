"""How the fields of a class are named in files, and the parts that systems add to a class.

A system keeps its share of a pack, an item, a level or the state in a `Part`. In a file the part's
keys stand beside its holder's own, so its tables are the pack's like any other.
"""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

import attrs

INLINE = {"inline": True}
"""Metadata for a field whose own keys stand in its holder's table."""
WRITTEN_APART = {"apart": True}
"""Metadata for a field that `plain` leaves for its caller to read and write."""
P = TypeVar("P")
_PARTS: dict[type[Any], list[type["Part"]]] = {}
_ALL_PARTS: dict[type[Any], tuple[type["Part"], ...]] = {}
_KEYS: dict[type[Any], dict[str, bool]] = {}


class NameTaken(TypeError):
    """Two systems, or a system and the kernel, want the same name."""


class Part:
    """An attrs class of fields that one system adds to `holder`, which has a field `parts`."""

    __slots__ = ()
    holder: ClassVar[type[Any]]
    may_require_keys: ClassVar[bool] = False

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if taken := keys_of(cls).keys() & keys_of(cls.holder).keys():
            raise NameTaken(f"{cls.holder.__name__} already has the key {min(taken)!r}")
        if not cls.may_require_keys and any(keys_of(cls).values()):
            raise TypeError(f"every field of {cls.__name__} needs a default")
        _PARTS.setdefault(cls.holder, []).append(cls)
        _KEYS.clear()
        _ALL_PARTS.clear()


class Parts(dict[type[Any], Any]):
    """A holder's parts by their classes. One that is absent is made when it is first asked for, so
    a part at its defaults counts for nothing: not in a file, and not when two are compared."""

    __slots__ = ()

    @classmethod
    def of(cls, *parts: Part) -> "Parts":
        return cls({type(part): part for part in parts})

    def __missing__(self, kind: type[Any]) -> Any:
        return self.setdefault(kind, kind())

    if TYPE_CHECKING:

        def __getitem__(self, kind: type[P]) -> P: ...

    def each(self, family: type[P]) -> list[P]:
        """Those of a family that differ from their defaults, in a fixed order."""
        found = (it for it in self.values() if isinstance(it, family) and not _is_default(it))
        return sorted(found, key=lambda it: (type(it).__module__, type(it).__name__))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parts) and self.each(Part) == other.each(Part)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.each(Part)))


def _is_default(part: object) -> bool:
    return _default_test(cast(Any, type(part)))(part)


@cache
def _default_test(kind: type[Any]) -> Callable[[object], bool]:
    """A part that has required keys is never at its defaults."""
    if any(keys_of(kind).values()):
        return lambda _: False
    values = attrgetter("__class__", *(field.name for field in attrs.fields(kind) if field.eq))
    defaults = values(kind())
    return lambda part: bool(values(part) == defaults)


def saved_as(key: str) -> dict[str, str]:
    """Metadata for a field that has another name in files."""
    return {"key": key}


def key_of(field: "attrs.Attribute[Any]") -> str:
    """A field's name in files: `yield_` is written `yield`."""
    return field.metadata.get("key") or field.name.removesuffix("_")


def is_inline(field: "attrs.Attribute[Any]") -> bool:
    return field.type is Parts or "inline" in field.metadata


def parts_of(holder: type[Any]) -> tuple[type[Part], ...]:
    """The parts that the systems loaded so far have for a class."""
    if holder not in _ALL_PARTS:
        _ALL_PARTS[holder] = tuple(it for base in holder.__mro__ for it in _PARTS.get(base, ()))
    return _ALL_PARTS[holder]


def fields_of(kind: type[Any]) -> list["attrs.Attribute[Any]"]:
    """A field for each key that the class has in files, those of its parts included."""
    found = []
    for field in attrs.fields(kind):
        if field.type is Parts:
            found += [it for part in parts_of(kind) for it in fields_of(part)]
        elif is_inline(field):
            found += fields_of(field.type)
        elif "apart" not in field.metadata:
            found.append(field)
    return found


def keys_of(kind: type[Any]) -> dict[str, bool]:
    """The keys of a class, and whether each is required. A part may be left out whole."""
    if kind not in _KEYS:
        optional = {key for part in parts_of(kind) for key in keys_of(part)}
        keys = ((key_of(field), field.default is attrs.NOTHING) for field in fields_of(kind))
        _KEYS[kind] = {key: required and key not in optional for key, required in keys}
    return _KEYS[kind]


def values_of(holder: Any) -> dict[str, Any]:
    """What an object holds under each of its keys in files."""
    found: dict[str, Any] = {}
    for field in attrs.fields(type(holder)):
        value = getattr(holder, field.name)
        if field.type is Parts:
            for part in parts_of(type(holder)):
                if part in value or not any(keys_of(part).values()):
                    found |= values_of(value[part])
        elif is_inline(field):
            found |= values_of(value)
        else:
            found[key_of(field)] = value
    return found
