"""`pack show --where`: the pack, file and line that each value came from."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from farmtale_core import BadInput
from farmtale_core.api.data import KeyPath, as_given, children, path_of, plain, value_at
from farmtale_core.storage.packs import MAX_LINES_FOUND, Origin, PackSource, last_to_set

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
            values = _values(top := path_of(source.data, dotted), value_at(source.data, top))
        except BadInput:
            found.append(Sourced(dotted, _default(defaults, dotted)))
            continue
        for path, value in values:
            origin, written = _origin_of(source, path)
            line = origin.line(written) if len(found) < MAX_LINES_FOUND else None
            key, file = ".".join(map(str, path)), as_given(str(origin.source))
            found.append(Sourced(key, value, packs.get(origin.source), file, line))
    return found


def _default(defaults: Any, dotted: str) -> Any:
    try:
        return value_at(defaults, path_of(defaults, dotted))
    except BadInput as error:
        raise error.at("--where") from None


def _values(path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, Any]]:
    """Each entry of a list counts as one value, since one pack gave all of it."""
    if isinstance(value, dict | list) and value:
        for key, inner in children(value).items():
            at = (*path, key)
            yield from [(at, inner)] if isinstance(value, list) else _values(at, inner)
    else:
        yield path, value


def _origin_of(source: PackSource, path: KeyPath) -> tuple[Origin, KeyPath]:
    """With the path that it has there: a removal moves the later entries of a list."""
    origin, held = last_to_set(path, source.origins)
    depth = next((n for n, key in enumerate(path) if isinstance(key, int)), None)
    if depth is None or (
        held == path and value_at(origin.data, path) == value_at(source.data, path)
    ):
        return origin, held
    entry = value_at(source.data, path[: depth + 1])
    for other in reversed(source.origins):
        for place, it in children(value_at(other.data, path[:depth])).items():
            if it == entry:
                return other, (*path[:depth], place, *path[depth + 1 :])
    return origin, held
