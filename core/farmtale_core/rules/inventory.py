"""What the player carries. Nothing comes or goes without an event that says how much and why."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.event import GOLD, Event, Transfer
from farmtale_core.rules.stats import BAG_SLOTS, Stats
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import CauseId, ItemId
from farmtale_core.state.goods import Goods, Slots, Stack
from farmtale_core.state.player import CURSOR


class Cause(StrEnum):
    """Why items or gold came or went. A system names its own causes in its `Terms`."""

    EAT = auto()
    PICK_UP = auto()
    DROP = auto()
    PICK_UP_DROPPED = auto()
    STORE = auto()
    """Into or out of a placed thing."""
    BUY = auto()
    TASK = auto()
    STORY = auto()
    DEBUG = auto()


@define
class ItemsGained(Event):
    item: ItemId
    count: int
    cause: CauseId
    quality: int = 0
    made_of: ItemId | None = None

    def transfers(self) -> Sequence[Transfer]:
        return [Transfer("carried", self.item, self.count, self.cause)]


@define
class ItemsLost(Event):
    item: ItemId
    count: int
    cause: CauseId
    quality: int = 0
    made_of: ItemId | None = None

    def transfers(self) -> Sequence[Transfer]:
        return [Transfer("carried", self.item, -self.count, self.cause)]


@define
class MoneyChanged(Event):
    amount: int
    total: int
    cause: CauseId

    def transfers(self) -> Sequence[Transfer]:
        return [Transfer(*GOLD, self.amount)]


def stack_limit(pack: Pack, item: str) -> int:
    return 1 if item in pack.tool_uses else pack.inventory.stack


def slot_range(pack: Pack, stats: Stats) -> range:
    return range(pack.inventory.hotbar + stats.values[BAG_SLOTS.name])


def own_slots(world: World) -> range:
    """The hotbar, then the bag."""
    return slot_range(world.pack, world.stats)


def totals(slots: Slots) -> dict[str, int]:
    """By item, whatever the quality."""
    found: dict[str, int] = {}
    for stack in slots.values():
        item = stack.goods.item
        found[item] = found.get(item, 0) + stack.count
    return dict(sorted(found.items()))


class Only(NamedTuple):
    """Narrows a choice among the goods of one item. None stands for any."""

    quality: int | None = None
    made_of: str | None = None

    def allows(self, goods: Goods) -> bool:
        return self.quality in (None, goods.quality) and self.made_of in (None, goods.made_of)


ANY = Only()


def carried(world: World, query: str, only: Only = ANY) -> int:
    """How many the player has of an item, or of all with a `#tag`."""
    items, total = world.pack.items_matching.get(query, ()), 0
    for stack in world.player.slots.values():
        if stack.goods.item in items and (only is ANY or only.allows(stack.goods)):
            total += stack.count
    return total


def carries(world: World, item: str) -> bool:
    for stack in world.player.slots.values():  # noqa: SIM110 (any() takes four times as long)
        if stack.goods.item == item:
            return True
    return False


def carries_tool(world: World, use: str) -> bool:
    uses = world.pack.tool_uses
    for stack in world.player.slots.values():  # noqa: SIM110
        if uses.get(stack.goods.item) == use:
            return True
    return False


def supply(
    world: World, needs: Mapping[str, int], held: Mapping[str, int] | None = None
) -> dict[str, int] | None:
    """Which items, of those carried or else of `held`, meet all these queries at once, if any do.
    No item counts twice.

    This is bipartite matching by augmenting paths, since one item may meet several queries.
    """
    held = totals(world.player.slots) if held is None else held
    matching = {query: preferred(world, query, held) for query in needs}
    spare = dict(held)
    given: dict[tuple[str, str], int] = defaultdict(int)

    def find(query: str, most: int, asked: set[str]) -> int:
        """Give a query some more: spare items, or those of another query that can do without."""
        asked.add(query)
        for item in matching[query]:
            if count := min(most, spare[item]):
                spare[item] -= count
                given[query, item] += count
                return count
        for (other, item), has in sorted(given.items()):
            if has and other not in asked and item in matching[query]:
                if count := find(other, min(most, has), asked):
                    given[other, item] -= count
                    given[query, item] += count
                    return count
        return 0

    for query, wanted in sorted(needs.items()):
        while wanted:
            if not (count := find(query, wanted, set())):
                return None
            wanted -= count
    return {item: count - spare[item] for item, count in held.items() if count > spare[item]}


def preferred(world: World, query: str, held: Collection[str]) -> list[str]:
    """Those that meet a query, as they are used: the one in hand, then the cheapest."""
    pack, player = world.pack, world.player
    in_hand = stack.item if (stack := player.slots.get(player.chosen_slot)) else None
    items = (item for item in pack.items_matching[query] if item in held)
    return sorted(items, key=lambda it: (it != in_hand, pack.items[it].price, it))


def room_for(world: World, goods: Goods) -> int:
    slots, limit = world.player.slots, stack_limit(world.pack, goods.item)
    room = (len(own_slots(world)) - len(slots) + (CURSOR in slots)) * limit
    for slot in _begun(slots, goods, limit):
        room += 0 if slot == CURSOR else limit - slots[slot].count
    return room


def _begun(slots: Slots, goods: Goods, limit: int) -> list[int]:
    """The slots whose stacks could take more of these goods. Items are the quicker to compare."""
    item, found = goods.item, []
    for slot, it in slots.items():
        if it.goods.item == item and it.count < limit and it.goods == goods:
            found.append(slot)
    return found


def fill_slots(pack: Pack, slots: Slots, among: range, goods: Goods, count: int) -> int:
    """Top up stacks, then take empty slots, lowest first. Returns what did not fit."""
    limit = stack_limit(pack, goods.item)
    for slot in sorted(_begun(slots, goods, limit)):
        if count and slot in among:
            added = min(count, limit - slots[slot].count)
            slots[slot], count = Stack(goods, slots[slot].count + added), count - added
    for slot in among:
        if not count:
            break
        if slot not in slots:
            added = min(count, limit)
            slots[slot], count = Stack(goods, added), count - added
    return count


def all_fit(pack: Pack, slots: Slots, among: range, stacks: Iterable[Stack]) -> bool:
    trial = slots.copy()
    return not any(fill_slots(pack, trial, among, it.goods, it.count) for it in stacks)


def first_of(stacks: Iterable[Stack], most: int) -> list[Stack]:
    """So many units from the front of some stacks, or all if there are fewer."""
    found = []
    for stack in stacks:
        if count := min(most, stack.count):
            found.append(Stack(stack.goods, count))
            most -= count
    return found


def restack(pack: Pack, slots: Slots, among: range) -> list[Stack]:
    """Spread stacks that a changed pack makes too tall. Returns what finds no room."""
    spare = []
    for slot, stack in sorted(slots.items()):
        if stack.count > (limit := stack_limit(pack, stack.item)):
            slots[slot] = Stack(stack.goods, limit)
            if left := fill_slots(pack, slots, among, stack.goods, stack.count - limit):
                spare.append(Stack(stack.goods, left))
    return spare


def stow(world: World, goods: Goods, count: int, cause: str) -> int:
    """Put goods in the hotbar and bag. Returns what did not fit."""
    left = fill_slots(world.pack, world.player.slots, own_slots(world), goods, count)
    if left < count:
        announce_carried(world, goods, count - left, cause)
    return left


def take(
    world: World, query: str, count: int, cause: str, only: Only = ANY
) -> list[tuple[Goods, int]]:
    """Remove carried items, and return what they were."""
    slots = world.player.slots
    taken = []
    for slot in slots_with(world, query, only):
        stack = slots[slot]
        if stack.count > count:
            slots[slot] = Stack(stack.goods, stack.count - count)
            taken.append((stack.goods, count))
            break
        taken.append((slots.pop(slot).goods, stack.count))
        if not (count := count - stack.count):
            break
    if len(taken) > 1:
        taken = summed(taken)
    for goods, number in taken:
        announce_carried(world, goods, -number, cause)
    return taken


def take_plainest(world: World, item: str, count: int, cause: str) -> list[tuple[Goods, int]]:
    """For ingredients, whose quality is wasted: up to so many, the lowest quality first."""
    slots, taken = world.player.slots, list[tuple[Goods, int]]()
    for quality in sorted({slots[slot].goods.quality for slot in slots_with(world, item)}):
        if lacking := count - sum(number for _, number in taken):
            taken += take(world, item, lacking, cause, Only(quality))
    return taken


def slots_with(world: World, query: str, only: Only = ANY) -> list[int]:
    """In the order in which they are drawn on: the cursor, the chosen slot, then the lowest."""
    player, items = world.player, world.pack.items_matching[query]
    holding = []
    for slot, stack in player.slots.items():
        if stack.goods.item in items and (only is ANY or only.allows(stack.goods)):
            holding.append(slot)
    if len(holding) > 1:
        holding.sort()
        for slot in (player.chosen_slot, CURSOR):
            if slot in holding:
                holding.remove(slot)
                holding.insert(0, slot)
    return holding


def summed(lots: Iterable[tuple[Goods, int]]) -> list[tuple[Goods, int]]:
    """With equal goods counted together, in the order in which they first come."""
    found: dict[Goods, int] = {}
    for goods, count in lots:
        found[goods] = found.get(goods, 0) + count
    return list(found.items())


def announce_carried(world: World, goods: Goods, change: int, cause: str) -> None:
    """Call once the slots have changed."""
    kind = ItemsGained if change > 0 else ItemsLost
    world.emit(kind(world.state.tick, goods.item, abs(change), cause, goods.quality, goods.made_of))
    if goods.item in world.pack.tools_that_change_stats:
        world.refresh_stats()


def change_money(world: World, amount: int, cause: str) -> None:
    if amount:
        world.player.money += amount
        world.emit(MoneyChanged(world.tick, amount, world.player.money, cause))
