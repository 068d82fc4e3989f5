"""The cells of a level's art layers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from farmtale_core.api.packs import ArtLayer

_TILE = re.compile(r"(\d{1,9}):(\d{1,9})")
_CELL = re.compile(r"(?:@(\d{1,9})|([\d:]+))([hvd]*)")


class ArtTile(NamedTuple):
    sprite: str
    frame: int


class ArtCell(NamedTuple):
    tiles: tuple[ArtTile, ...]
    milliseconds: tuple[int, ...]
    """How long each tile shows. Empty for a cell of one tile, which stays."""
    flips: str


def rows_of(layer: ArtLayer) -> list[list[str]]:
    return [line.split() for line in layer.cells.strip().splitlines()]


def read_cell(word: str, layer: ArtLayer) -> ArtCell | None:
    """None if it names no tile, or no sound animation."""
    if not (found := _CELL.fullmatch(word)):
        return None
    if found[2]:
        tile = _read_tile(found[2], layer.tilesets)
        return ArtCell((tile,), (), found[3]) if tile else None
    if int(found[1]) >= len(layer.animations):
        return None
    animation = layer.animations[int(found[1])]
    words = animation.tiles.split()
    tiles = tuple(filter(None, (_read_tile(it, layer.tilesets) for it in words)))
    if not 0 < len(tiles) == len(words) == len(animation.milliseconds):
        return None
    return ArtCell(tiles, animation.milliseconds, found[3])


def _read_tile(word: str, tilesets: Sequence[str]) -> ArtTile | None:
    found = _TILE.fullmatch(word)
    if not found or int(found[1]) >= len(tilesets):
        return None
    return ArtTile(tilesets[int(found[1])], int(found[2]))
