"""What the farm's sheets share."""

from dataclasses import replace

from art.entry import Entry, still
from art.grid import grid
from art.pixels import Sprite, centred
from art.snow import HEADROOM, capped


def icon(sprite: Sprite) -> Entry:
    return still(centred(sprite, 16, 16))


def icons(file: str, names: str) -> dict[str, Entry]:
    """Of the items that have a grid called `NAME_icon`."""
    return {f"item.{name}": icon(grid(f"{file}/{name}_icon")) for name in names.split()}


def snowed_on(entry: Entry) -> Entry:
    x, y = entry.anchor or (0, 0)
    rows = [[capped(frame) for frame in row] for row in entry.rows]
    return replace(entry, rows=rows, anchor=(x, y + HEADROOM))
