"""Enlarged, labelled contact sheets, on grass because a sprite judged on nothing misleads."""

import numpy as np
from PIL import Image, ImageDraw

from art.entry import Entry
from art.pixels import Sprite, blank, blit, rgba
from art.sheet import shelve

SCALE, WIDTH, LABEL_HEIGHT, GAP = 4, 440, 4, 3


def spread(entry: Entry) -> Sprite:
    """All frames of an entry in reading order, a pixel apart."""
    cells = [frame for row in entry.rows for frame in row]
    spots, size = shelve([(cell.shape[1], cell.shape[0]) for cell in cells], WIDTH, 1)
    art = blank(*size)
    for cell, spot in zip(cells, spots, strict=True):
        blit(art, cell, *spot)
    return art


def enlarged(art: Sprite, scale: int = SCALE) -> Image.Image:
    return Image.fromarray(rgba(np.repeat(np.repeat(art, scale, 0), scale, 1)))


def contact_sheet(entries: dict[str, Entry]) -> Image.Image:
    blocks = {name: spread(entry) for name, entry in entries.items()}
    sizes = [
        (max(block.shape[1], len(name) * 5 // SCALE), block.shape[0] + LABEL_HEIGHT)
        for name, block in blocks.items()
    ]
    spots, (width, height) = shelve(sizes, WIDTH, GAP)
    art = blank(width + 2 * GAP, height + 2 * GAP, "6")
    for block, (x, y) in zip(blocks.values(), spots, strict=True):
        blit(art, block, x + GAP, y + GAP + LABEL_HEIGHT)
    image = enlarged(art)
    pen = ImageDraw.Draw(image)
    for name, (x, y) in zip(blocks, spots, strict=True):
        pen.text(((x + GAP) * SCALE, (y + GAP) * SCALE), name, fill="#2b1d38")
    return image
