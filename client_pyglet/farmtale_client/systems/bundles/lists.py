"""Which bundles to show, and what each gives."""

from farmtale_core.api.game import World, carried
from farmtale_core.api.packs import steps
from farmtale_core.api.story import Progress, all_hold
from farmtale_core.bundles import BundleDone, brought_to, bundles_of, still_wanted
from farmtale_core.commands import Contribute


def is_asked_for(world: World, name: str) -> bool:
    return all_hold(bundles_of(world.pack)[name].when, world)


def asked_for(world: World) -> list[str]:
    return [it for it in bundles_of(world.pack) if is_asked_for(world, it)]


def share_lacking(part: Progress) -> float:
    return max(0, 1 - part.have / part.need)


def nearest_wants(world: World, name: str) -> list[Progress]:
    """As many as would finish it, of which the player carries the greatest share.

    Among equals, what has been had before comes first, as the player knows where to get it.
    """
    wanted, chosen = still_wanted(world, name), list[Progress]()
    parts = [Progress("item", it, carried(world, it), count) for it, count in wanted.items()]
    had, matching = world.state.story.collected.keys(), world.pack.items_matching
    parts.sort(key=lambda it: (had.isdisjoint(matching[it.name]), it.name.startswith("#")))
    for _ in parts[: bundles_of(world.pack)[name].choose - len(brought_to(world, name))]:
        ways = ([*chosen, it] for it in parts if it not in chosen)
        chosen = min(ways, key=lambda way: sum(map(share_lacking, _counted_once(world, way))))
    return _counted_once(world, chosen)


def _counted_once(world: World, parts: list[Progress]) -> list[Progress]:
    """A tag does not count the goods that are asked for by name beside it."""
    found = []
    for part in parts:
        items = world.pack.items_matching[part.name]
        named = sum(min(it.have, it.need) for it in parts if it is not part and it.name in items)
        found.append(part._replace(have=part.have - named))
    return found


def spoilt_by(world: World, command: Contribute) -> list[str]:
    """The other wants that are carried in full, and no longer would be."""
    taken, matching = command.goods(world), world.pack.items_matching
    return [
        want
        for want, count in command.rivals(world)
        if 0 <= carried(world, want) - count < sum(taken.get(it, 0) for it in matching[want])
    ]


def at_hand(world: World) -> list[str]:
    reach = world.pack.reach["talk"]
    return [name for name, it in bundles_of(world.pack).items() if world.is_near(it.at, reach)]


def reward_for(world: World, name: str) -> steps.Give | None:
    """The first gift of a chain that waits for this bundle alone."""
    chains = (it for it in world.pack.chains.values() if it.when == (BundleDone(name),))
    return next((it for chain in chains for it in chain.steps if isinstance(it, steps.Give)), None)
