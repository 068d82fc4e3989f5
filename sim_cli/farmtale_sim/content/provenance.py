"""`pack show --where`: the pack, file and line that each value came from."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from farmtale_core import BadInput
from farmtale_core.api.data import KeyPath, plain, unknown
from farmtale_core.storage.packs import Origin, PackSource
from farmtale_core.storage.packs.origins import MAX_LINES_FOUND, last_to_set
from farmtale_core.storage.packs.unpacked import as_given

_MOST_LETTERS = 60


class Sourced(NamedTuple):
    key: str
    value: Any
    pack: str | None = None
    file: str | None = None
    """None for a default."""
    line: int | None = None

    def __str__(self) -> str:
        value = json.dumps(self.value, ensure_ascii=False, default=str)
        value = value if len(value) <= _MOST_LETTERS else f"{value[: _MOST_LETTERS - 3]}..."
        place = f"{self.file}:{self.line}" if self.line else self.file or "the default"
        return f"{self.key} = {value}  # {f'{self.pack}, ' if self.pack else ''}{place}"


def sources_of(source: PackSource, dotted_paths: tuple[str, ...]) -> list[Sourced]:
    """Of every value at or under those paths. Only the first few have their lines looked up."""
    defaults, found = plain.write(source.build(), defaults=True), list[Sourced]()
    packs = {origin.source: layer.name for layer in source.layers for origin in layer.origins}
    for dotted in dotted_paths:
        try:
            values = _values(*_follow(source.data, dotted))
        except BadInput:
            found.append(Sourced(dotted, _follow(defaults, dotted)[1]))
            continue
        for path, value in values:
            origin, written = _origin_of(source, path)
            line = origin.line(written) if len(found) < MAX_LINES_FOUND else None
            key, file = ".".join(map(str, path)), as_given(str(origin.source))
            found.append(Sourced(key, value, packs.get(origin.source), file, line))
    return found


def _inside(value: Any) -> dict[Any, Any]:
    if isinstance(value, list):
        return dict(enumerate(value))
    return value if isinstance(value, dict) else {}


def _follow(data: Any, dotted: str) -> tuple[KeyPath, Any]:
    path: KeyPath = ()
    for name in dotted.split("."):
        keys = {str(key): key for key in _inside(data)}
        if name not in keys:
            raise BadInput(unknown("key", name, keys)).under(*path).at("--where")
        path, data = (*path, keys[name]), data[keys[name]]
    return path, data


def _values(path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, Any]]:
    """Each entry of a list counts as one value, since one pack gave all of it."""
    if isinstance(value, dict | list) and value:
        for key, inner in _inside(value).items():
            at = (*path, key)
            yield from [(at, inner)] if isinstance(value, list) else _values(at, inner)
    else:
        yield path, value


def _at(data: Any, path: KeyPath) -> Any:
    for key in path:
        data = _inside(data).get(key)
    return data


def _origin_of(source: PackSource, path: KeyPath) -> tuple[Origin, KeyPath]:
    """With the path that it has there: a removal moves the later entries of a list."""
    origin, held = last_to_set(path, source.origins)
    depth = next((n for n, key in enumerate(path) if isinstance(key, int)), None)
    if depth is None or (held == path and _at(origin.data, path) == _at(source.data, path)):
        return origin, held
    entry = _at(source.data, path[: depth + 1])
    for other in reversed(source.origins):
        for place, it in _inside(_at(other.data, path[:depth])).items():
            if it == entry:
                return other, (*path[:depth], place, *path[depth + 1 :])
    return origin, held
