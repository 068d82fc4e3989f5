"""A sheet's size, from its first bytes. It is known, and limited, before any pixel is decoded."""

import struct
from pathlib import Path

from farmtale_core import BadInput
from farmtale_core.storage.files import reporting

MAX_SIDE = 2048
UNREADABLE = "cannot be read as a PNG picture; save it as PNG, which renaming does not do"
_BEGINNING = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"
_HEADER = struct.Struct(f">{len(_BEGINNING)}xII")


def png_size(png: bytes) -> tuple[int, int]:
    """Raises `ValueError` for what does not begin as a PNG."""
    if len(png) < _HEADER.size or not png.startswith(_BEGINNING):
        raise ValueError(UNREADABLE)
    width, height = _HEADER.unpack_from(png)
    return width, height


def sheet_size(path: Path) -> tuple[int, int]:
    with reporting(path), path.open("rb") as file:
        beginning = file.read(_HEADER.size)
    try:
        size = png_size(beginning)
    except ValueError:
        raise BadInput(UNREADABLE).at(path) from None
    if max(size) > MAX_SIDE:
        raise BadInput(f"a sheet may be {MAX_SIDE:,} pixels a side; split this one").at(path)
    return size
