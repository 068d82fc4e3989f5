"""A program's settings, kept apart from saves. No damage to the file can stop the game."""

import os
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import Any, TypeVar

import tomli_w

from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.home import home
from farmtale_core.storage.output import write_file
from farmtale_core.storage.toml import read_toml

T = TypeVar("T")
_MOST_SALVAGED = 200


def settings_path() -> Path:
    return home() / "settings.toml"


def load_settings(kind: type[T], path: Path | None = None) -> tuple[T, str | None]:
    """`kind` is an attrs class with a default for every field, which stands in for a bad value.

    Also returns what was wrong, if anything; a copy of the file is then kept beside it.
    """
    path, data = path or settings_path(), {}
    try:
        with reporting(path):
            if path.is_file():
                data = read_toml(path)
            elif path.exists():
                raise BadInput("is not a file")
        return plain.read(data, kind), None
    except BadInput as error:
        with suppress(OSError, BadInput):
            if path.is_file():
                _keep_a_copy(path)
        good: dict[str, Any] = {}
        _salvage(data, good, good, kind)
        return plain.read(good, kind), str(error.at(path))


def _keep_a_copy(path: Path) -> None:
    """Once for each text, and never over an earlier copy."""
    text = path.read_bytes()
    for number in count(1):
        copy = path.with_suffix(f".toml.damaged-{number}" if number > 1 else ".toml.damaged")
        if not os.path.lexists(copy):
            write_file(copy, text)
        if copy.read_bytes() == text:
            return


def _salvage(given: dict[str, Any], into: dict[str, Any], whole: object, kind: type[T]) -> None:
    """Put each value that can be read `into` a table of the `whole`: a slip costs one value."""

    def accepts(key: str, value: object) -> bool:
        into[key] = value
        try:
            plain.read(whole, kind)
        except BadInput:
            del into[key]
        return key in into

    for key, value in islice(given.items(), _MOST_SALVAGED):
        if not accepts(key, value) and isinstance(value, dict) and accepts(key, {}):
            _salvage(value, into[key], whole, kind)
            if not into[key]:
                del into[key]


def save_settings(settings: object, path: Path | None = None) -> None:
    """Raises `BadInput` if the disk will not take them."""
    # People link it into a folder of their own.
    path = Path(os.path.realpath(path or settings_path()))
    write_file(path, tomli_w.dumps(plain.write(settings)), force=True)
