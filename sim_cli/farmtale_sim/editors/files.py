"""Reading an editor's files within limits."""

import os
from pathlib import Path

from farmtale_core import BadInput
from farmtale_core.storage.files import NOT_UTF8, reporting

MAX_BYTES = 32_000_000
MAX_DEPTH = 64
"""Of values, groups, nodes, and files that refer to files."""
MAX_CELLS = 4_000_000
"""In all the layers of a scene or map."""
MAX_LAYERS = 256
MAX_NODES = 100_000
MAX_COORDINATE = 2**32


def read_bytes(path: Path) -> bytes:
    with reporting(path):
        if path.stat().st_size > MAX_BYTES:
            raise BadInput(f"a file may have {MAX_BYTES:,} bytes").at(path)
        if not path.is_file():
            raise BadInput("is not a file").at(path)
        return path.read_bytes()


def decode(data: bytes, path: Path) -> str:
    """Line endings stay as they are."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadInput(NOT_UTF8).at(path, error.object[: error.start].count(b"\n") + 1) from None


def locate(reference: str, folder: Path, root: Path | None) -> Path:
    """Where a reference leads, through any links. It may not leave the root."""
    try:
        path = Path(os.path.realpath(folder / reference.replace("\\", "/")))
    except ValueError:
        raise BadInput(f"{reference[:80]!r} is not a file name") from None
    if root and not path.is_relative_to(os.path.realpath(root)):
        raise BadInput(f"{reference[:80]!r} leaves the project root, {os.path.realpath(root)}")
    return path


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, false for a name that is too long to exist."""
    return os.path.isfile(path)  # noqa: PTH113
