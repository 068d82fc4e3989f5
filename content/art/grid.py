"""Reads the text grids in grids/, one file at a time, so a slip in one spoils no other.

`@name` starts a grid and `@name outline` adds an outline to it. Each character is a palette
key or `.` for clear. Frames stand side by side with a space between them.
"""

from functools import cache
from pathlib import Path

from art.palette import RGB
from art.pixels import Sprite, outlined, parse

FOLDER = Path(__file__).parent / "grids"


@cache
def grids(file: str) -> dict[str, list[Sprite]]:
    """The frames of every grid in grids/FILE.txt, by name."""
    found = {}
    for block in (FOLDER / f"{file}.txt").read_text(encoding="utf-8").split("@")[1:]:
        header, *lines = block.strip().splitlines()
        name, *flags = header.split()
        rows = [line.split() for line in lines]
        for number, row in enumerate(rows, 1):
            if list(map(len, row)) != list(map(len, rows[0])):
                raise ValueError(f"{file}/{name}: row {number} is not as wide as row 1")
        sprites = [parse(" ".join(frame)) for frame in zip(*rows, strict=True)]
        if not all(RGB[sprite[sprite > 0]].any(1).all() for sprite in sprites):
            raise ValueError(f"{file}/{name}: a character is not in the palette")
        found[name] = [outlined(sprite) if "outline" in flags else sprite for sprite in sprites]
    return found


def frames(path: str) -> list[Sprite]:
    """Copies of all frames of the grid "FILE/NAME"."""
    file, name = path.split("/")
    return [sprite.copy() for sprite in grids(file)[name]]


def grid(path: str) -> Sprite:
    """The first, or only, frame of the grid "FILE/NAME"."""
    return frames(path)[0]
