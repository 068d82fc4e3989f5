"""The ground that never changes: terrains and the decals scattered on them.

A terrain with one frame fills its cells. One with 16 or 81 lies on the dual grid, where each tile
is centred on the meeting of four cells, and is drawn in the pack's order of terrains.
"""

from collections import Counter
from collections.abc import Iterator

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import Quad, Quads, as_array
from farmtale_client.paint.screen import Rect
from farmtale_client.world.tiles import TILE, Chunks, noise
from farmtale_core import Pack
from farmtale_core.schema.kinds import Tile

CORNERS = ((-1, -1), (0, -1), (-1, 0), (0, 0))
"""The cells round a tile's top left corner, in the order in which frames count them."""
WEIGHED_FRAMES = 81
LIES_IN = {"deep": "water"}
DECALS = {
    "grass": {"tuft": 12, "flower": 9, "clover": 3, "pebble": 2},
    "lush": {"tuft": 18, "flower": 24, "clover": 5, "mushroom": 2},
    "path": {"pebble": 4},
}
"""How many cells in a hundred bear each decal."""


class Ground:
    def __init__(self, atlas: Atlas, pack: Pack, level: str) -> None:
        self._atlas, self._layout = atlas, pack.layout(level)
        self._indoors = pack.levels[level].indoors
        used = Counter(name for row in self._layout.terrain for name in row)
        names = {*used, *(LIES_IN[name] for name in used if name in LIES_IN)}
        self._sprites = {name: atlas[f"ground.{name}"] for name in pack.terrains if name in names}
        self._joined = [name for name, sprite in self._sprites.items() if sprite.frames > 1]
        plain = [name for name, _ in used.most_common() if name not in self._joined]
        self._base = plain[0] if plain and self._indoors else "grass"
        self._chunks = Chunks(self._build)

    def quads(self, view: Rect) -> Iterator[Quads]:
        return self._chunks.within(view.grown(TILE))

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
        radix = 3 if sprite.frames == WEIGHED_FRAMES else 2
        for (x, y), around in corners.items():
            frame = 0
            for index, (terrain, (dx, dy)) in enumerate(zip(around, CORNERS, strict=True)):
                if name in (terrain, LIES_IN.get(terrain)):
                    frame += (1 + noise(x + dx, y + dy, 1) % (radix - 1)) * radix**index
            if frame:
                yield sprite.at(x * TILE - TILE // 2, y * TILE - TILE // 2, frame, noise(x, y, 2))

    def _cell(self, x: int, y: int) -> Iterator[Quad]:
        if self._indoors and not self._layout.holds(x, y):
            return
        terrain = self.terrain_at(x, y)
        if terrain != self._base and terrain not in self._joined:
            yield self._sprites[terrain].at(x * TILE, y * TILE, 0, noise(x, y))
        roll = noise(x, y, 3) % 100
        for decal, share in DECALS.get(terrain, {}).items():
            if 0 <= roll < share and (name := f"decal.{decal}") in self._atlas:
                spot = x * TILE + 5 + noise(x, y, 4) % 7, y * TILE + 7 + noise(x, y, 5) % 7
                yield self._atlas[name].on(*spot, 0, noise(x, y, 6))
            roll -= share
