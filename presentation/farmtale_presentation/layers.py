"""The cells of a level's art layers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from farmtale_core.api.packs import ArtLayer

_CELL = re.compile(r"(\d{1,9}):(\d{1,9})([hvd]*)")


class ArtCell(NamedTuple):
    sprite: str
    frame: int
    flips: str


def rows_of(layer: ArtLayer) -> list[list[str]]:
    return [line.split() for line in layer.cells.strip().splitlines()]


def read_cell(word: str, tilesets: Sequence[str]) -> ArtCell | None:
    """None if it names no tile."""
    found = _CELL.fullmatch(word)
    if not found or int(found[1]) >= len(tilesets):
        return None
    return ArtCell(tilesets[int(found[1])], int(found[2]), found[3])
