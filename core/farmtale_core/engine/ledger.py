"""Law 8: items and gold balance against the events, whichever system they come from."""

from collections import Counter

from farmtale_core.rules.event import GOLD, PLACED, Event
from farmtale_core.rules.world import World

Holdings = Counter[tuple[str, str]]
"""Counts by account and item."""


def holdings(world: World) -> Holdings:
    state = world.state
    found = Holdings({GOLD: state.player.money})
    for stack in state.player.slots.values():
        found["carried", stack.item] += stack.count
    for land in state.levels.values():
        for piles in land.ground.values():
            for pile in piles:
                found["ground", pile.item] += pile.count
        for thing in land.placed.values():
            for stack in thing.contents():
                found[PLACED, stack.item] += stack.count
    for hooks in world.systems.hooks:
        found.update(hooks.holdings(state))
    return found


def imbalance(world: World, before: Holdings, events: list[Event], after: Holdings) -> str | None:
    told, moved = before.copy(), Counter[str]()
    for event in events:
        for it in event.transfers():
            told[it.account, it.item] += it.change
            moved[it.item] += it.change * (it.cause in world.systems.moving_causes)
    for account, item in sorted({*told, *after}):
        if (held := after[account, item]) != (sum_told := told[account, item]):
            return f"{account}: there are {held} {item}, but the events add up to {sum_told}"
    return next((f"moving {item} changed its total by {n}" for item, n in moved.items() if n), None)
