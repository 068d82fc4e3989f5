"""The pieces of a map's pictures, piled in the editor's order and written as a level's art.

The game draws some art below people and the rest above them. However the pieces are shared between
the two, an empty level looks as if each had been laid on the last.
"""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple

from PIL import Image

from farmtale_core import BadInput
from farmtale_core.api.data import Tile
from farmtale_core.api.packs import ArtAnimation, ArtLayer
from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_sim.editors.drawing import Rank
from farmtale_sim.editors.files import MAX_LAYERS
from farmtale_sim.editors.importing.pieces import PAINTING_WORK, SQUARE, Piece, Pieces

SHEET_COLUMNS, SHEET_ROWS = 64, 64
MAX_SHEETS = 8
Canvas = dict[Tile, Piece]


class Source(NamedTuple):
    """The layer that a picture comes from."""

    name: str
    number: int = 0
    """Tells apart those of one name."""


class Stroke(NamedTuple):
    rank: Rank
    source: Source
    above: bool
    pieces: Pieces


class _Pile:
    """A canvas for each source, and more where tiles that move lie on or under others."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend
        self.canvases: list[tuple[str, Canvas]] = []
        self.tops: dict[Tile, int] = {}
        """The highest canvas with a piece on each tile."""
        self._own: dict[Source, int] = {}

    def put(self, source: Source, tile: Tile, piece: Piece) -> None:
        if source not in self._own:
            self._own[source] = self._add(source)
        index = max(self._own[source], self.tops.get(tile, 0))
        if below := self.canvases[index][1].get(tile):
            if below.milliseconds or piece.milliseconds:
                index = index + 1 if index + 1 < len(self.canvases) else self._add(source)
            else:
                self._spend(PAINTING_WORK)
                piece = Piece((Image.alpha_composite(*below.images(), *piece.images()).tobytes(),))
        self.canvases[index][1][tile], self.tops[tile] = piece, index

    def paint_over(self, tile: Tile, piece: Piece) -> bool:
        """Only where the pile has paint already. False, and nothing is done, if both move."""
        held = [canvas for _, canvas in self.canvases if tile in canvas]
        if piece.milliseconds and any(it[tile].milliseconds for it in held):
            return False
        for canvas in held:
            below = canvas[tile]
            frames = [_atop(a, b).tobytes() for a in below.images() for b in piece.images()]
            self._spend(PAINTING_WORK * len(frames))
            canvas[tile] = Piece(tuple(frames), below.milliseconds or piece.milliseconds)
        return True

    def _add(self, source: Source) -> int:
        if len(self.canvases) >= 2 * MAX_LAYERS:
            raise BadInput(f"layers and pictures that move may lie {2 * MAX_LAYERS} deep")
        self.canvases.append((source.name, {}))
        return len(self.canvases) - 1


def _atop(below: Image.Image, over: Image.Image) -> Image.Image:
    mixed = Image.alpha_composite(below.convert("RGB").convert("RGBA"), over)
    mixed.putalpha(below.getchannel("A"))
    return mixed


class Art:
    def __init__(self, level: str, strokes: list[Stroke], spend: Callable[[int], None]) -> None:
        self._level = level
        self._frames: dict[bytes, int] = {}
        self._low, self._high = low, high = _Pile(spend), _Pile(spend)
        for _, source, above, pieces in sorted(strokes, key=attrgetter("rank")):
            for tile, piece in pieces:
                # What the editor draws later must also show over the art that is above people.
                lifted = above or (tile in high.tops and not high.paint_over(tile, piece))
                (high if lifted else low).put(source, tile, piece)

    def is_drawn(self, tile: Tile) -> bool:
        return tile in self._low.tops or tile in self._high.tops

    def layers(self, columns: range, rows: range) -> Iterator[ArtLayer]:
        for pile in (self._low, self._high):
            for name, canvas in pile.canvases:
                if canvas:
                    grid = [[canvas.get((x, y)) for x in columns] for y in rows]
                    yield self._layer(grid, name, above=pile is self._high)

    def _layer(self, grid: list[list[Piece | None]], name: str, above: bool) -> ArtLayer:
        sheets: dict[int, int] = {}
        animations: dict[ArtAnimation, int] = {}
        words: dict[Piece | None, str] = {None: "."}
        for piece in filter(None, dict.fromkeys(it for row in grid for it in row)):
            word = " ".join(self._tile(it, sheets) for it in piece.frames)
            if piece.milliseconds:
                animation = ArtAnimation(word, piece.milliseconds)
                word = f"@{animations.setdefault(animation, len(animations))}"
            words[piece] = word + "".join(letter for letter in "hvd" if letter in piece.flips)
        cells = "".join(" ".join(words[it] for it in row) + "\n" for row in grid)
        return ArtLayer(cells, tuple(map(self._sprite, sheets)), name, above, tuple(animations))

    def _tile(self, pixels: bytes, sheets: dict[int, int]) -> str:
        number = self._frames.setdefault(pixels, len(self._frames))
        sheet, frame = divmod(number, SHEET_COLUMNS * SHEET_ROWS)
        if sheet >= MAX_SHEETS:
            raise BadInput(f"a level's art may have {number:,} different tiles")
        return f"{sheets.setdefault(sheet, len(sheets))}:{frame}"

    def _sprite(self, sheet: int) -> str:
        return f"tiles.{self._level}.{sheet}"

    def sheets(self) -> dict[str, Image.Image]:
        """By sprite, the frames that `layers` used."""
        frames, each, found = list(self._frames), SHEET_COLUMNS * SHEET_ROWS, {}
        for start in range(0, len(frames), each):
            own = frames[start : start + each]
            size = min(len(own), SHEET_COLUMNS) * SIDE, -(-len(own) // SHEET_COLUMNS) * SIDE
            image = found[self._sprite(start // each)] = Image.new("RGBA", size)
            for number, pixels in enumerate(own):
                row, column = divmod(number, SHEET_COLUMNS)
                image.paste(Image.frombytes("RGBA", SQUARE, pixels), (column * SIDE, row * SIDE))
        return found
