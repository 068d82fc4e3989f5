"""Which animals are in the player's level, looked up ten times a second and no oftener."""

from functools import lru_cache

from farmtale_core.animals import Whereabouts, herd_in, whereabouts
from farmtale_core.api.game import World

BEAT_TICKS = 6


def sightings(world: World) -> dict[str, Whereabouts]:
    """The same object for as long as the beat lasts."""
    if not (herd := herd_in(world.state)):
        return _NONE
    return _sightings(world, world.here.name, world.state.second // BEAT_TICKS, tuple(herd))


_NONE: dict[str, Whereabouts] = {}


@lru_cache(maxsize=1)
def _sightings(
    world: World, level: str, beat: int, herd: tuple[str, ...]
) -> dict[str, Whereabouts]:
    return {name: at for name in herd if (at := whereabouts(world, name)).level == level}
