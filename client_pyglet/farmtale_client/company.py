"""Who shares the player's level, for all that draws people or aims at them."""

from collections.abc import Iterator

from farmtale_core.rules.people import Whereabouts, whereabouts
from farmtale_core.rules.world import World


def people_here(world: World) -> Iterator[tuple[str, Whereabouts]]:
    for name in world.pack.people:
        if (where := whereabouts(world, name)).level == world.here.name:
            yield name, where
