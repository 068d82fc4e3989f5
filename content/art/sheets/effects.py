"""Particles, a few pixels each, anchored at their centres."""

from art.entry import Entry, variants
from art.grid import grids


def particles(file: str) -> dict[str, Entry]:
    return {
        f"fx.{name}": variants(found, (found[0].shape[1] // 2, found[0].shape[0] // 2))
        for name, found in grids(file).items()
    }


def sprites() -> dict[str, Entry]:
    return particles("effects")
