"""A slot's thumbnail, as the picture of a state whose rules are no longer to be had."""

from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files

_MOST_BYTES = 1_000_000
_STALE_NS = 40 * 10**9
"""The window takes a picture twice a minute, but `run` plays on and leaves the old one."""


def latest_picture(slot: Path) -> bytes:
    """Empty unless it shows the latest play."""
    with suppress(OSError, BadInput):
        stat = (path := slot / slot_files.THUMBNAIL).stat()
        played_ns = max((ns for _, _, ns in slot_files.signature(slot)), default=0)
        is_fresh = played_ns - stat.st_mtime_ns < _STALE_NS
        if is_fresh and path.is_file() and stat.st_size <= _MOST_BYTES:
            return path.read_bytes()
    return b""


def picture_text(png: bytes) -> str:
    return b64encode(png).decode()


def picture_in(snapshot: Path) -> bytes:
    with suppress(BadInput, ValueError):
        return b64decode(fmt.read_save(snapshot).picture)
    return b""
