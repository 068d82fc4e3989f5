"""A map's own pictures, cut into 16 px frames and laid out as a level's art layers."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from pathlib import Path

from PIL import Image, ImageChops

from farmtale_core import BadInput
from farmtale_core.api.data import Tile
from farmtale_core.api.packs import ArtLayer
from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_sim.editors.drawing import UNTINTED, Box, Picture, Tint
from farmtale_sim.editors.files import MAX_CELLS
from farmtale_sim.editors.images import flip, read_image

SHEET_COLUMNS, SHEET_ROWS = 64, 64
MAX_SHEETS = 8
MAX_PICTURE_SIDE = 4096
_SQUARE = SIDE, SIDE
Piece = tuple[bytes, str]
"""The pixels of a frame, and its flips."""
Canvas = dict[Tile, Piece]


class Art:
    def __init__(self, level: str, holds: Callable[[Tile], bool]) -> None:
        self._level, self._holds, self._work = level, holds, 0
        self._images: dict[tuple[Path | None, str], Image.Image | None] = {}
        self._cuts: dict[tuple[object, ...], list[tuple[int, int, Piece]]] = {}
        self._frames: dict[bytes, int] = {}
        self._canvases: list[tuple[str, bool, Canvas]] = []
        self._faults: dict[str, str] = {}
        """By image, why it is not drawn."""

    def new_layer(self, name: str) -> dict[bool, Canvas]:
        """Over those so far: a canvas below people and, under True, one above them."""
        canvases: dict[bool, Canvas] = {False: {}, True: {}}
        self._canvases += [(name, above, canvas) for above, canvas in canvases.items()]
        return canvases

    @property
    def drawn(self) -> set[Tile]:
        return {tile for _, _, canvas in self._canvases for tile in canvas}

    def notes(self) -> Iterator[str]:
        for fault in dict.fromkeys(self._faults.values()):
            names = [name for name, it in self._faults.items() if it == fault]
            yield f"drawn with the pack's art, as each of these {fault}: {', '.join(names)}"

    def cut(self, picture: Picture, place: Box, flips: str) -> list[tuple[Tile, Piece]]:
        """A picture as the pieces of it that fall on each tile of the level."""
        x, y, width, height = (round(n * SIDE) for n in place)
        look = picture.file, picture.part, picture.clear_colour, picture.tint
        key = look, x % SIDE, y % SIDE, width, height, flips
        if key not in self._cuts:
            image = self._scaled(picture, (height, width) if "d" in flips else (width, height))
            self._cuts[key] = _pieces(image, x % SIDE, y % SIDE, flips) if image else []
            self._work += 20 * len(self._cuts[key])
        self._work += len(self._cuts[key])
        if self._work > 2 * MAX_CELLS:
            raise BadInput(f"pictures may cover {2 * MAX_CELLS:,} tiles between them")
        placed = (((x // SIDE + dx, y // SIDE + dy), piece) for dx, dy, piece in self._cuts[key])
        return [it for it in placed if self._holds(it[0])]

    def put(self, canvas: Canvas, pieces: Iterable[tuple[Tile, Piece]]) -> None:
        for tile, piece in pieces:
            if below := canvas.get(tile):
                both = (flip(Image.frombytes("RGBA", _SQUARE, a), b) for a, b in (below, piece))
                canvas[tile] = Image.alpha_composite(*both).tobytes(), ""
                self._work += 20
            else:
                canvas[tile] = piece

    def _scaled(self, picture: Picture, size: tuple[int, int]) -> Image.Image | None:
        if (key := (picture.file, picture.clear_colour)) not in self._images:
            try:
                self._images[key] = _without(read_image(picture.file), picture.clear_colour)
            except BadInput as error:
                self._images[key] = None
                self._faults[picture.file.name if picture.file else "an image"] = str(error)
        if not (image := self._images[key]):
            return None
        x, y, width, height = map(round, picture.part or (0, 0, *image.size))
        part = max(x, 0), max(y, 0), min(x + width, image.width), min(y + height, image.height)
        if part[0] >= part[2] or part[1] >= part[3] or min(size) < 1:
            return None
        if max(size) > MAX_PICTURE_SIDE:
            raise BadInput(f"a picture may be drawn {MAX_PICTURE_SIDE // SIDE} tiles a side")
        how = Image.Resampling.BOX if width > size[0] else Image.Resampling.NEAREST
        return _tinted(image.crop(part).resize(size, how), picture.tint)

    def layers(self, columns: range, rows: range) -> tuple[ArtLayer, ...]:
        found = []
        used = (it for it in self._canvases if it[2])
        for name, above, canvas in sorted(used, key=lambda it: it[1]):
            sheets: dict[int, int] = {}
            lines = (
                " ".join(self._word(canvas.get((x, y)), sheets) for x in columns) for y in rows
            )
            cells = "".join(f"{line}\n" for line in lines)
            found.append(ArtLayer(cells, tuple(map(self._sprite, sheets)), name, above))
        return tuple(found)

    def _word(self, piece: Piece | None, sheets: dict[int, int]) -> str:
        if not piece:
            return "."
        number = self._frames.setdefault(piece[0], len(self._frames))
        sheet, frame = divmod(number, SHEET_COLUMNS * SHEET_ROWS)
        if sheet >= MAX_SHEETS:
            raise BadInput(f"a level's art may have {number:,} different tiles")
        flips = "".join(letter for letter in "hvd" if letter in piece[1])
        return f"{sheets.setdefault(sheet, len(sheets))}:{frame}{flips}"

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
                image.paste(Image.frombytes("RGBA", _SQUARE, pixels), (column * SIDE, row * SIDE))
        return found


def turned(place: Box, flips: str) -> Box:
    """A tile's picture stays centred where it was when its cell is transposed."""
    if "d" not in flips:
        return place
    left, top, width, height = place
    return left + (width - height) / 2, top + (height - width) / 2, height, width


def alpha_at_centre(piece: Piece) -> int:
    return piece[0][(SIDE // 2 * SIDE + SIDE // 2) * 4 + 3]


def _pieces(image: Image.Image, x: int, y: int, flips: str) -> list[tuple[int, int, Piece]]:
    if image.size != _SQUARE or x or y:
        image, flips = flip(image, flips), ""
    found = []
    for dy, dx in product(
        range(-(-(y + image.height) // SIDE)), range(-(-(x + image.width) // SIDE))
    ):
        left, top = dx * SIDE - x, dy * SIDE - y
        if (piece := image.crop((left, top, left + SIDE, top + SIDE))).getbbox():
            found.append((dx, dy, (piece.tobytes(), flips)))
    return found


def _tinted(image: Image.Image, tint: Tint) -> Image.Image:
    if tint == UNTINTED:
        return image
    return image.point([round(min(255, max(0, n * by))) for by in tint for n in range(256)])


def _without(image: Image.Image, colour: str) -> Image.Image:
    """Tiled can name one colour of an image as clear."""
    if colour:
        try:
            clear = Image.new("RGB", image.size, f"#{colour[-6:]}")
        except ValueError:
            raise BadInput(f"has {colour[:20]!r} as its clear colour") from None
        red, green, blue = ImageChops.difference(image.convert("RGB"), clear).split()
        differs = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(
            lambda n: n and 255
        )
        image.putalpha(ImageChops.darker(image.getchannel("A"), differs))
    return image
