"""Short ways to make a prop's entry."""

from collections.abc import Iterable

from art.pixels import Sprite
from art.sheet import Entry, standing, still


def moving(frames: Iterable[Sprite], shadow: int = 0) -> Entry:
    return standing([list(frames)], shadow)


def varied(sprites: Iterable[Sprite], shadow: int = 0) -> Entry:
    return standing([[sprite] for sprite in sprites], shadow)


def single(sprite: Sprite, shadow: int = 0) -> Entry:
    return standing([[sprite]], shadow)


def hanging(sprite: Sprite, above: int) -> Entry:
    """Runs south from `above` px north of the last row of its footprint."""
    return still(sprite, (sprite.shape[1] // 2, above + 14))
