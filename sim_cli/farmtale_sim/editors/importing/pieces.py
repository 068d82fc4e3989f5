"""A map's pictures, cut into the 16 px pieces that fall on each tile of a level."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from farmtale_core import BadInput
from farmtale_core.api.data import Tile
from farmtale_presentation.tiling import TILE_PIXELS as SIDE
from farmtale_sim.editors.drawing import UNTINTED, Box, Frame, Picture
from farmtale_sim.editors.files import MAX_CELLS
from farmtale_sim.editors.images import flip, read_image

MAX_PICTURE_SIDE = 4096
SQUARE = SIDE, SIDE
_CLEAR = bytes(4 * SIDE * SIDE)
PAINTING_WORK = 20
"""What making a piece costs, where laying one that is made costs 1."""


class Piece(NamedTuple):
    frames: tuple[bytes, ...]
    """The pixels of each."""
    milliseconds: tuple[int, ...] = ()
    """Empty if it is still."""
    flips: str = ""

    def images(self) -> list[Image.Image]:
        return [flip(Image.frombytes("RGBA", SQUARE, it), self.flips) for it in self.frames]

    @property
    def alpha_at_centre(self) -> int:
        return self.frames[0][(SIDE // 2 * SIDE + SIDE // 2) * 4 + 3]

    @property
    def hides_its_tile(self) -> bool:
        """Most of it, at least."""
        return 2 * self.frames[0][3::4].count(255) > SIDE * SIDE


Pieces = list[tuple[Tile, Piece]]


class Cutter:
    def __init__(self, holds: Callable[[Tile], bool]) -> None:
        self._holds, self._work = holds, 0
        self._images: dict[tuple[Path | None, str], Image.Image | None] = {}
        self._cuts: dict[tuple[object, ...], Pieces] = {}
        self._faults: dict[str, str] = {}
        """By image, why it is not drawn."""

    def notes(self) -> Iterator[str]:
        for fault in dict.fromkeys(self._faults.values()):
            names = [name for name, it in self._faults.items() if it == fault]
            yield f"drawn with the pack's art, as each of these {fault}: {', '.join(names)}"

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > 2 * MAX_CELLS:
            raise BadInput(f"pictures may cover {2 * MAX_CELLS:,} tiles between them")

    def is_clear(self, picture: Picture) -> bool:
        """False if it cannot be read, as nobody knows then."""
        parts = (self._part(it, picture.clear_colour) for it in picture.frames)
        return all(it and not it.getbbox() for it in parts)

    def cut(self, picture: Picture, place: Box) -> Pieces:
        left, top, width, height = (math.floor(n * SIDE + 0.5) for n in place)
        if (key := (picture, left % SIDE, top % SIDE, width, height)) not in self._cuts:
            self._cuts[key] = self._pieces(*key)
        self.spend(len(pieces := self._cuts[key]))
        placed = (((left // SIDE + x, top // SIDE + y), piece) for (x, y), piece in pieces)
        return [it for it in placed if self._holds(it[0])]

    def _pieces(self, picture: Picture, left: int, top: int, width: int, height: int) -> Pieces:
        size = (height, width) if "d" in picture.flips else (width, height)
        images = []
        for frame in picture.frames:
            if not (part := self._part(frame, picture.clear_colour)) or min(size) < 1:
                return []
            if max(size) > MAX_PICTURE_SIDE:
                raise BadInput(f"a picture may be drawn {MAX_PICTURE_SIDE // SIDE} tiles a side")
            self.spend(PAINTING_WORK * math.ceil(width / SIDE) * math.ceil(height / SIDE))
            how = Image.Resampling.BOX if part.width > size[0] else Image.Resampling.NEAREST
            images.append(_tinted(part.resize(size, how), picture))
        flips = picture.flips
        if size != SQUARE or left or top or picture.tilt:
            images, flips = [_tilted(flip(it, flips), picture.tilt) for it in images], ""
            left, top = (
                left - (images[0].width - width) // 2,
                top - (images[0].height - height) // 2,
            )
        times, found = tuple(it.milliseconds for it in picture.frames), []
        for y, x in product(_touched(top, images[0].height), _touched(left, images[0].width)):
            box = x * SIDE - left, y * SIDE - top, (x + 1) * SIDE - left, (y + 1) * SIDE - top
            crops = (it.crop(box) for it in images)
            frames = tuple(it.tobytes() if it.getbbox() else _CLEAR for it in crops)
            if len(set(frames)) > 1:
                found.append(((x, y), Piece(frames, times, flips)))
            elif frames[0] != _CLEAR:
                found.append(((x, y), Piece(frames[:1], (), flips)))
        return found

    def _part(self, frame: Frame, clear_colour: str) -> Image.Image | None:
        name = frame.file.name if frame.file else "an image"
        if (key := (frame.file, clear_colour)) not in self._images:
            try:
                self._images[key] = _without(read_image(frame.file), clear_colour)
            except BadInput as error:
                self._images[key], self._faults[name] = None, str(error)
        if not (image := self._images[key]):
            return None
        x, y, width, height = map(round, frame.part or (0, 0, *image.size))
        box = max(x, 0), max(y, 0), min(x + width, image.width), min(y + height, image.height)
        if box[0] >= box[2] or box[1] >= box[3]:
            self._faults[name] = "is too small for some of the tiles that the map takes from it"
            return None
        return image.crop(box)


def _touched(start: int, length: int) -> range:
    return range(start // SIDE, -(-(start + length) // SIDE))


def _tilted(image: Image.Image, tilt: float) -> Image.Image:
    """It grows by as much on each side, so its centre stays where it was."""
    if not tilt:
        return image
    across, down = (math.ceil((math.hypot(*image.size) - side) / 2) for side in image.size)
    roomy = image.crop((-across, -down, image.width + across, image.height + down))
    return roomy.rotate(-math.degrees(tilt), Image.Resampling.NEAREST)


def _tinted(image: Image.Image, picture: Picture) -> Image.Image:
    if picture.tint == UNTINTED:
        return image
    if picture.tints_over_white:
        alpha = image.getchannel("A")
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        image.putalpha(alpha)
    return image.point([round(min(255, max(0, n * by))) for by in picture.tint for n in range(256)])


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
