"""Arranging slots, as in a panel. Slots run through the hotbar, the bag, then the open chest.

Each gesture is a change to one table of slots. It is refused if it would change nothing.
"""

from typing import Annotated, Any

import attrs

from farmtale_core.containers.chests import (
    goods_in,
    opened_chest,
    opened_tile,
    reaches_chest,
    shut_chest,
)
from farmtale_core.containers.events import CHEST, ChestChanged, SlotChosen, SlotsArranged
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import put_down
from farmtale_core.rules.inventory import announce_carried, fill_slots, own_slots, stack_limit
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Range
from farmtale_core.state.goods import Slots, Stack
from farmtale_core.state.player import CURSOR

Slot = Annotated[int, Range(0, 767)]


def chest_slots(world: World) -> range:
    """The numbers that the open chest's slots go by; none if no chest is open."""
    start, chest = own_slots(world).stop, opened_chest(world)
    return range(start, start + (chest.capacity(world.pack) if chest else 0))


def visible_slots(world: World) -> Slots:
    """A copy of the cursor, hotbar, bag and open chest as one table."""
    slots = world.player.slots.copy()
    if chest := opened_chest(world):
        start = own_slots(world).stop
        slots |= {start + n: stack for n, stack in chest.slots.items()}
    return slots


def _commit(world: World, slots: Slots) -> None:
    player, before, start = world.player, visible_slots(world), own_slots(world).stop
    changed = sorted(slot for slot in {*before, *slots} if before.get(slot) != slots.get(slot))
    world.emit(SlotsArranged(world.tick, tuple(changed)))
    player.slots = {slot: stack for slot, stack in slots.items() if slot < start}
    if not (tile := opened_tile(player)) or not (chest := opened_chest(world)):
        return
    kept = {slot - start: stack for slot, stack in slots.items() if slot >= start}
    world.here.update(tile, attrs.evolve(chest, slots=kept))
    had, has = goods_in(chest.slots), goods_in(kept)
    for goods in sorted(had | has, key=lambda it: it.item):
        if stored := has.get(goods, 0) - had.get(goods, 0):
            announce_carried(world, goods, -stored, CHEST)
            world.emit(ChestChanged(world.tick, *tile, goods.item, stored))


def _move(world: World, slots: Slots, source: int, target: int, most: int) -> None:
    """Move up to `most` between two slots, if the target is empty or holds the same goods."""
    stack, held = slots.get(source), slots.get(target)
    if not stack or (held and held.goods != stack.goods):
        return
    had = held.count if held else 0
    count = min(most, stack.count, stack_limit(world.pack, stack.item) - had)
    if count > 0:
        slots[target] = Stack(stack.goods, had + count)
        _leave(slots, source, stack.count - count)


def _leave(slots: Slots, slot: int, count: int) -> None:
    stack = slots.pop(slot)
    if count:
        slots[slot] = Stack(stack.goods, count)


@frozen
class Arrangement(Command):
    def named_slots(self) -> tuple[int, ...]:
        return ()

    def arrange(self, world: World, slots: Slots) -> None:
        raise NotImplementedError

    def why_not(self, slots: Slots) -> Reason:
        return Reason.BAD_TARGET

    def check(self, world: World) -> Reason | None:
        if (tile := opened_tile(world.player)) and not reaches_chest(world, tile):
            return Reason.OUT_OF_REACH
        if any(slot >= chest_slots(world).stop for slot in self.named_slots()):
            return Reason.BAD_TARGET
        slots = visible_slots(world)
        self.arrange(world, slots)
        return self.why_not(slots) if slots == visible_slots(world) else None

    def perform(self, world: World) -> None:
        slots = visible_slots(world)
        self.arrange(world, slots)
        _commit(world, slots)


@frozen
class SlotArrangement(Arrangement):
    slot: Slot

    def named_slots(self) -> tuple[int, ...]:
        return (self.slot,)


@frozen
class Lift(SlotArrangement):
    """Lift a stack, or its larger half, onto the empty cursor."""

    half: bool = False

    def arrange(self, world: World, slots: Slots) -> None:
        if CURSOR not in slots and (stack := slots.get(self.slot)):
            _move(world, slots, self.slot, CURSOR, -(-stack.count // (2 if self.half else 1)))

    def perform(self, world: World) -> None:
        super().perform(world)
        world.player.lifted_from_slot = self.slot


@frozen
class Place(SlotArrangement):
    """Put down the cursor's stack, or one of it: like goods merge and others swap."""

    one: bool = False

    def arrange(self, world: World, slots: Slots) -> None:
        if not (lifted := slots.get(CURSOR)):
            return
        if (held := slots.get(self.slot)) and held.goods != lifted.goods:
            slots[CURSOR], slots[self.slot] = held, lifted
        else:
            _move(world, slots, CURSOR, self.slot, 1 if self.one else lifted.count)


def _frozen(slots: Any) -> Any:
    """Anything but a list is left for the field's own check to refuse."""
    return tuple(slots) if type(slots) is list else slots


@frozen
class Spread(Arrangement):
    """Share the cursor's stack evenly, or one each, among slots that can take it."""

    slots: tuple[Slot, ...] = attrs.field(converter=_frozen)
    one: bool = False

    def named_slots(self) -> tuple[int, ...]:
        return self.slots

    def arrange(self, world: World, slots: Slots) -> None:
        if not (lifted := slots.get(CURSOR)):
            return
        limit = stack_limit(world.pack, lifted.item)
        fit = [
            slot
            for slot in dict.fromkeys(self.slots)
            if not (held := slots.get(slot)) or (held.goods == lifted.goods and held.count < limit)
        ]
        for slot in fit:
            _move(world, slots, CURSOR, slot, 1 if self.one else max(1, lifted.count // len(fit)))


@frozen
class Gather(Arrangement):
    """Draw all of the cursor's kind onto it, smallest stacks first, up to a full stack."""

    def arrange(self, world: World, slots: Slots) -> None:
        if CURSOR in slots:
            for count, slot in sorted((s.count, n) for n, s in slots.items() if n != CURSOR):
                _move(world, slots, slot, CURSOR, count)


@frozen
class QuickMove(SlotArrangement):
    """Send a stack into or out of the open chest or, with none, between hotbar and bag."""

    def arrange(self, world: World, slots: Slots) -> None:
        if not (stack := slots.get(self.slot)):
            return
        own, chest, hotbar = own_slots(world), chest_slots(world), world.pack.inventory.hotbar
        one, other = (own, chest) if chest else (own[:hotbar], own[hotbar:])
        among = other if self.slot in one else one
        _leave(slots, self.slot, fill_slots(world.pack, slots, among, stack.goods, stack.count))

    def why_not(self, slots: Slots) -> Reason:
        return Reason.BAG_FULL if self.slot in slots else Reason.BAD_TARGET


@frozen
class Sort(Arrangement):
    """Merge and order the stacks in the bag, and in the open chest. The hotbar stays as it is."""

    def arrange(self, world: World, slots: Slots) -> None:
        items = world.pack.items
        for among in (own_slots(world)[world.pack.inventory.hotbar :], chest_slots(world)):
            counts = goods_in({slot: slots.pop(slot) for slot in among if slot in slots})
            for goods in sorted(
                counts,
                key=lambda it: (items[it.item].number, it.item, it.made_of or "", it.quality),
            ):
                fill_slots(world.pack, slots, among, goods, counts[goods])


@frozen
class StoreMatching(Arrangement):
    """Put into the open chest all that fits of each item that it holds already, tools apart."""

    def arrange(self, world: World, slots: Slots) -> None:
        chest = chest_slots(world)
        stored = {slots[slot].item for slot in chest if slot in slots}
        for slot in own_slots(world):
            if (it := slots.get(slot)) and it.item in stored and not world.pack.items[it.item].use:
                _leave(slots, slot, fill_slots(world.pack, slots, chest, it.goods, it.count))


@frozen
class Select(Command):
    """Choose a hotbar slot, from 0."""

    slot: Slot

    def check(self, world: World) -> Reason | None:
        return None if self.slot < world.pack.inventory.hotbar else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        world.player.chosen_slot = self.slot
        world.emit(SlotChosen(world.tick, self.slot))


@frozen
class Close(Command):
    """Shut the open chest. A lifted stack returns to its slot, else a free one, else the ground."""

    def check(self, world: World) -> Reason | None:
        player = world.player
        return None if opened_tile(player) or CURSOR in player.slots else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        player = world.player
        if (tile := opened_tile(player)) and not reaches_chest(world, tile):
            shut_chest(world)
        slots = visible_slots(world)
        if lifted := slots.get(CURSOR):
            homes = [slot for slot in own_slots(world) if slot not in slots][:1]
            if player.lifted_from_slot < chest_slots(world).stop:
                homes.insert(0, player.lifted_from_slot)
            for home in homes:
                _move(world, slots, CURSOR, home, lifted.count)
            _commit(world, slots)
        if left := player.slots.get(CURSOR):
            put_down(world, left.item, left.count)
        shut_chest(world)
