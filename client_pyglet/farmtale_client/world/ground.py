"""The ground that never changes: terrains and the decals scattered on them.

A terrain with one frame fills its cells. One with 16 or 81 lies on the dual grid, where each tile
is centred on the meeting of four cells, and is drawn in the pack's order of terrains.
One that has `@wave1`, `@wave2` and so on plays them in turn.
"""

from collections import Counter
from collections.abc import Iterator

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.screen import Rect
from farmtale_client.world.tiles import TILE, Chunks, noise
from farmtale_core import Pack
from farmtale_core.schema.kinds import Tile

CORNERS = ((-1, -1), (0, -1), (-1, 0), (0, 0))
"""The cells round a tile's top left corner, in the order in which frames count them."""
WEIGHED_FRAMES = 81
WAVES_PER_SECOND = 2.5
DRIFT = 4
"""Decals come in drifts this many cells across: thick or thin, and of one variant."""


class Ground:
    def __init__(self, atlas: Atlas, pack: Pack, level: str) -> None:
        self._atlas, self._layout = atlas, pack.layout(level)
        self._indoors = pack.levels[level].indoors
        used = Counter(name for row in self._layout.terrain for name in row)
        self._looks = looks = atlas.looks
        names = {*used, *(looks.of(name).lies_in for name in used)}
        self._sprites = {name: atlas[f"ground.{name}"] for name in pack.terrains if name in names}
        self._joined = [name for name, sprite in self._sprites.items() if sprite.frames > 1]
        plain = [name for name, _ in used.most_common() if name not in self._joined]
        self._base = plain[0] if plain and self._indoors else looks.ground
        self._chunks = Chunks(self._build)
        self._waves = [waves for name in self._sprites if len(waves := _waves(atlas, name)) > 1]
        self._still = self._moved = as_array([])
        self._wave = 0

    def quads(self, view: Rect, seconds: float) -> Quads:
        still, wave = self._chunks.within(view.grown(TILE)), int(seconds * WAVES_PER_SECOND)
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
        return self._chunks.build_one(view.grown(TILE))

    def terrain_at(self, x: int, y: int) -> str:
        """Beyond the edge, the edge's own terrain runs on."""
        layout = self._layout
        return layout.terrain[min(max(y, 0), layout.height - 1)][min(max(x, 0), layout.width - 1)]

    def _build(self, tiles: list[Tile]) -> Quads:
        """Chunks are drawn from the top left, so the dual grid overhangs only finished ones."""
        if self._indoors:
            tiles = [tile for tile in tiles if self._layout.holds(*tile)]
        base = self._atlas[f"ground.{self._base}"]
        quads = [base.at(x * TILE, y * TILE, 0, noise(x, y)) for x, y in tiles]
        corners = {
            (x, y): [self.terrain_at(x + dx, y + dy) for dx, dy in CORNERS] for x, y in tiles
        }
        for name in self._joined:
            quads += self._joined_tiles(name, corners)
        for x, y in tiles:
            # The cell up and to the left is the last that all four of its dual tiles now cover.
            quads += self._cell(x - 1, y - 1)
        if self._indoors:
            last = self._layout.width - 1, self._layout.height - 1
            for x, y in tiles:
                quads += self._cell(x, y) if x == last[0] or y == last[1] else ()
        return as_array(quads)

    def _joined_tiles(self, name: str, corners: dict[Tile, list[str]]) -> Iterator[Quad]:
        sprite = self._sprites[name]
        over = {name, *(it for it in self._sprites if self._looks.of(it).lies_in == name)}
        radix = 3 if sprite.frames == WEIGHED_FRAMES else 2
        for (x, y), around in corners.items():
            if over.isdisjoint(around):
                continue
            frame = 0
            for index, (terrain, (dx, dy)) in enumerate(zip(around, CORNERS, strict=True)):
                if terrain in over:
                    frame += (1 + noise(x + dx, y + dy, 1) % (radix - 1)) * radix**index
            yield sprite.at(x * TILE - TILE // 2, y * TILE - TILE // 2, frame, noise(x, y, 2))

    def _cell(self, x: int, y: int) -> Iterator[Quad]:
        if self._indoors and not self._layout.holds(x, y):
            return
        terrain = self.terrain_at(x, y)
        if terrain != self._base and terrain not in self._joined:
            yield self._sprites[terrain].at(x * TILE, y * TILE, 0, noise(x, y))
        drift = noise((x + y % 2) // DRIFT, (y + x % 2) // DRIFT, 6)
        roll = noise(x, y, 3) % (200, 130, 85, 55)[drift % 4]
        for decal, share in self._looks.of(terrain).decals.items():
            if 0 <= roll < share:
                spot = x * TILE + 5 + noise(x, y, 4) % 5, y * TILE + 7 + noise(x, y, 5) % 7
                row = drift // 4 + (noise(x, y, 6) % 4 == 0)
                yield self._atlas[f"decal.{decal}"].on(*spot, 0, row)
            roll -= share


def _waves(atlas: Atlas, terrain: str) -> list[Sprite]:
    found = [atlas[f"ground.{terrain}"]]
    while (name := f"ground.{terrain}@wave{len(found)}") in atlas:
        found.append(atlas[name])
    return found
