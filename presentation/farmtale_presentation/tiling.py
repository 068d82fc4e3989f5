"""Which sprites make up a level's ground, for the window and for `level export` alike.

A terrain with one frame fills its cells. One with 16 or 81 lies on the dual grid, where each tile
is centred on the meeting of four cells, and is drawn in the pack's order of terrains. No rule
reads any of this.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from farmtale_core import Pack
from farmtale_core.api.data import Tile
from farmtale_presentation.looks import Looks

TILE_PIXELS = 16
CORNERS = ((-1, -1), (0, -1), (-1, 0), (0, 0))
"""The cells round a tile's top left corner, in the order in which frames count them."""
WEIGHED_FRAMES = 81
DRIFT = 4
"""Decals come in drifts this many cells across: thick or thin, and of one variant."""


class Piece(NamedTuple):
    """Placed in pixels: a decal by its anchor, anything else by its top left."""

    sprite: str
    x: int
    y: int
    frame: int
    row: int
    is_decal: bool = False


def noise(x: int, y: int, salt: int = 0) -> int:
    """Sixteen well-mixed bits, the same on every visit, that owe nothing to the game's chance."""
    mixed = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) & 0xFFFF


class Tiling:
    def __init__(
        self, pack: Pack, level: str, looks: Looks, frames_of: Callable[[str], int]
    ) -> None:
        self._layout, self._looks = pack.layout(level), looks
        self._indoors = pack.levels[level].indoors
        used = Counter(name for row in self._layout.terrain for name in row)
        shown = {it for name in used for it in looks.down_from(name)}
        self.terrains = [name for name in pack.terrains if name in shown]
        frames = {name: frames_of(f"ground.{name}") for name in self.terrains}
        self.joined = {name: count for name, count in frames.items() if count > 1}
        """The terrains on the dual grid, each with its number of frames."""
        plain = [name for name, _ in used.most_common() if name not in self.joined]
        self._base = plain[0] if plain and self._indoors else looks.ground

    def terrain_at(self, x: int, y: int) -> str:
        """Beyond the edge, the edge's own terrain runs on."""
        layout = self._layout
        return layout.terrain[min(max(y, 0), layout.height - 1)][min(max(x, 0), layout.width - 1)]

    def pieces(self, tiles: list[Tile]) -> Iterator[Piece]:
        """In drawing order. They overhang only up and to the left, so draw blocks from there."""
        meetings, holds = tiles, self._layout.holds
        if self._indoors:
            meetings = [(x, y) for x, y in tiles if any(holds(x + a, y + b) for a, b in CORNERS)]
            tiles = [tile for tile in meetings if holds(*tile)]
        for x, y in tiles:
            yield _square(self._base, x, y)
        corners = {
            (x, y): [self.terrain_at(x + dx, y + dy) for dx, dy in CORNERS] for x, y in meetings
        }
        for name in self.joined:
            yield from self._joins(name, corners)
        for x, y in tiles:
            # The cell up and to the left is the last that all four of its dual tiles now cover.
            yield from self._cell(x - 1, y - 1)
        if self._indoors:
            for x, y in tiles:
                if x == self._layout.width - 1 or y == self._layout.height - 1:
                    yield from self._cell(x, y)

    def _joins(self, name: str, corners: dict[Tile, list[str]]) -> Iterator[Piece]:
        over = {it for it in self.terrains if name in self._looks.down_from(it)}
        radix = 3 if self.joined[name] == WEIGHED_FRAMES else 2
        for (x, y), around in corners.items():
            if over.isdisjoint(around):
                continue
            frame = 0
            for index, (terrain, (dx, dy)) in enumerate(zip(around, CORNERS, strict=True)):
                if terrain in over:
                    frame += (1 + noise(x + dx, y + dy, 1) % (radix - 1)) * radix**index
            left, top = (n * TILE_PIXELS - TILE_PIXELS // 2 for n in (x, y))
            yield Piece(f"ground.{name}", left, top, frame, noise(x, y, 2))

    def _cell(self, x: int, y: int) -> Iterator[Piece]:
        if self._indoors and not self._layout.holds(x, y):
            return
        terrain = self.terrain_at(x, y)
        if terrain != self._base and terrain not in self.joined:
            yield _square(terrain, x, y)
        drift = noise((x + y % 2) // DRIFT, (y + x % 2) // DRIFT, 6)
        roll = noise(x, y, 3) % (200, 130, 85, 55)[drift % 4]
        for decal, share in self._looks.of(terrain).decals.items():
            if 0 <= roll < share:
                left = x * TILE_PIXELS + 5 + noise(x, y, 4) % 5
                top = y * TILE_PIXELS + 7 + noise(x, y, 5) % 7
                row = drift // 4 + (noise(x, y, 6) % 4 == 0)
                yield Piece(f"decal.{decal}", left, top, 0, row, is_decal=True)
            roll -= share


def _square(terrain: str, x: int, y: int) -> Piece:
    return Piece(f"ground.{terrain}", x * TILE_PIXELS, y * TILE_PIXELS, 0, noise(x, y))
