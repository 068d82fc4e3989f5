"""Tilled soil, and the darker patches where it is wet."""

from collections.abc import Iterator
from functools import partial

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import Quads, as_array
from farmtale_client.paint.screen import Rect
from farmtale_client.world.ground import CORNERS
from farmtale_client.world.tiles import TILE, Chunks, noise
from farmtale_core.rules.soil import is_wet
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import MINUTE, Tile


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

    def look_again(self) -> None:
        self._minute = None

    def quads(self, world: World, view: Rect) -> Iterator[Quads]:
        # Drying has no event, but happens only on a whole minute.
        if self._minute != (minute := world.state.second // MINUTE):
            self._minute, plots = minute, world.here.plots
            self._tilled.become(set(plots))
            self._wet.become({tile for tile, plot in plots.items() if is_wet(world, plot)})
        for patch in (self._tilled, self._wet):
            yield patch.chunks.within(view.grown(TILE))


def _join(sprite: Sprite, cells: set[Tile], tiles: list[Tile]) -> Quads:
    quads = []
    for x, y in tiles:
        if frame := sum(1 << n for n, (dx, dy) in enumerate(CORNERS) if (x + dx, y + dy) in cells):
            quads.append(sprite.at(x * TILE - TILE // 2, y * TILE - TILE // 2, frame, noise(x, y)))
    return as_array(quads)
