"""Turning a sprite to its season: swaps of colour, and blossom."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from art.entry import Entry
from art.pixels import Sprite, blit, grow, keyed, parse, recolour
from art.sheet import draw

Turn = Callable[[Sprite, int], Sprite]
"""Makes a frame anew, given its row."""
LEAF = "12345678"
SOURCES = (
    *("ground", "cobble", "decals", "effects", "trees"),
    *("coast", "buildings", "boats", "town", "post_road"),
)
# In these, every third row is evergreen.
MIXED_WOODS = (
    *("tree.small", "tree.medium", "tree.large", "border.tree", "border.bush"),
    *("prop.coast_tree", "prop.road_oak"),
)
BROADLEAVES = ("prop.apple_tree", "prop.road_birch", "prop.coast_shrub", "prop.town_shrub")
TURF = (
    *(f"ground.{name}" for name in ("grass", "lush", "sand", "path", "soil", "cobble")),
    *(f"decal.{name}" for name in ("tuft", "pebble", "clover", "mushroom", "meadow", "scuff")),
)
CHERRY, MAPLE = "pPXRYW", "pqwxyz"
"""The crowns of the two trees that are not drawn green."""


def props(names: str) -> list[str]:
    return [f"prop.{name}" for name in names.split()]


def original(name: str) -> Entry:
    return next(draw(sheet)[name] for sheet in SOURCES if name in draw(sheet))


def turned(season: str, names: Iterable[str], turn: Turn) -> dict[str, Entry]:
    found = {}
    for name in names:
        entry = original(name)
        rows = [[turn(frame, index) for frame in row] for index, row in enumerate(entry.rows)]
        found[f"{name}@{season}"] = replace(entry, rows=rows)
    return found


def swap(old: str, *new: str) -> Turn:
    """Rows take the new colours in turn."""
    return lambda sprite, row: recolour(sprite, old, new[row % len(new)])


def flowering(sprite: Sprite, row: int) -> Sprite:
    """Blossom dotted over the lit side of a crown."""
    rng, art = Random(row), sprite.copy()
    lit = keyed(sprite, "34578") & ~grow(grow(sprite == 0))
    flower = parse((".W. WYW .Y.", ".Y. YWR .R.")[row % 2])
    for top in range(0, art.shape[0], 5):
        for left in range(top % 2 * 3, art.shape[1], 6):
            x, y = left + rng.randrange(3), top + rng.randrange(3)
            if lit[y : y + 1, x : x + 1].any() and rng.random() < 0.7:
                blit(art, flower, x - 1, y - 1)
    return art
