"""Reading TOML, and finding the line on which a key stands.

tomli is the standard library's tomllib, compiled where it can be, which is over twice as fast.
"""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomli

from farmtale_core.schema.errors import BadInput, KeyPath
from farmtale_core.storage.files import MAX_NESTING, check_nesting, lookalike_hint, read_text

_MAX_LINES_SEARCHED = 3000


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return parse_toml(text)
    except BadInput as error:
        if not (place := re.search(r"\(at line (\d+), column (\d+)", str(error))):
            raise error.at(path, text.rstrip().count("\n") + 1) from None
        line, column = map(int, place.groups())
        hint = lookalike_hint(text.split("\n")[line - 1][column - 1 : column])
        raise BadInput(f"{error}; {hint}" if hint else str(error)).at(path, line) from None


def parse_toml(text: str) -> dict[str, Any]:
    try:
        data = tomli.loads(text)
    except RecursionError:
        raise BadInput("not valid TOML: nested too deeply") from None
    except ValueError as error:
        raise BadInput(f"not valid TOML: {error}") from None
    if text.count("[") + text.count("{") + text.count(".") >= MAX_NESTING:
        check_nesting(data)
    return data


@contextmanager
def locating(file: Path) -> Iterator[None]:
    """Give bad input that names a key of this file the file's name and the key's line."""
    try:
        yield
    except BadInput as error:
        first = error.problems[0]
        raise error.at(file, first.line or line_of(file, first.path)) from None


def depth_of(data: object, path: KeyPath) -> int:
    """How many of the path's keys lead somewhere in the data."""
    for depth, key in enumerate(path):
        table = dict(enumerate(data)) if isinstance(data, list) else data
        if not isinstance(table, dict) or key not in table:
            return depth
        data = table[key]
    return len(path)


def line_of(file: Path, path: KeyPath) -> int | None:
    """The first line by which the file holds the key.

    tomli keeps no positions, so this halves its way to the shortest start of the file that does.
    """
    lines = read_text(file).split("\n")

    def holds(count: int) -> bool:
        for end in range(count, min(count + _MAX_LINES_SEARCHED, len(lines)) + 1):
            for closing in ("", "]", "}", "'''", '"""', "]}]"):
                try:
                    data = tomli.loads("\n".join([*lines[:end], closing]))
                except tomli.TOMLDecodeError:
                    continue
                return depth_of(data, path) == len(path)
        return True

    return min(len(lines), bisect_left(range(len(lines) + 1), True, key=holds)) or None


def without_nulls(data: Any) -> Any:
    """Plain data as TOML can hold it, in which what is None is left out."""
    if isinstance(data, list):
        return [without_nulls(it) for it in data]
    if isinstance(data, dict):
        return {key: without_nulls(it) for key, it in data.items() if it is not None}
    return data


def inline_toml(value: Any) -> str:
    """On one line. Keys are written bare, and those whose value is None are left out."""
    if isinstance(value, dict):
        pairs = (f"{key} = {inline_toml(held)}" for key, held in value.items() if held is not None)
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
