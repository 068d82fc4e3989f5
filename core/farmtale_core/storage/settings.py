"""A program's settings, kept apart from saves. No damage to the file can stop the game."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import tomli_w

from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import replacing, reporting
from farmtale_core.storage.home import home
from farmtale_core.storage.toml import read_toml

T = TypeVar("T")


def settings_path() -> Path:
    return home() / "settings.toml"


def load_settings(kind: type[T]) -> tuple[T, str | None]:
    """`kind` is an attrs class with a default for every field, which stands in for a bad value.

    Also returns what was wrong, if anything; a copy of the file is then kept beside it.
    """
    path, data = settings_path(), {}
    try:
        with reporting(path):
            data = read_toml(path) if path.exists() else {}
        return plain.read(data, kind), None
    except BadInput as error:
        with suppress(OSError):
            shutil.copyfile(path, path.with_suffix(".toml.damaged"))
        bad = {problem.path[0] for problem in error.problems if problem.path}
        return plain.read({k: v for k, v in data.items() if k not in bad}, kind), str(
            error.at(path)
        )


def save_settings(settings: object) -> None:
    """Raises `BadInput` if the disk will not take them."""
    with reporting(home()):
        home().mkdir(parents=True, exist_ok=True)
    with replacing(settings_path()) as file:
        file.write(tomli_w.dumps(plain.write(settings)))
