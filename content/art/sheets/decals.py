"""Flowers, tufts and pebbles for the client to scatter on grass."""

from art.entry import Entry, standing
from art.grid import grids


def sprites() -> dict[str, Entry]:
    return {
        f"decal.{name}": standing([[sprite] for sprite in found], sink=0)
        for name, found in grids("decals").items()
    }
