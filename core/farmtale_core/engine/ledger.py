"""Law 8: items and gold balance against the events, whichever system they come from."""

from collections import defaultdict

from farmtale_core.rules.event import GOLD, PLACED, Event
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.world import World

Holdings = dict[tuple[str, str], int]
"""Counts by account and item."""


def holdings(world: World) -> Holdings:
    state = world.state
    found = defaultdict(int, {GOLD: state.player.money})
    for stack in state.player.slots.values():
        found["carried", stack.goods.item] += stack.count
    for land in state.levels.values():
        for piles in land.ground.values():
            for pile in piles:
                found["ground", pile.goods.item] += pile.count
        for thing in land.placed.values():
            for stack in thing.contents():
                found[PLACED, stack.goods.item] += stack.count
    for hooks in world.systems.hooked(Hooks.holdings):
        for key, count in hooks.holdings(state).items():
            found[key] += count
    return dict(found)


def imbalance(world: World, before: Holdings, events: list[Event], after: Holdings) -> str | None:
    told, moved = defaultdict(int, before), defaultdict[str, int](int)
    for event in events:
        for it in event.transfers():
            told[it.account, it.item] += it.change
            moved[it.item] += it.change * (it.cause in world.systems.moving_causes)
    for (account, item), _ in sorted(told.items() ^ after.items()):
        if (held := after.get((account, item), 0)) != (sum_told := told[account, item]):
            return f"{account}: there are {held} {item}, but the events add up to {sum_told}"
    return next((f"moving {item} changed its total by {n}" for item, n in moved.items() if n), None)
