"""Crops in four frames."""

from art.grid import grids
from art.sheet import Entry, standing


def sprites() -> dict[str, Entry]:
    return {f"crop.{name}": standing([found], 4) for name, found in grids("crops").items()}
