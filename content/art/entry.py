"""A named sprite's frames, variants and anchor, and short ways to make one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from art.pixels import Sprite, placed

Point = tuple[int, int]


@dataclass(frozen=True)
class Entry:
    """One named sprite: rows are variants, and each row holds the frames."""

    rows: Sequence[Sequence[Sprite]]
    anchor: Point | None = None
    shadow: int = 0
    frames_are: str = ""
    """For furniture whose frames are no loop: "shut_open" or "joins"."""

    def block(self) -> Sprite:
        return np.block([list(row) for row in self.rows])


def still(sprite: Sprite, anchor: Point | None = None, shadow: int = 0) -> Entry:
    return Entry([[sprite]], anchor, shadow)


def strip(frames: Sequence[Sprite], anchor: Point | None = None, shadow: int = 0) -> Entry:
    return Entry([frames], anchor, shadow)


def variants(sprites: Sequence[Sprite], anchor: Point | None = None, shadow: int = 0) -> Entry:
    return Entry([[sprite] for sprite in sprites], anchor, shadow)


def standing(rows: Sequence[Sequence[Sprite]], shadow: int = 0, sink: int = 1) -> Entry:
    """Sprites of any sizes, lined up by their bottom centres, `sink` px below the anchor."""
    height = max(sprite.shape[0] for row in rows for sprite in row)
    width = max(sprite.shape[1] for row in rows for sprite in row)
    lined_up = [
        [placed(width, height, (s, (width - s.shape[1]) // 2, height - s.shape[0])) for s in row]
        for row in rows
    ]
    return Entry(lined_up, (width // 2, height - 1 - sink), shadow)


def moving(frames: Iterable[Sprite], shadow: int = 0) -> Entry:
    return standing([list(frames)], shadow)


def varied(sprites: Iterable[Sprite], shadow: int = 0) -> Entry:
    return standing([[sprite] for sprite in sprites], shadow)


def single(sprite: Sprite, shadow: int = 0) -> Entry:
    return standing([[sprite]], shadow)


def hanging(sprite: Sprite, above: int) -> Entry:
    """Runs south from `above` px north of the last row of its footprint."""
    return still(sprite, (sprite.shape[1] // 2, above + 14))
