"""The folders from which a pack's pictures and sounds come."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from farmtale_core.storage.packs import find_pack


def over_classic(folders: Sequence[Path]) -> list[Path]:
    """Even a pack that extends nothing needs frames, a cursor, clicks and footsteps."""
    return list(dict.fromkeys([find_pack("classic"), *folders]))


def voice_file(folders: Sequence[Path], name: str) -> Path | None:
    """From the topmost pack that holds it. None may lead outside its pack."""
    for folder in reversed(folders):
        with suppress(OSError, ValueError, RuntimeError):
            path = (folder / name).resolve()
            if path.is_relative_to(folder.resolve()) and path.is_file():
                return path
    return None
