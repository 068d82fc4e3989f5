"""Every sprite of a pack in one picture, with spare room below for lettering."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache
from io import BytesIO
from math import isqrt
from pathlib import Path

import attrs
from PIL import Image, ImageDraw

from farmtale_client.paint.colours import PLAIN, Colour
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.variants import matched, pack_of
from farmtale_core import BadInput
from farmtale_core.storage.assets import Cut, SpriteSource
from farmtale_core.storage.files import reporting
from farmtale_core.storage.looks import read_looks

LEAST_WIDTH, SPARE_HEIGHT = 2048, 1024


@attrs.frozen
class Sprite:
    u: int
    v: int
    width: int
    height: int
    frames: int = 1
    rows: int = 1
    anchor: tuple[int, ...] = (0, 0)
    shadow: int = 0

    def at(self, x: float, y: float, frame: int = 0, row: int = 0, tint: Colour = PLAIN) -> Quad:
        """By its top left. Frames and rows wrap round, so a sheet may have fewer than are asked."""
        width, height = self.width, self.height
        u, v = self.u + frame % self.frames * width, self.v + row % self.rows * height
        return (x, y, width, height, u, v, width, height, *tint)

    def on(self, x: float, y: float, frame: int = 0, row: int = 0, tint: Colour = PLAIN) -> Quad:
        """By its anchor."""
        return self.at(x - self.anchor[0], y - self.anchor[1], frame, row, tint)


class Shelves:
    """Hands out room left to right, in rows."""

    def __init__(self, width: int, top: int) -> None:
        self._width, self._x, self._y, self.bottom = width, 0, top, top

    def place(self, width: int, height: int) -> tuple[int, int]:
        if self._x + width > self._width:
            self._x, self._y = 0, self.bottom
        spot = self._x, self._y
        self._x += width + 1
        self.bottom = max(self.bottom, self._y + height + 1)
        return spot


class Atlas:
    def __init__(self, sources: Mapping[str, SpriteSource]) -> None:
        self._packs = list(dict.fromkeys(map(pack_of, sources.values())))
        self.looks = read_looks(self._packs, sources)
        sources = matched(sources, self._packs)
        paths = sorted({source.image for source in sources.values()})
        files = tuple((path, _bytes_of(path)) for path in paths)
        self._sprites, picture, self.spare_top = _packed(tuple(sources.items()), files)
        self.picture = picture.copy()
        self.patches: list[tuple[int, int, Image.Image]] = []
        """Drawn in the spare room since the texture was last brought up to date."""

    def __contains__(self, name: str) -> bool:
        return name in self._sprites

    def __getitem__(self, name: str) -> Sprite:
        return self._sprites.get(name) or self._sprites["placeholder"]

    def include_looks(self, folders: Sequence[Path]) -> None:
        """Of packs that have no sheet of their own, and so were not met while reading them."""
        if any(folder not in self._packs for folder in folders):
            self._packs = [*(it for it in self._packs if it not in folders), *folders]
            self.looks = read_looks(self._packs, self._sprites)

    def dressed(self, when: str) -> "Atlas":
        """The same picture, with `NAME@when` in place of each NAME that has one."""
        dressed, suffix = copy(self), f"@{when}"
        dressed._sprites = self._sprites | {
            name.removesuffix(suffix): sprite
            for name, sprite in self._sprites.items()
            if name.endswith(suffix)
        }
        return dressed

    def first(self, *names: str) -> Sprite:
        """The first of these that the pack has."""
        return self[next((name for name in names if name in self), "placeholder")]


@lru_cache(maxsize=1)
def _packed(
    sources: tuple[tuple[str, SpriteSource], ...], files: tuple[tuple[Path, bytes], ...]
) -> tuple[dict[str, Sprite], Image.Image, int]:
    """Kept, since reloading a pack or changing to another seldom changes the art."""
    sheets = {path: _read(path, data) for path, data in files}
    blocks = _own_blocks()
    for name, (path, cut) in sources:
        box = cut.x, cut.y, cut.x + cut.width * cut.frames, cut.y + cut.height * cut.rows
        if box[2] > sheets[path].width or box[3] > sheets[path].height:
            error = BadInput(f"reaches beyond the edge of {path.name}").under("sprites", name)
            raise error.at(path.with_suffix(".toml"))
        blocks[name] = sheets[path].crop(box), cut
    # Near to a square, since a graphics card limits each side.
    area = sum(block.width * block.height for block, _ in blocks.values())
    width = max(LEAST_WIDTH, isqrt(area), *(block.width for block, _ in blocks.values()))
    shelves = Shelves(width, 0)
    sprites: dict[str, Sprite] = {}
    for name, (block, cut) in sorted(blocks.items(), key=lambda it: -it[1][0].height):
        u, v = shelves.place(*block.size)
        sprites[name] = Sprite(
            u, v, cut.width, cut.height, cut.frames, cut.rows, cut.foot, cut.shadow
        )
    spare_top = shelves.bottom
    picture = Image.new("RGBA", (width, spare_top + SPARE_HEIGHT))
    for name, sprite in sprites.items():
        picture.paste(blocks[name][0], (sprite.u, sprite.v))
    return sprites, picture, spare_top


def _bytes_of(path: Path) -> bytes:
    with reporting(path):
        return path.read_bytes()


def _read(path: Path, data: bytes) -> Image.Image:
    try:
        with Image.open(BytesIO(data), formats=["PNG"]) as image:
            return image.convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise BadInput("cannot be read as a PNG picture").at(path) from None


def _own_blocks() -> dict[str, tuple[Image.Image, Cut]]:
    placeholder = Image.new("RGBA", (16, 16), "#7956ab")
    for box in ((0, 0, 8, 8), (8, 8, 16, 16)):
        placeholder.paste("#f79bb0", box)
    disc = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(disc).ellipse((0, 0, 63, 63), "white")
    return {
        "placeholder": (placeholder, Cut(0, 0, 16, 16, anchor=(8, 14))),
        "solid": (Image.new("RGBA", (1, 1), "white"), Cut(0, 0, 1, 1)),
        "disc": (disc, Cut(0, 0, 64, 64)),
    }
