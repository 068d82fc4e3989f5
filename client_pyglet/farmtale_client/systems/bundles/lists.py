"""Which bundles to show, and what each gives."""

from farmtale_core.api.game import World, carried
from farmtale_core.api.packs import steps
from farmtale_core.api.story import Progress, all_hold
from farmtale_core.bundles import BundleDone, brought_to, bundles_of, still_wanted


def is_asked_for(world: World, name: str) -> bool:
    return all_hold(bundles_of(world.pack)[name].when, world)


def asked_for(world: World) -> list[str]:
    return [it for it in bundles_of(world.pack) if is_asked_for(world, it)]


def share_lacking(part: Progress) -> float:
    return max(0, 1 - part.have / part.need)


def nearest_wants(world: World, name: str) -> list[Progress]:
    """As many as would finish it, of which the player carries the greatest share."""
    bundle, wanted = bundles_of(world.pack)[name], still_wanted(world, name)
    parts = (Progress("item", it, carried(world, it), bundle.wants[it]) for it in wanted)
    return sorted(parts, key=share_lacking)[: bundle.choose - len(brought_to(world, name))]


def at_hand(world: World) -> list[str]:
    reach = world.pack.reach["talk"]
    return [name for name, it in bundles_of(world.pack).items() if world.is_near(it.at, reach)]


def reward_for(world: World, name: str) -> steps.Give | None:
    """The first gift of a chain that waits for this bundle alone."""
    chains = (it for it in world.pack.chains.values() if it.when == (BundleDone(name),))
    return next((it for chain in chains for it in chain.steps if isinstance(it, steps.Give)), None)
