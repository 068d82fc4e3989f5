"""What can be put in and taken out of the chests in reach."""

from collections.abc import Iterator
from functools import partial

from farmtale_core.containers import gestures as g
from farmtale_core.containers.chests import Chest, OpenChest, Store
from farmtale_core.containers.fetching import Fetch
from farmtale_core.rules.command import Command
from farmtale_core.rules.inventory import own_slots, totals
from farmtale_core.rules.offers import UNLISTED, Nearby, Offer
from farmtale_core.rules.world import World


def _chests(world: World, near: Nearby) -> list[tuple[int, int, Chest]]:
    return near.things(world, Chest, world.pack.reach["chest"])


def _moves(kind: type[Store | Fetch], world: World, near: Nearby) -> Iterator[Command]:
    """All of each item or, if there is no room for that, one."""
    for x, y, chest in _chests(world, near):
        if kind is Store:
            counts, stacks = near.carried, world.player.slots
            room = chest.capacity(world.pack) - len(chest.slots)
        else:
            counts, stacks = totals(chest.slots), chest.slots
            room = len(own_slots(world)) - len(world.player.slots)
        for item, count in counts.items():
            whole = kind(x, y, item, count)
            # No item fills more slots than this, so with room for them it needs no trial.
            if room >= len(stacks) - len(counts) + 1 or not whole.check(world):
                yield whole
            elif not (one := kind(x, y, item)).check(world):
                yield one


OFFERS: dict[type[Command], Offer] = {
    OpenChest: Offer(
        lambda world, near: [OpenChest(x, y) for x, y, _ in _chests(world, near)], at_thing=True
    ),
    Store: Offer(partial(_moves, Store), sure=True, at_thing=True),
    Fetch: Offer(partial(_moves, Fetch), sure=True, at_thing=True),
    **dict.fromkeys((g.Select, g.Lift, g.Place, g.Spread, g.Gather, g.QuickMove), UNLISTED),
    **dict.fromkeys((g.Sort, g.StoreMatching), UNLISTED),
}
