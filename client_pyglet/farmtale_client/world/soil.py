"""Tilled soil, the darker patches where it is wet, and the sparkle of what is ripe in it."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import FLAG, Quads, as_array
from farmtale_client.paint.screen import Rect
from farmtale_client.world.depth import RED, SOURCE_X
from farmtale_client.world.tiles import TILE, Chunks
from farmtale_core.farming.soil import is_ripe, is_wet
from farmtale_core.farming.state import plots_in
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import MINUTE, Tile
from farmtale_presentation.tiling import CORNERS, noise

SPARKLE_BEATS, BEATS_PER_SECOND = 10, 6
"""A sparkle shows a frame on each beat, and rests for the beats that are left."""


class Patch:
    """Some cells, joined up on the dual grid."""

    def __init__(self, sprite: Sprite) -> None:
        self._cells: set[Tile] = set()
        self.chunks = Chunks(partial(_join, sprite, self._cells))

    def become(self, cells: set[Tile]) -> None:
        changed = cells ^ self._cells
        self._cells ^= changed
        for cell in changed:
            self.chunks.forget_around(*cell)


class Soil:
    def __init__(self, atlas: Atlas) -> None:
        self._tilled, self._wet = Patch(atlas["ground.soil"]), Patch(atlas["ground.wet"])
        self._minute: int | None = None
        self._sparkle, self._sparkles = atlas["ui.sparkle"], as_array([])
        self._phases = np.zeros(0, int)

    def look_again(self) -> None:
        self._minute = None

    def quads(self, world: World, view: Rect) -> Iterator[Quads]:
        # Drying has no event, but happens only on a whole minute.
        if self._minute != (minute := world.state.second // MINUTE):
            self._minute, plots = minute, plots_in(world.here.land)
            self._tilled.become(set(plots))
            self._wet.become({tile for tile, plot in plots.items() if is_wet(world, plot)})
            self._mark_ripe([tile for tile, plot in plots.items() if is_ripe(world.pack, plot)])
        for patch in (self._tilled, self._wet):
            yield patch.chunks.within(view.grown(TILE))

    def sparkles(self, seconds: float) -> Quads:
        frames = (self._phases + int(seconds * BEATS_PER_SECOND)) % SPARKLE_BEATS
        showing = frames < self._sparkle.frames
        quads: Quads = self._sparkles[showing]
        quads[:, SOURCE_X] += frames[showing] * self._sparkle.width
        return quads

    def _mark_ripe(self, tiles: list[Tile]) -> None:
        self._phases = np.array([noise(x, y) for x, y in tiles], int)
        self._sparkles = as_array([self._sparkle.at(x * TILE + 8, y * TILE - 2) for x, y in tiles])
        self._sparkles[:, RED] = FLAG


def _join(sprite: Sprite, cells: set[Tile], tiles: list[Tile]) -> Quads:
    quads = []
    for x, y in tiles:
        if frame := sum(1 << n for n, (dx, dy) in enumerate(CORNERS) if (x + dx, y + dy) in cells):
            quads.append(sprite.at(x * TILE - TILE // 2, y * TILE - TILE // 2, frame, noise(x, y)))
    return as_array(quads)
