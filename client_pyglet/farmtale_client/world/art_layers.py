"""The art layers of a map that was drawn in an editor, which lie over its terrain."""

from collections.abc import Iterator

import numpy as np

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import FLAG, Quad, Quads, as_array
from farmtale_client.paint.viewport import Rect
from farmtale_client.world.tiles import Chunks
from farmtale_core.api.data import Tile
from farmtale_core.api.packs import ArtLayer
from farmtale_presentation.layers import read_cell, rows_of
from farmtale_presentation.tiling import TILE_PIXELS

OVERHANG = 4 * TILE_PIXELS
"""Tiles larger than a cell reach up and to the right, as in Tiled."""


class ArtLayers:
    def __init__(self, atlas: Atlas, layers: list[ArtLayer]) -> None:
        self._layers = [_Layer(atlas, layer) for layer in layers]

    def quads(self, view: Rect, seconds: float) -> Iterator[Quads]:
        for layer in self._layers:
            yield layer.quads(view.grown(OVERHANG), int(seconds * 1000))


class _Layer:
    """Each different cell is a loop of frames, and the loops lie end to end on one line of time.

    So one search finds the frame of every cell in view. A still cell is a loop of one frame.
    """

    def __init__(self, atlas: Atlas, layer: ArtLayer) -> None:
        self._rows, self._moves = rows_of(layer), bool(layer.animations)
        words = dict.fromkeys(word for row in self._rows for word in row if word != ".")
        self._numbers = {word: number for number, word in enumerate(words)}
        frames: list[Quad] = []
        times: list[int] = []
        lengths = []
        for word in words:
            if cell := read_cell(word, layer):
                frames += (_tile(atlas[name], frame, cell.flips) for name, frame in cell.tiles)
            else:
                frames.append(atlas["placeholder"].at(0, 0))
            times += (own := (cell and cell.milliseconds) or (1,))
            lengths.append(sum(own))
        self._frames, self._ends = as_array(frames), np.cumsum(times)
        self._lengths = np.array(lengths, int)
        self._starts = np.cumsum(self._lengths) - self._lengths
        self._chunks = Chunks(self._cells)
        self._shown: tuple[Quads, Quads] | None = None

    def quads(self, view: Rect, milliseconds: int) -> Quads:
        cells = self._chunks.within(view)
        if self._moves or not self._shown or self._shown[0] is not cells:
            loops = cells[:, 2].astype(int)
            moments = self._starts[loops] + milliseconds % self._lengths[loops]
            quads = self._frames[np.searchsorted(self._ends, moments, side="right")]
            quads[:, :2] += cells[:, :2]
            self._shown = cells, quads
        return self._shown[1]

    def _cells(self, tiles: list[Tile]) -> Quads:
        """The corner of each, and the number of its loop."""
        rows = self._rows
        held = (it for it in tiles if 0 <= it[1] < len(rows) and 0 <= it[0] < len(rows[it[1]]))
        cells = [
            (x * TILE_PIXELS, y * TILE_PIXELS, self._numbers[rows[y][x]])
            for x, y in held
            if rows[y][x] != "."
        ]
        return as_array(cells, 3)


def _tile(sprite: Sprite, frame: int, flips: str) -> Quad:
    """Tiled flips about the diagonal first, so `h` then mirrors what was the picture's height."""
    u, v, wide, tall = sprite.at(0, 0, frame, frame // sprite.frames)[4:8]
    turned = "d" in flips
    width, height = (tall, wide) if turned else (wide, tall)
    if ("v" if turned else "h") in flips:
        u, wide = u + wide, -wide
    if ("h" if turned else "v") in flips:
        v, tall = v + tall, -tall
    place = 0, TILE_PIXELS - height, width, height
    return (*place, u, v, wide, tall, 1, FLAG if turned else 1, 1, 1)
