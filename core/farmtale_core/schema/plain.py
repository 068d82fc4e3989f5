"""Plain data to typed objects and back, through cattrs made strict.

Nothing is coerced: `1.9` and `"1"` are not `1`, and an extra key is an error. Fields at their
default are left out on writing, so adding a field changes no existing snapshot or baseline.

cattrs reads and writes the rarer kinds. Classes and collections go through plain loops: there are
hundreds, most met too seldom to repay compiling code for each.
"""

from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

import attrs
import cattrs

from farmtale_core.schema.errors import BadInput, Problem, nearest, shown, unknown
from farmtale_core.schema.keys import Parts, is_inline, key_of, keys_of, parts_of
from farmtale_core.schema.kinds import Range, Written
from farmtale_core.schema.references import required
from farmtale_core.schema.variants import Variant

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
Writer = Callable[[Any], Any]
_EXPECTED = {bool: "true or false", int: "a whole number", str: "text"}
_FACTORY: Any = attrs.Factory


class _Incomplete(BadInput):
    """A table that lacks required keys."""


def read(data: object, kind: type[T]) -> T:
    """Build a typed value, or raise `BadInput` with every problem and its key."""
    value: T = reader(cast(Any, kind))(data, kind)
    return value


def write(value: object, *, defaults: bool = False) -> Any:
    """Turn a typed value into JSON data."""
    if hasattr(value, "__attrs_attrs__"):
        return _table_writer(cast(Any, type(value)), defaults)(value)
    return _converter(defaults).unstructure(value)


@cache
def reader(kind: Any) -> Hook:
    """The strict hook for one kind of value, for callers that use it many times."""
    for applies, make in _READERS:
        if applies(kind):
            return make(kind)
    return _converter(False).get_structure_hook(kind)


def writer(kind: Any) -> Writer:
    return _writer(kind, False)


def required_first(kind: type[Any]) -> list[Any]:
    """A class's fields, in the order in which they are written."""
    return sorted(_fields(kind), key=lambda it: it.default is not attrs.NOTHING)


def check_keys(data: object, known: dict[str, bool], noun: str = "key") -> None:
    """Demand a table with only the known keys, and all of those marked as required."""
    if not isinstance(data, dict):
        raise BadInput(f"expected a table, not {shown(data)}")
    if not data.keys() <= known.keys():
        raise BadInput(
            *(Problem(unknown(noun, it, known), (it,)) for it in data if it not in known)
        )
    if missing := [repr(key) for key in known if known[key] and key not in data]:
        raise _Incomplete(f"missing {noun}{'s' * (len(missing) > 1)} {', '.join(missing)}")


def _exact(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise BadInput(f"expected {_EXPECTED[kind]}, not {shown(value)}")
    return value


def _scalar(value: Any, kind: type) -> Any:
    return _enum(kind)(value, kind) if issubclass(kind, Enum) else _exact(value, kind)


def _enum(kind: type[Enum]) -> Hook:
    members = {member.value: member for member in kind}

    def hook(value: Any, _: Any) -> Any:
        if not (isinstance(value, str | int) and value in members):
            raise BadInput(unknown("value", value, members))
        return members[value]

    return hook


def _annotated(kind: Any) -> Hook:
    base, mark = get_args(kind)
    if isinstance(mark, Written):
        return lambda value, _: mark.read(value)

    inner = reader(base)
    if not isinstance(mark, Range):
        return lambda value, _: inner(value, base)

    def hook(value: Any, _: Any) -> Any:
        if not mark.low <= inner(value, base) <= mark.high:
            raise BadInput(f"must be from {mark.low:,} to {mark.high:,}, not {shown(value)}")
        return value

    return hook


def _optional(kind: Any) -> Hook:
    held = required(kind)
    inner = reader(held)
    return lambda value, _: None if value is None else inner(value, held)


def _list(kind: Any) -> Hook:
    origin, element = get_origin(kind), get_args(kind)[0]
    inner = reader(element)

    def hook(data: Any, _: Any) -> Any:
        if not isinstance(data, list):
            raise BadInput(f"expected a list, not {shown(data)}")
        values: list[Any] = []
        problems: list[Problem] = []
        for index, it in enumerate(data):
            try:
                values.append(inner(it, element))
            except BadInput as error:
                problems += error.under(index).problems
        if problems:
            raise BadInput(*problems)
        return origin(values)

    return hook


def _mapping(kind: Any) -> Hook:
    key_kind, value_kind = get_args(kind)
    read_key, read_value = reader(key_kind), reader(value_kind)

    def hook(data: Any, _: Any) -> Any:
        if not isinstance(data, dict):
            raise BadInput(f"expected a table, not {shown(data)}")
        values, faults = {}, {}
        for key, it in data.items():
            try:
                values[read_key(key, key_kind)] = read_value(it, value_kind)
            except BadInput as error:
                faults[key] = error
        if faults:
            raise _in_entries(faults, whole=data.keys() - faults.keys())
        return values

    return hook


def _in_entries(faults: dict[Any, BadInput], whole: set[Any]) -> BadInput:
    problems: list[Problem] = []
    for key, error in faults.items():
        # An overlay that misspells an id seems to add an entry, and to leave most of it out.
        if isinstance(error, _Incomplete) and (near := nearest(key, whole)):
            error = BadInput(f"did you mean {near!r}? As a new entry, it is {error}")
        problems += error.under(key).problems
    return BadInput(*problems)


def _fields(kind: type[Any]) -> list[Any]:
    if any(isinstance(field.type, str) for field in attrs.fields(kind)):
        attrs.resolve_types(kind)
    return [field for field in attrs.fields(kind) if "apart" not in field.metadata]


def _table(kind: type[Any]) -> Hook:
    fields = [(None if is_inline(field) else key_of(field), field) for field in _fields(kind)]
    hooks: dict[str, Hook] = {}  # only for the keys that are met

    def hook(data: Any, _: Any) -> Any:
        check_keys(data, keys_of(kind))
        values: dict[str, Any] = {}
        problems: list[Problem] = []
        for key, field in fields:
            try:
                if key is None:
                    values[field.alias] = _inline(data, field.type, kind)
                elif key in data:
                    if key not in hooks:
                        hooks[key] = reader(field.type)
                    values[field.alias] = hooks[key](data[key], field.type)
            except BadInput as error:
                problems += (error.under(key) if key else error).problems
        if problems:
            raise BadInput(*problems)
        return kind(**values)

    return hook


def _variant(data: Any, family: type[Variant]) -> Any:
    if not isinstance(data, dict) or not data:
        raise BadInput(f"expected a table that is not empty, not {shown(data)}")
    for key in data:
        if key in family.members:
            return read(data, family.members[key])
    raise BadInput(unknown(family.__name__.lower(), next(iter(data)), family.members))


def _inline(data: dict[str, Any], kind: type[Any], holder: type[Any]) -> Any:
    if kind is not Parts:
        return read(_share(data, kind), kind)
    given = (part for part in parts_of(holder) if not keys_of(part).keys().isdisjoint(data))
    return Parts({part: read(_share(data, part), part) for part in given})


def _share(data: dict[str, Any], kind: type[Any]) -> dict[str, Any]:
    """The keys of a holder's table that belong to something inside it."""
    keys = keys_of(kind)
    return {key: value for key, value in data.items() if key in keys}


def _as_it_is(value: Any) -> Any:
    return value


@cache
def _writer(kind: Any, defaults: bool, /) -> Writer:
    if kind in _EXPECTED:
        return _as_it_is
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return args[1].write if isinstance(args[1], Written) else _writer(args[0], defaults)
    if _is_optional(kind):
        held = _writer(args[0], defaults)
        return held if held is _as_it_is else lambda it: None if it is None else held(it)
    if origin is dict:
        key, value = _writer(args[0], defaults), _writer(args[1], defaults)
        if key is value is _as_it_is:
            return dict
        return lambda it: dict(zip(map(key, it), map(value, it.values()), strict=True))
    if origin in (list, set) or (origin is tuple and args[1:] == (...,)):
        each = _writer(args[0], defaults)
        collect: Writer = sorted if origin is set else list
        return collect if each is _as_it_is else lambda it: collect(map(each, it))
    if origin is None and attrs.has(kind) and not _is_family(kind):
        return _table_writer(cast(Any, kind), defaults)
    return _converter(defaults).get_unstructure_hook(kind)


@cache
def _table_writer(kind: type[Any], defaults: bool, /) -> Writer:
    own: list[tuple[str, str, Any, Any]] = [
        (it.name, key_of(it), it.type, attrs.NOTHING if defaults else _default_of(it))
        for it in (_fields(kind) if defaults else required_first(kind))
        if not is_inline(it)
    ]
    inline = [it for it in _fields(kind) if is_inline(it)]
    writers: dict[str, Writer] = {}  # only for the fields that are met
    nothing = attrs.NOTHING

    def write_all(value: Any) -> dict[str, Any]:
        data = {}
        for name, key, of_kind, default in own:
            held = getattr(value, name)
            if type(default) is _FACTORY:
                default = default.factory(value)
            if default is nothing or held != default:
                if name not in writers:
                    writers[name] = _writer(of_kind, defaults)
                data[key] = writers[name](held)
        for field in inline:
            held = getattr(value, field.name)
            if field.type is not Parts:
                data = write(held, defaults=defaults) | data
                continue
            for part in parts_of(kind):
                if part in held or (defaults and not any(keys_of(part).values())):
                    data |= write(held[part], defaults=defaults)
        return data

    return write_all


def _default_of(field: Any) -> Any:
    """One that depends on the object is left as its factory."""
    default = field.default
    return default.factory() if type(default) is _FACTORY and not default.takes_self else default


def _from(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


def _is_optional(kind: Any) -> bool:
    return required(kind) is not kind and get_args(kind) == (required(kind), NoneType)


def _is_family(kind: Any) -> bool:
    return Variant in getattr(kind, "__bases__", ())


_READERS: tuple[tuple[Callable[[Any], bool], Callable[[Any], Hook]], ...] = (
    (_EXPECTED.__contains__, lambda _: _exact),
    (_from(Annotated), _annotated),
    (_from(list, set, tuple), _list),
    (_from(dict), _mapping),
    (_is_optional, _optional),
    (lambda kind: isinstance(kind, type) and issubclass(kind, Enum), _enum),
    (_is_family, lambda _: _variant),
    (attrs.has, _table),
)


@cache
def _converter(defaults: bool, /) -> cattrs.Converter:
    """With `defaults`, it writes fields that are at theirs too."""
    converter = cattrs.Converter(
        detailed_validation=False,
        unstruct_collection_overrides={set: sorted, tuple: list},
    )

    # For what the rarer kinds hold. cattrs sends an enum that is a `str` to the hook for `str`.
    for kind in _EXPECTED:
        converter.register_structure_hook(kind, _scalar)
    for applies, make in reversed(_READERS):
        converter.register_structure_hook_factory(applies, make)

    converter.register_unstructure_hook_factory(
        lambda t: _from(Annotated)(t) and isinstance(get_args(t)[1], Written),
        lambda t: get_args(t)[1].write,
    )
    converter.register_unstructure_hook_factory(attrs.has, lambda t: _table_writer(t, defaults))
    converter.register_unstructure_hook_func(_is_family, lambda v: converter.unstructure(v))
    return converter
