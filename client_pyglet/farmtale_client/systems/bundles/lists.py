"""Which bundles to show."""

from farmtale_core.api.game import World
from farmtale_core.api.story import all_hold
from farmtale_core.bundles import bundles_of


def is_asked_for(world: World, name: str) -> bool:
    return all_hold(bundles_of(world.pack)[name].when, world)


def asked_for(world: World) -> list[str]:
    return [it for it in bundles_of(world.pack) if is_asked_for(world, it)]


def at_hand(world: World) -> list[str]:
    reach = world.pack.reach["talk"]
    return [name for name, it in bundles_of(world.pack).items() if world.is_near(it.at, reach)]
