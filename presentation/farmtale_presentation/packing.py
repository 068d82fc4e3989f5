"""Fitting a pack's sprites into one picture, with spare room below for lettering.

`lay_out` holds the pack to every limit from sizes alone, before any memory is spent.
"""

from collections.abc import Mapping
from math import isqrt
from pathlib import Path
from typing import NamedTuple

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Problem, noting
from farmtale_core.storage.packs import files_in
from farmtale_core.storage.toml import locating
from farmtale_presentation.assets import Cut, SpriteSource
from farmtale_presentation.png import sheet_size

LEAST_WIDTH, SPARE_HEIGHT = 2048, 1024
MAX_SIDE = 8192
"""What a modest graphics card takes."""
Corner = tuple[int, int]
OWN_SPRITES = {
    "placeholder": Cut(0, 0, 16, 16, anchor=(8, 14)),
    "solid": Cut(0, 0, 1, 1),
    "disc": Cut(0, 0, 64, 64),
}
"""The client draws these itself."""


class Block(NamedTuple):
    """A rectangle of a sheet. Sprites that are cut alike, as aliases are, share one."""

    sheet: Path | str
    """A file, or the name of one of the game's own sprites."""
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def of(cls, sheet: Path | str, cut: Cut) -> "Block":
        return cls(sheet, cut.x, cut.y, cut.width * cut.frames, cut.height * cut.rows)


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


@attrs.frozen
class Packing:
    sprites: dict[str, tuple[Corner, Cut]]
    blocks: dict[Block, Corner]
    width: int
    spare_top: int

    @property
    def sheets(self) -> list[Path]:
        return sorted({it.sheet for it in self.blocks if isinstance(it.sheet, Path)})


def lay_out(sources: Mapping[str, SpriteSource]) -> Packing:
    _check_cuts(sources)
    cuts = {name: (Block.of(name, cut), cut) for name, cut in OWN_SPRITES.items()}
    cuts |= {name: (Block.of(sheet, cut), cut) for name, (sheet, cut) in sources.items()}
    blocks = sorted(dict.fromkeys(block for block, _ in cuts.values()), key=lambda it: -it.height)
    # Near to a square, since a graphics card limits each side.
    square = isqrt(sum(it.width * it.height for it in blocks))
    for width in (min(max(LEAST_WIDTH, square), MAX_SIDE), MAX_SIDE):
        shelves = Shelves(width, 0)
        corners = {it: shelves.place(it.width, it.height) for it in blocks}
        if shelves.bottom + SPARE_HEIGHT <= MAX_SIDE:
            sprites = {name: (corners[block], cut) for name, (block, cut) in cuts.items()}
            return Packing(sprites, corners, width, shelves.bottom)
    room = f"{MAX_SIDE:,}×{MAX_SIDE - SPARE_HEIGHT:,}"
    largest = max(blocks, key=lambda it: it.width * it.height)
    cause = f"all sprites together must fit in {room} pixels; the largest is in this sheet"
    raise BadInput(cause).at(largest.sheet)


def _check_cuts(sources: Mapping[str, SpriteSource]) -> None:
    """Raises the first fault of each sheet."""
    by_sheet: dict[Path, dict[str, Block]] = {}
    for name, (sheet, cut) in sources.items():
        by_sheet.setdefault(sheet, {})[name] = Block.of(sheet, cut)
    problems: list[Problem] = []
    for sheet, blocks in by_sheet.items():
        with noting(problems):
            width, height = sheet_size(sheet)
            for name, it in blocks.items():
                if it.x + it.width > width or it.y + it.height > height:
                    cause = f"reaches beyond the edge of {sheet.name}, which is {width}×{height}"
                    with locating(_index_of(sheet)):
                        raise BadInput(cause).under("sprites", name)
    if problems:
        raise BadInput(*problems)


def _index_of(sheet: Path) -> Path:
    indexes = files_in(sheet.parent.parent, "art/*.toml")
    return next(index for index in indexes if index.stem == sheet.stem)
