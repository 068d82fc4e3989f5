"""The ground that never changes: terrains and the decals scattered on them.

A terrain that has `@wave1`, `@wave2` and so on plays them in turn.
"""

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import Quads, as_array
from farmtale_client.paint.viewport import Rect
from farmtale_client.world.tiles import Chunks
from farmtale_core import Pack
from farmtale_core.api.data import Tile
from farmtale_presentation.tiling import TILE_PIXELS, Tiling

WAVES_PER_SECOND = 2.5


class Ground:
    def __init__(self, atlas: Atlas, pack: Pack, level: str) -> None:
        self._atlas = atlas
        self.tiling = Tiling(pack, level, atlas.looks, lambda name: atlas[name].frames)
        self._chunks = Chunks(self._build)
        self._waves = [it for name in self.tiling.terrains if len(it := _waves(atlas, name)) > 1]
        self._still = self._moved = as_array([])
        self._wave = 0

    def quads(self, view: Rect, seconds: float) -> Quads:
        still, wave = self._chunks.within(view.grown(TILE_PIXELS)), int(seconds * WAVES_PER_SECOND)
        if still is not self._still or wave != self._wave:
            self._still, self._moved, self._wave = still, still.copy(), wave
            for waves in self._waves:
                first, now = waves[0], waves[wave % len(waves)]
                within = still[:, 4:6] - (first.u, first.v)
                size = first.width * first.frames, first.height * first.rows
                its = ((within >= 0) & (within < size)).all(axis=1)
                self._moved[its, 4:6] += now.u - first.u, now.v - first.v
        return self._moved

    def look_ahead(self, view: Rect) -> bool:
        return self._chunks.build_one(view.grown(TILE_PIXELS))

    def _build(self, tiles: list[Tile]) -> Quads:
        quads = []
        for name, x, y, frame, row, is_decal in self.tiling.pieces(tiles):
            sprite = self._atlas[name]
            quads.append((sprite.on if is_decal else sprite.at)(x, y, frame, row))
        return as_array(quads)


def _waves(atlas: Atlas, terrain: str) -> list[Sprite]:
    found = [atlas[f"ground.{terrain}"]]
    while (name := f"ground.{terrain}@wave{len(found)}") in atlas:
        found.append(atlas[name])
    return found
