"""Every sprite of a pack in one picture, with spare room below for lettering."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache
from hashlib import file_digest
from pathlib import Path

import attrs
import numpy as np

from farmtale_client.backend.parts import Picture
from farmtale_client.paint.colours import PLAIN, Colour
from farmtale_client.paint.frame import Quad
from farmtale_client.paint.pictures import blank, paste, read_picture
from farmtale_core.storage.files import reporting
from farmtale_presentation.assets import FrameUse, SpriteSource
from farmtale_presentation.looks import read_looks
from farmtale_presentation.packing import OWN_SPRITES, SPARE_HEIGHT, Block, Packing, lay_out
from farmtale_presentation.variants import matched, packs_of


@attrs.frozen(cache_hash=True)
class Sprite:
    u: int
    v: int
    width: int
    height: int
    frames: int = 1
    rows: int = 1
    anchor: tuple[int, ...] = (0, 0)
    shadow: int = 0
    frame_use: FrameUse = FrameUse.LOOP

    def at(self, x: float, y: float, frame: int = 0, row: int = 0, tint: Colour = PLAIN) -> Quad:
        """By its top left. Frames and rows wrap round, so a sheet may have fewer than are asked."""
        width, height = self.width, self.height
        u, v = self.u + frame % self.frames * width, self.v + row % self.rows * height
        return (x, y, width, height, u, v, width, height, *tint)

    def on(self, x: float, y: float, frame: int = 0, row: int = 0, tint: Colour = PLAIN) -> Quad:
        """By its anchor."""
        return self.at(x - self.anchor[0], y - self.anchor[1], frame, row, tint)


class Atlas:
    def __init__(self, sources: Mapping[str, SpriteSource]) -> None:
        self._packs = packs_of(sources)
        self._written = frozenset(sources)
        self.looks = read_looks(self._packs, self._written)
        sources = matched(sources, self._packs)
        digests = tuple(map(_digest, sorted({source.image for source in sources.values()})))
        self._sprites, picture, self.spare_top = _packed(tuple(sources.items()), digests)
        self.picture = picture.copy()
        self.patches: list[tuple[int, int, Picture]] = []
        """Drawn in the spare room since the texture was last brought up to date."""

    def __contains__(self, name: str) -> bool:
        return name in self._sprites

    def __getitem__(self, name: str) -> Sprite:
        return self._sprites.get(name) or self._sprites["placeholder"]

    def include_looks(self, folders: Sequence[Path]) -> None:
        """Of packs that have no sheet of their own, and so were not met while reading them."""
        if any(folder not in self._packs for folder in folders):
            self._packs = [*(it for it in self._packs if it not in folders), *folders]
            self.looks = read_looks(self._packs, self._written)

    def with_variant(self, when: str) -> "Atlas":
        """The same picture, with `NAME@when` in place of each NAME that has one."""
        atlas, suffix = copy(self), f"@{when}"
        atlas._sprites = self._sprites | {
            name.removesuffix(suffix): sprite
            for name, sprite in self._sprites.items()
            if name.endswith(suffix)
        }
        return atlas

    def first(self, *names: str) -> Sprite:
        """The first of these that the pack has."""
        return self[next((name for name in names if name in self), "placeholder")]


@lru_cache(maxsize=1)
def _packed(
    sources: tuple[tuple[str, SpriteSource], ...], digests: tuple[bytes, ...]
) -> tuple[dict[str, Sprite], Picture, int]:
    """Kept until a sheet's digest changes, since reloading a pack seldom changes the art."""
    packing = lay_out(dict(sources))
    sprites = {
        name: Sprite(
            *corner, it.width, it.height, it.frames, it.rows, it.foot, it.shadow, it.frame_use
        )
        for name, (corner, it) in packing.sprites.items()
    }
    return sprites, _picture_of(packing), packing.spare_top


def _picture_of(packing: Packing) -> Picture:
    """Only one sheet is held at a time."""
    picture = blank(packing.width, packing.spare_top + SPARE_HEIGHT)
    by_sheet: dict[Path | str, list[Block]] = {}
    for block in packing.blocks:
        by_sheet.setdefault(block.sheet, []).append(block)
    for name, blocks in by_sheet.items():
        sheet = read_picture(name) if isinstance(name, Path) else _own_sprite(name)
        for it in blocks:
            patch = sheet[it.y : it.y + it.height, it.x : it.x + it.width]
            paste(picture, patch, *packing.blocks[it])
    return picture


def _own_sprite(name: str) -> Picture:
    side = OWN_SPRITES[name].width
    picture = np.full((side, side, 4), 255, np.uint8)
    down, across = np.indices((side, side)) + 0.5 - side / 2
    if name == "placeholder":
        picture[:] = 0x79, 0x56, 0xAB, 255
        picture[down * across > 0] = 0xF7, 0x9B, 0xB0, 255
    elif name == "disc":
        picture[np.hypot(down, across) > side / 2] = 0
    return picture


def _digest(path: Path) -> bytes:
    with reporting(path), path.open("rb") as file:
        return file_digest(file, "sha256").digest()
