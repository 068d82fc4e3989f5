"""Plain data to typed objects and back, through cattrs made strict.

Nothing is coerced: `1.9` and `"1"` are not `1`, and an extra key is an error. Fields at their
default are left out on writing, so adding a field changes no existing snapshot or baseline.
"""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

import attrs
import cattrs
from cattrs.cols import homogenous_tuple_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from farmtale_core.schema.errors import BadInput, KeyPath, Problem, nearest, shown, unknown
from farmtale_core.schema.keys import Parts, is_inline, key_of, keys_of, parts_of
from farmtale_core.schema.kinds import Range, Written
from farmtale_core.schema.variants import Variant

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
_EXPECTED = {bool: "true or false", int: "a whole number", str: "text"}


class _Incomplete(BadInput):
    """A table that lacks required keys."""


def read(data: object, kind: type[T]) -> T:
    """Build a typed value, or raise `BadInput` with every problem and its key."""
    try:
        return _converter().structure(data, kind)
    except BadInput:
        pass  # the converter that tracks keys is slow to build, so only a failure pays for it
    try:
        return _converter(detailed=True).structure(data, kind)
    except (BadInput, cattrs.BaseValidationError) as error:
        raise BadInput(*_problems(error, (), data)) from None


def write(value: object, *, defaults: bool = False) -> Any:
    """Turn a typed value into JSON data."""
    return _converter(defaults=defaults).unstructure(value)


def reader(kind: Any) -> Hook:
    """The strict hook for one kind of value, for callers that use it many times."""
    return _converter().get_structure_hook(kind)


@cache
def writer(kind: Any) -> Callable[[Any], Any]:
    return _converter().get_unstructure_hook(kind)


def check_keys(data: object, known: dict[str, bool], noun: str = "key") -> None:
    """Demand a table with only the known keys, and all of those marked as required."""
    if not isinstance(data, dict):
        raise BadInput(f"expected a table, not {shown(data)}")
    if faults := [Problem(unknown(noun, key, known), (key,)) for key in data if key not in known]:
        raise BadInput(*faults)
    if missing := [repr(key) for key in known if known[key] and key not in data]:
        raise _Incomplete(f"missing {noun}{'s' * (len(missing) > 1)} {', '.join(missing)}")


def _problems(error: BaseException, path: KeyPath, data: Any) -> Iterator[Problem]:
    """`data` is the value at that path."""
    if isinstance(error, BadInput):
        yield from error.under(*path).problems
    elif isinstance(error, cattrs.ClassValidationError):
        named, others = error.group_exceptions()
        for inner, field in named:
            found = attrs.fields_dict(error.cl)[field.name]
            if is_inline(found):
                yield from _problems(inner, path, data)
            else:
                yield from _problems(inner, (*path, key_of(found)), data.get(key_of(found)))
        for inner in others:
            yield from _problems(inner, path, data)
    elif isinstance(error, cattrs.IterableValidationError):
        faults = error.group_exceptions()[0]
        whole = data.keys() - {it.index for _, it in faults} if isinstance(data, dict) else ()
        for inner, entry in faults:
            # An overlay that misspells an id seems to add an entry, and to leave most of it out.
            if isinstance(inner, _Incomplete) and (near := nearest(entry.index, whole)):
                inner = BadInput(f"did you mean {near!r}? As a new entry, it is {inner}")
            yield from _problems(inner, (*path, entry.index), data[entry.index])
    else:
        raise error


def _exact(value: Any, kind: type) -> Any:
    if kind not in _EXPECTED:
        return _enum(value, kind)  # every enum here is a `str`, so cattrs sends those this way
    if type(value) is not kind:
        raise BadInput(f"expected {_EXPECTED[kind]}, not {shown(value)}")
    return value


def _enum(value: object, kind: type[Enum]) -> Enum:
    for member in kind:
        if member.value == value:
            return member
    raise BadInput(unknown("value", value, (member.value for member in kind)))


def _annotated(kind: Any) -> Hook:
    base, mark = get_args(kind)
    if isinstance(mark, Written):
        return lambda value, _: mark.read(value)

    def hook(value: Any, _: Any) -> Any:
        _exact(value, base)
        if isinstance(mark, Range) and not mark.low <= value <= mark.high:
            raise BadInput(f"must be from {mark.low:,} to {mark.high:,}, not {shown(value)}")
        return value

    return hook


def _collection(kind: Any, converter: cattrs.Converter) -> Hook:
    origin = get_origin(kind)
    inner: Any
    shape: type
    if origin is dict:
        inner, shape, noun = mapping_structure_factory(kind, converter), dict, "a table"
    else:
        element = cast(Any, tuple)[get_args(kind)[0], ...]
        inner, shape, noun = homogenous_tuple_structure_factory(element, converter), list, "a list"

    def hook(value: Any, _: Any) -> Any:
        if not isinstance(value, shape):
            raise BadInput(f"expected {noun}, not {shown(value)}")
        return origin(inner(value, kind))

    return hook


def _overrides(kind: type[Any]) -> dict[str, Any]:
    return {
        field.name: override(rename=key_of(field), omit="apart" in field.metadata)
        for field in attrs.fields(kind)
    }


def _table(kind: type[Any], converter: cattrs.Converter) -> Hook:
    overrides = _overrides(kind)
    inline = [field for field in attrs.fields(kind) if is_inline(field)]

    def parts(data: dict[str, Any], _: Any) -> Parts:
        shares = ((part, _share(data, part)) for part in parts_of(kind))
        return Parts({part: converter.structure(share, part) for part, share in shares if share})

    def held(data: dict[str, Any], its_kind: Any) -> Any:
        return converter.structure(_share(data, its_kind), its_kind)

    for field in inline:
        overrides[field.name] = override(struct_hook=parts if field.type is Parts else held)
    inner = make_dict_structure_fn(kind, converter, **overrides)

    def hook(value: Any, _: Any) -> Any:
        check_keys(value, keys_of(kind))
        return inner(value | {field.name: value for field in inline} if inline else value, kind)

    return hook


def _share(data: dict[str, Any], kind: type[Any]) -> dict[str, Any]:
    """The keys of a holder's table that belong to something inside it."""
    keys = keys_of(kind)
    return {key: value for key, value in data.items() if key in keys}


def _table_writer(
    kind: type[Any], converter: cattrs.Converter, defaults: bool
) -> Callable[[Any], Any]:
    inline = [field for field in attrs.fields(kind) if is_inline(field)]
    overrides = _overrides(kind)
    overrides.update({field.name: override(omit=True) for field in inline})
    own = make_dict_unstructure_fn(
        kind, converter, _cattrs_omit_if_default=not defaults, **overrides
    )

    def write_all(value: Any) -> dict[str, Any]:
        data = own(value)
        for field in inline:
            held = getattr(value, field.name)
            if field.type is not Parts:
                data = converter.unstructure(held) | data
                continue
            for part in parts_of(kind):
                if part in held or (defaults and not any(keys_of(part).values())):
                    data |= converter.unstructure(held[part])
        return data

    return write_all if inline else own


def _from(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


def _is_family(kind: Any) -> bool:
    return Variant in getattr(kind, "__bases__", ())


@cache
def _converter(*, detailed: bool = False, defaults: bool = False) -> cattrs.Converter:
    converter = cattrs.Converter(
        detailed_validation=detailed,
        unstruct_collection_overrides={set: sorted, tuple: list},
    )

    def variant(value: Any, family: type[Variant]) -> Any:
        if not isinstance(value, dict) or not value:
            raise BadInput(f"expected a table that is not empty, not {shown(value)}")
        for key in value:
            if key in family.members:
                return converter.structure(value, family.members[key])
        raise BadInput(unknown(family.__name__.lower(), next(iter(value)), family.members))

    # cattrs asks a factory again for every field of the same type, hence the caches.
    for kind in _EXPECTED:
        converter.register_structure_hook(kind, _exact)
    converter.register_structure_hook_factory(_from(Annotated), _annotated)
    converter.register_structure_hook_factory(
        _from(dict, list, set, tuple), cache(lambda t: _collection(t, converter))
    )
    converter.register_structure_hook_factory(attrs.has, cache(lambda t: _table(t, converter)))
    converter.register_structure_hook_func(_is_family, variant)

    converter.register_unstructure_hook_factory(
        lambda t: _from(Annotated)(t) and isinstance(get_args(t)[1], Written),
        lambda t: get_args(t)[1].write,
    )
    converter.register_unstructure_hook_factory(
        attrs.has, cache(lambda t: _table_writer(t, converter, defaults))
    )
    converter.register_unstructure_hook_func(_is_family, lambda v: converter.unstructure(v))
    return converter
