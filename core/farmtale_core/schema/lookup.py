"""Finding a part of plain data by its path."""

from collections.abc import Iterable
from typing import Any

from farmtale_core.schema.errors import BadInput, KeyPath, Problem, unknown


def children(value: Any) -> dict[Any, Any]:
    """A table's values by their keys, or a list's by their places."""
    if isinstance(value, list):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}


def value_at(data: Any, path: Iterable[str | int]) -> Any:
    """None if nothing is there. A place in a list may be given as a number or as text."""
    for key in path:
        if isinstance(data, list):
            data = next((it for place, it in enumerate(data) if str(place) == str(key)), None)
        else:
            data = children(data).get(key)
    return data


def path_of(data: Any, dotted: str) -> KeyPath:
    """Raises `BadInput` at the first key that is not there."""
    path: KeyPath = ()
    for name in dotted.split("."):
        keys = {str(key): key for key in children(data)}
        if name not in keys:
            raise BadInput(Problem(unknown("key", name, keys), path))
        path, data = (*path, keys[name]), data[keys[name]]
    return path
