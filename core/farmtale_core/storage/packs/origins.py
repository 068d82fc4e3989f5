"""Which file and line a pack's key came from."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.lookup import value_at
from farmtale_core.storage.overrides import changed
from farmtale_core.storage.toml import depth_of, line_of

MAX_LINES_FOUND = 50
"""Each takes several readings of its file."""


@frozen
class Origin:
    """Where some of a pack's data came from: a file, or whatever gave an override."""

    source: Path | str
    data: dict[str, Any]
    lines: Mapping[KeyPath, int] | None = None
    """Those of its keys, if it is no TOML file."""
    added: tuple[KeyPath, int, int] | None = None
    """For values added to a list: where the file has them, the length of the list's path, and how
    much further on they stand in the list than in the file."""

    def as_written(self, path: KeyPath) -> KeyPath:
        if not self.added:
            return path
        written_at, depth, shift = self.added
        inner = path[depth:]
        return (*written_at, int(inner[0]) - shift, *inner[1:]) if inner else written_at

    def without(self, dotted: str) -> "Origin":
        """What has been removed is not to blame if a later pack sets it again."""
        keys = dotted.split(".")
        if value_at(self.data, keys) is None or any(map(str.isdigit, keys)):
            return self
        return attrs.evolve(self, data=changed(self.data, dotted, None)[0])

    def line(self, path: KeyPath) -> int | None:
        if self.lines is not None:
            return self.lines.get(path[:4]) or self.lines.get(path[:2])
        if path and isinstance(self.source, Path):
            return line_of(self.source, self.as_written(path))
        return None


def last_to_set(path: KeyPath, origins: Sequence[Origin]) -> tuple[Origin, KeyPath]:
    """The last origin among those that hold the most of the path, and the part that it holds."""
    origin = max(reversed(origins), key=lambda it: depth_of(it.data, path))
    return origin, path[: depth_of(origin.data, path)]


def located(problems: Iterable[Problem], origins: Sequence[Origin], top: Path) -> list[Problem]:
    """Each with the file and line that last set its key, or else with the `top` pack's folder."""
    found = []
    for index, problem in enumerate(problems):
        if not problem.file:
            origin, path = last_to_set(problem.path, origins)
            cheap = origin.lines is not None or index < MAX_LINES_FOUND
            line = origin.line(path) if cheap else None
            problem = attrs.evolve(problem, file=str(origin.source if path else top), line=line)
            if origin.lines and line and problem.path[2:3] == ("steps",):
                # The line says which step it is, and a script's author never wrote these keys.
                problem = attrs.evolve(problem, path=problem.path[4:])
        found.append(problem)
    return found


def nested(path: KeyPath, value: Any) -> Any:
    """The data that holds only this value, at this path."""
    for key in reversed(path):
        value = {key: value}
    return value
