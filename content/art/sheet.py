"""Packs named sprites into one picture and its index. The same entries give the same sheet."""

import importlib
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path

from art.entry import Entry, Point
from art.pixels import Sprite, placed, rgba

PACKS = Path(__file__).parent.parent / "farmtale_content" / "packs"
MAX_SIDE, USUAL_WIDTH = 2048, 512
GAP = 1  # keeps a neighbour from bleeding in when a sprite is scaled


def sheet_names() -> list[str]:
    """Those of the classic pack, and as `PACK.SHEET` those of any other."""
    folder = Path(__file__).parent / "sheets"
    modules = (path.relative_to(folder).with_suffix("") for path in folder.rglob("[!_]*.py"))
    return sorted(".".join(module.parts) for module in modules)


def files_of(sheet: str) -> tuple[Path, Path]:
    """Where its picture and its index belong."""
    owner, _, name = sheet.rpartition(".")
    folder = PACKS / (owner or "classic") / "art"
    return folder / f"{name}.png", folder / f"{name}.toml"


@cache
def draw(sheet: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = importlib.import_module(f"art.sheets.{sheet}").sprites()
    for name, entry in entries.items():
        if len({(len(row), frame.shape) for row in entry.rows for frame in row}) != 1:
            raise ValueError(f"{name}: frames differ in size, or rows in length")
    return entries


def shelve(sizes: Sequence[Point], width: int, gap: int) -> tuple[list[Point], Point]:
    """Where each box goes when laid left to right in rows, and the size of the whole."""
    spots, x, y, right, bottom = [], 0, 0, 0, 0
    for wide, tall in sizes:
        if x and x + wide > width:
            x, y = 0, bottom + gap
        spots.append((x, y))
        right, bottom = max(right, x + wide), max(bottom, y + tall)
        x += wide + gap
    return spots, (right, bottom)


def pack(entries: dict[str, Entry]) -> tuple[Sprite, str]:
    """The sheet's picture and the text of its index."""
    blocks = [entry.block() for entry in entries.values()]
    sizes = [(block.shape[1], block.shape[0]) for block in blocks]
    spots, size = shelve(sizes, max(USUAL_WIDTH, *(wide for wide, _ in sizes)), GAP)
    if max(size) > MAX_SIDE:
        raise ValueError(f"the sheet would be {size[0]}x{size[1]}; a side may be {MAX_SIDE}")
    picture = placed(*size, *((block, x, y) for block, (x, y) in zip(blocks, spots, strict=True)))
    lines = [index_line(*item, spot) for item, spot in zip(entries.items(), spots, strict=True)]
    return picture, stamped("\n".join(["[sprites]", *lines, ""]), rgba(picture).tobytes())


def stamped(index: str, pixels: bytes) -> str:
    """The index under a line by which a later build knows its own work from somebody's edits."""
    return f"# Built as {sha256(index.encode() + pixels).hexdigest()[:16]}\n{index}"


def index_line(name: str, entry: Entry, spot: Point) -> str:
    height, width = entry.rows[0][0].shape
    fields = [f"x = {spot[0]}", f"y = {spot[1]}", f"width = {width}", f"height = {height}"]
    if len(entry.rows[0]) > 1:
        fields.append(f"frames = {len(entry.rows[0])}")
    if len(entry.rows) > 1:
        fields.append(f"rows = {len(entry.rows)}")
    if entry.anchor:
        fields.append(f"anchor = {list(entry.anchor)}")
    if entry.shadow:
        fields.append(f"shadow = {entry.shadow}")
    if entry.frames_are:
        fields.append(f'frames_are = "{entry.frames_are}"')
    return f'"{name}" = {{ {", ".join(fields)} }}'
