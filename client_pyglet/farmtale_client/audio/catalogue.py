"""A pack's sounds as recipes, each of which makes one clip."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from farmtale_presentation.effects import Effect
from farmtale_presentation.sounds import Tune, read_sounds


class Take(NamedTuple):
    effect: Effect
    variant: int


Recipe = Tune | Take | Path
Catalogue = dict[str, tuple[Recipe, ...]]
"""The variants of every sound, by name."""


def read_catalogue(folders: Sequence[Path]) -> Catalogue:
    return {name: _variants(sound) for name, sound in read_sounds(folders).items()}


def _variants(sound: Tune | Effect | list[Path]) -> tuple[Recipe, ...]:
    if isinstance(sound, Effect):
        return tuple(Take(sound, n) for n in range(sound.variants))
    return (sound,) if isinstance(sound, Tune) else tuple(sound)
