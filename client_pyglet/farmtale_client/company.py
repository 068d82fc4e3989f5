"""Who shares the player's level, for all that draws people or aims at them."""

from collections.abc import Iterator

from farmtale_core.people.rounds import Whereabouts, whereabouts
from farmtale_core.people.tables import people_of
from farmtale_core.rules.world import World


def people_here(world: World) -> Iterator[tuple[str, Whereabouts]]:
    for name in people_of(world.pack):
        if (where := whereabouts(world, name)).level == world.here.name:
            yield name, where
