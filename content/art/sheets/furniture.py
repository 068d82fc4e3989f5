"""Fences, chests and beds."""

from dataclasses import replace

from art.entry import Entry, standing
from art.grid import frames, grid
from art.pixels import Sprite, blank, blit

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
BED_SINK = 5  # A bed overhangs its tile at both ends, so that what stands behind it still shows.


def fence(neighbours: int) -> Sprite:
    """A post and half of each rail. The frame is one tile, so that halves meet exactly."""
    art = blank(16, 16)
    for side, x in ((WEST, 0), (EAST, 11)):
        if neighbours & side:
            for y in (5, 10):
                blit(art, grid("furniture/rail_across"), x, y)
    blit(art, grid("furniture/post"), 5, 2)
    if neighbours & NORTH:
        blit(art, grid("furniture/rail_down")[:2], 6, 0)
    if neighbours & SOUTH:
        blit(art, grid("furniture/rail_down"), 6, 8)
    return art


def sprites() -> dict[str, Entry]:
    return {
        "furniture.fence": Entry([[fence(sides) for sides in range(16)]], (8, 14), 4, "joins"),
        "furniture.chest": replace(
            standing([frames("furniture/chest")], 8), frames_are="shut_open"
        ),
        "furniture.bed_1": standing([frames("furniture/bed_1")], 9, BED_SINK),
        "furniture.bed_2": standing([frames("furniture/bed_2")], 9, BED_SINK),
    }
