"""What the player carries. Nothing comes or goes without an event that says how much and why."""

from enum import StrEnum, auto

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.state.player import CURSOR, Slots, Stack


class Cause(StrEnum):
    HARVEST = auto()
    CHOP = auto()
    SOW = auto()
    BUILD = auto()
    EAT = auto()
    BUY = auto()
    SELL = auto()
    PICK_UP = auto()
    DROP = auto()
    PICK_UP_DROPPED = auto()
    CHEST = auto()
    TASK = auto()
    STORY = auto()
    DEBUG = auto()


@attrs.define(repr=False)
class ItemsGained(Event):
    item: str
    count: int
    cause: Cause


@attrs.define(repr=False)
class ItemsLost(Event):
    item: str
    count: int
    cause: Cause


@attrs.define(repr=False)
class MoneyChanged(Event):
    amount: int
    total: int
    cause: Cause


def stack_limit(pack: Pack, item: str) -> int:
    return 1 if item in pack.tool_uses else pack.inventory.stack


def own_slots(pack: Pack) -> range:
    return range(pack.inventory.hotbar + pack.inventory.bag)


def totals(slots: Slots) -> dict[str, int]:
    found: dict[str, int] = {}
    for stack in slots.values():
        found[stack.item] = found.get(stack.item, 0) + stack.count
    return dict(sorted(found.items()))


def carried(world: World, item: str) -> int:
    return sum([stack.count for stack in world.player.slots.values() if stack.item == item])


def carries(world: World, item: str) -> bool:
    for stack in world.player.slots.values():  # noqa: SIM110 (any() takes four times as long)
        if stack.item == item:
            return True
    return False


def carries_tool(world: World, use: str) -> bool:
    uses = world.pack.tool_uses
    for stack in world.player.slots.values():  # noqa: SIM110
        if uses.get(stack.item) == use:
            return True
    return False


def room_for(world: World, item: str) -> int:
    slots, limit = world.player.slots, stack_limit(world.pack, item)
    free = len(own_slots(world.pack)) - len(slots) + (CURSOR in slots)
    begun = [s.count for slot, s in slots.items() if s.item == item and slot != CURSOR]
    return free * limit + sum(limit - count for count in begun if count < limit)


def fill(slots: Slots, among: range, item: str, count: int, limit: int) -> int:
    """Top up stacks, then take empty slots, lowest first. Returns what did not fit."""
    begun = [s for s, held in slots.items() if held.item == item and held.count < limit]
    for slot in sorted(begun):
        if count and slot in among:
            added = min(count, limit - slots[slot].count)
            slots[slot], count = Stack(item, slots[slot].count + added), count - added
    for slot in among:
        if not count:
            break
        if slot not in slots:
            added = min(count, limit)
            slots[slot], count = Stack(item, added), count - added
    return count


def stow(world: World, item: str, count: int, cause: Cause) -> int:
    """Put items in the hotbar and bag. Returns what did not fit."""
    pack = world.pack
    left = fill(world.player.slots, own_slots(pack), item, count, stack_limit(pack, item))
    if left < count:
        world.emit(ItemsGained(world.state.tick, item, count - left, cause))
    return left


def take(world: World, item: str, count: int, cause: Cause) -> None:
    """Remove carried items: from the cursor, then the chosen slot, then the lowest slots."""
    slots, chosen = world.player.slots, world.player.chosen_slot
    world.emit(ItemsLost(world.state.tick, item, count, cause))
    holding = [slot for slot, stack in slots.items() if stack.item == item]
    if len(holding) > 1:
        holding.sort(key=lambda slot: (slot != CURSOR, slot != chosen, slot))
    for slot in holding:
        left = slots[slot].count - count
        if left > 0:
            slots[slot] = Stack(item, left)
            return
        del slots[slot]
        count = -left


def change_money(world: World, amount: int, cause: Cause) -> None:
    if amount:
        world.player.money += amount
        world.emit(MoneyChanged(world.tick, amount, world.player.money, cause))
