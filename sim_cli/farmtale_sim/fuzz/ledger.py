"""Law 8: items and gold balance against the events."""

from collections import Counter

from farmtale_core import Event, Game
from farmtale_core.containers.events import ChestChanged
from farmtale_core.forest.events import HaulChanged
from farmtale_core.forest.state import PLAYER, expedition_in
from farmtale_core.rules.ground import ItemsFell, ItemsLifted
from farmtale_core.rules.inventory import Cause, ItemsGained, ItemsLost, MoneyChanged

Holdings = dict[tuple[str, str], int]
"""Counts by where and what."""
_TRANSFERS = (Cause.PICK_UP, Cause.PICK_UP_DROPPED, Cause.DROP, Cause.CHEST)
"""These only move things, so each must add up to nothing."""


def holdings(game: Game) -> Holdings:
    state = game.state
    found = {("purse", "gold"): state.player.money}
    stacks = [("carried", stack) for stack in state.player.slots.values()]
    for land in state.levels.values():
        stacks += [("chests", stack) for slots in land.chests.values() for stack in slots.values()]
        for piles in land.ground.values():
            for pile in piles:
                found["ground", pile.item] = found.get(("ground", pile.item), 0) + pile.count
    for where, stack in stacks:
        found[where, stack.item] = found.get((where, stack.item), 0) + stack.count
    if expedition_in(state):
        found |= {("haul", item): n for item, n in expedition_in(state).rovers[PLAYER].bag.items()}
    return found


def imbalance(before: Holdings, events: list[Event], after: Holdings) -> str | None:
    if not events and before == after:
        return None
    told, moved = Counter(before), Counter[str]()
    for event in events:
        match event:
            case MoneyChanged(_, amount):
                told["purse", "gold"] += amount
                continue
            case HaulChanged(_, item, count):
                told["haul", item] += count
                continue
            case ItemsGained(_, item, count, cause):
                where = "carried"
            case ItemsLost(_, item, lost, cause):
                where, count = "carried", -lost
            case ItemsFell(_, _, _, _, item, count, cause):
                where = "ground"
            case ItemsLifted(_, _, _, item, lifted):
                where, count, cause = "ground", -lifted, Cause.PICK_UP
            case ChestChanged(_, _, _, item, count):
                where, cause = "chests", Cause.CHEST
            case _:
                continue
        told[where, item] += count
        moved[item] += count * (cause in _TRANSFERS)
    for where, item in sorted({*told, *after}):
        if (held := after.get((where, item), 0)) != told[where, item]:
            return f"{where}: there are {held} {item}, but the events add up to {told[where, item]}"
    return next((f"moving {item} changed its total by {n}" for item, n in moved.items() if n), None)
