"""Changing a pack's data by dotted paths: `--set` and an overlay's `remove`."""

import json
from collections.abc import Container, Iterable, Mapping
from typing import Any

from farmtale_core.schema.errors import BadInput, KeyPath, Problem, shown, unknown
from farmtale_core.storage.toml import parse_toml


def parse_overrides(
    given: Iterable[str], option: str = "--set", texts: Container[str] = ()
) -> dict[str, Any]:
    """From `PATH=VALUE`, where the value is TOML or a bare word. `texts` need no quotes at all."""
    overrides = {}
    for text in given:
        path, equals, value = (part.strip() for part in text.partition("="))
        if not (path and equals and value):
            raise BadInput(f"expected PATH=VALUE, not {shown(text)}").at(option)
        try:
            parsed = parse_toml(f"value = {value}")
        except BadInput:
            parsed = {"value": value} if value.isidentifier() or path in texts else {}
        if list(parsed) != ["value"]:
            cause = f'{shown(value)} is not a TOML value, such as 12, 0.5, "text" or [1, 2]'
            raise BadInput(Problem(cause, (path,), option))
        # Overrides are kept in logs and saves as JSON, so a TOML time becomes the text that it was.
        overrides[path] = json.loads(json.dumps(parsed["value"], default=str))
    return overrides


def as_options(overrides: Mapping[str, object]) -> str:
    return " ".join(option_words(overrides))


def option_words(overrides: Mapping[str, object]) -> list[str]:
    """The arguments that `parse_overrides` reads back. With = for a colon, JSON is TOML."""
    as_toml = json.JSONEncoder(separators=(",", "="), ensure_ascii=False).encode
    return [it for path, value in overrides.items() for it in ("--set", f"{path}={as_toml(value)}")]


def changed(data: Any, dotted: str, value: object) -> tuple[Any, KeyPath]:
    """A copy of the data with one value set or, for None, removed; and the value's path."""
    return _changed(data, dotted.split("."), value, ())


def _changed(data: Any, keys: list[str], value: object, at: KeyPath) -> tuple[Any, KeyPath]:
    key: str | int = keys[0]
    if isinstance(data, list):
        if keys[0] not in map(str, range(len(data))):
            raise BadInput(Problem(f"has places 0 to {len(data) - 1}, not {shown(key)}", at))
        key = int(key)
    elif not isinstance(data, dict):
        raise BadInput(Problem(f"is one value, and has no key {shown(key)}", at))
    elif key not in data and (len(keys) > 1 or value is None):
        raise BadInput(Problem(unknown("key", key, data), at))
    copy, at = data.copy(), (*at, key)
    if len(keys) > 1:
        copy[key], at = _changed(data[key], keys[1:], value, at)
    elif value is None:
        del copy[key]
    else:
        copy[key] = list(value) if isinstance(value, tuple) else value
    return copy, at


def merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Tables merge; anything else is replaced."""
    result = under.copy()
    for key, value in over.items():
        both = isinstance(value, dict) and isinstance(under.get(key), dict)
        result[key] = merged(under[key], value) if both else value
    return result
