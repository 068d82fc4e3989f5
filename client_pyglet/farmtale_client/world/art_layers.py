"""The art layers of a map that was drawn in an editor, which lie over its terrain."""

from collections.abc import Iterator
from functools import partial

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import FLAG, Quad, Quads, as_array
from farmtale_client.paint.viewport import Rect
from farmtale_client.world.tiles import TILE, Chunks
from farmtale_core.api.data import Tile
from farmtale_core.api.packs import ArtLayer
from farmtale_presentation.layers import read_cell, rows_of

OVERHANG = 4 * TILE
"""Tiles larger than a cell reach up and to the right, as in Tiled."""


class ArtLayers:
    def __init__(self, atlas: Atlas, layers: list[ArtLayer]) -> None:
        self._chunks = []
        for layer in layers:
            self._chunks.append(Chunks(partial(_build, atlas, layer.tilesets, rows_of(layer))))

    def quads(self, view: Rect) -> Iterator[Quads]:
        for chunks in self._chunks:
            yield chunks.within(view.grown(OVERHANG))


def _build(
    atlas: Atlas, tilesets: tuple[str, ...], rows: list[list[str]], tiles: list[Tile]
) -> Quads:
    quads = []
    for x, y in tiles:
        if 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] != ".":
            if cell := read_cell(rows[y][x], tilesets):
                quads.append(_tile(atlas[cell.sprite], x, y, cell.frame, cell.flips))
            else:
                quads.append(atlas["placeholder"].at(x * TILE, y * TILE))
    return as_array(quads)


def _tile(sprite: Sprite, x: int, y: int, frame: int, flips: str) -> Quad:
    """Tiled flips about the diagonal first, so `h` then mirrors what was the picture's height."""
    u, v, wide, tall = sprite.at(0, 0, frame, frame // sprite.frames)[4:8]
    turned = "d" in flips
    width, height = (tall, wide) if turned else (wide, tall)
    if ("v" if turned else "h") in flips:
        u, wide = u + wide, -wide
    if ("h" if turned else "v") in flips:
        v, tall = v + tall, -tall
    place = x * TILE, (y + 1) * TILE - height, width, height
    return (*place, u, v, wide, tall, 1, FLAG if turned else 1, 1, 1)
