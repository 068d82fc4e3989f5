"""Arranging slots, as in a panel. Slots run through the hotbar, the bag, then the open chest.

Each gesture is a change to one table of slots. It is refused if it would change nothing.
"""

from typing import Annotated, Any

import attrs

from farmtale_core.rules.chests import ChestChanged, shut_chest
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.ground import let_fall
from farmtale_core.rules.inventory import (
    Cause,
    ItemsGained,
    ItemsLost,
    fill,
    own_slots,
    stack_limit,
    take,
    totals,
)
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Range
from farmtale_core.state.player import CURSOR, Slots, Stack

Slot = Annotated[int, Range(0, 767)]


@attrs.define(repr=False)
class SlotChosen(Event):
    slot: int


@attrs.define(repr=False)
class SlotsArranged(Event):
    slots: tuple[int, ...]


def chest_slots(world: World) -> range:
    """The numbers that the open chest's slots go by; none if no chest is open."""
    start, tile = own_slots(world.pack).stop, world.player.open_chest
    return range(start, start + (world.here.chest_size(world.pack, tile) if tile else 0))


def visible_slots(world: World) -> Slots:
    """A copy of the cursor, hotbar, bag and open chest as one table."""
    slots = world.player.slots.copy()
    if tile := world.player.open_chest:
        start = own_slots(world.pack).stop
        slots |= {start + n: stack for n, stack in world.here.land.chests.get(tile, {}).items()}
    return slots


def _commit(world: World, slots: Slots) -> None:
    player, before, start = world.player, visible_slots(world), own_slots(world.pack).stop
    changed = sorted(slot for slot in {*before, *slots} if before.get(slot) != slots.get(slot))
    world.emit(SlotsArranged(world.tick, tuple(changed)))
    player.slots = {slot: stack for slot, stack in slots.items() if slot < start}
    if not (tile := player.open_chest):
        return
    chests = world.here.land.chests
    had = totals(chests.pop(tile, {}))
    if kept := {slot - start: stack for slot, stack in slots.items() if slot >= start}:
        chests[tile] = kept
    has = totals(kept)
    for item in sorted({*had, *has}):
        if stored := has.get(item, 0) - had.get(item, 0):
            announce = ItemsLost if stored > 0 else ItemsGained
            world.emit(announce(world.tick, item, abs(stored), Cause.CHEST))
            world.emit(ChestChanged(world.tick, *tile, item, stored))


def _move(world: World, slots: Slots, source: int, target: int, most: int) -> None:
    """Move up to `most` between two slots, if the target is empty or holds the same item."""
    stack, held = slots.get(source), slots.get(target)
    if not stack or (held and held.item != stack.item):
        return
    had = held.count if held else 0
    count = min(most, stack.count, stack_limit(world.pack, stack.item) - had)
    if count > 0:
        slots[target] = Stack(stack.item, had + count)
        _leave(slots, source, stack.count - count)


def _leave(slots: Slots, slot: int, count: int) -> None:
    stack = slots.pop(slot)
    if count:
        slots[slot] = Stack(stack.item, count)


@attrs.frozen(repr=False)
class Gesture(Command):
    def named_slots(self) -> tuple[int, ...]:
        return ()

    def arrange(self, world: World, slots: Slots) -> None:
        raise NotImplementedError

    def why_not(self, slots: Slots) -> Reason:
        return Reason.BAD_TARGET

    def check(self, world: World) -> Reason | None:
        chest = world.player.open_chest
        if chest and not world.reaches(*chest, world.pack.reach.chest):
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


@attrs.frozen(repr=False)
class SlotGesture(Gesture):
    slot: Slot

    def named_slots(self) -> tuple[int, ...]:
        return (self.slot,)


@attrs.frozen(repr=False)
class Lift(SlotGesture):
    """Lift a stack, or its larger half, onto the empty cursor."""

    half: bool = False

    def arrange(self, world: World, slots: Slots) -> None:
        if CURSOR not in slots and (stack := slots.get(self.slot)):
            _move(world, slots, self.slot, CURSOR, -(-stack.count // (2 if self.half else 1)))

    def perform(self, world: World) -> None:
        super().perform(world)
        world.player.lifted_from_slot = self.slot


@attrs.frozen(repr=False)
class Place(SlotGesture):
    """Put down the cursor's stack, or one of it: like items merge and others swap."""

    one: bool = False

    def arrange(self, world: World, slots: Slots) -> None:
        if not (lifted := slots.get(CURSOR)):
            return
        if (held := slots.get(self.slot)) and held.item != lifted.item:
            slots[CURSOR], slots[self.slot] = held, lifted
        else:
            _move(world, slots, CURSOR, self.slot, 1 if self.one else lifted.count)


def _frozen(slots: Any) -> Any:
    """Anything but a list is left for the field's own check to refuse."""
    return tuple(slots) if type(slots) is list else slots


@attrs.frozen(repr=False)
class Spread(Gesture):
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
            if not (held := slots.get(slot)) or (held.item == lifted.item and held.count < limit)
        ]
        for slot in fit:
            _move(world, slots, CURSOR, slot, 1 if self.one else max(1, lifted.count // len(fit)))


@attrs.frozen(repr=False)
class Gather(Gesture):
    """Draw all of the cursor's kind onto it, smallest stacks first, up to a full stack."""

    def arrange(self, world: World, slots: Slots) -> None:
        if CURSOR in slots:
            for count, slot in sorted((s.count, n) for n, s in slots.items() if n != CURSOR):
                _move(world, slots, slot, CURSOR, count)


@attrs.frozen(repr=False)
class QuickMove(SlotGesture):
    """Send a stack into or out of the open chest or, with none, between hotbar and bag."""

    def arrange(self, world: World, slots: Slots) -> None:
        if not (stack := slots.get(self.slot)):
            return
        own, chest, hotbar = own_slots(world.pack), chest_slots(world), world.pack.inventory.hotbar
        one, other = (own, chest) if chest else (own[:hotbar], own[hotbar:])
        among, limit = other if self.slot in one else one, stack_limit(world.pack, stack.item)
        _leave(slots, self.slot, fill(slots, among, stack.item, stack.count, limit))

    def why_not(self, slots: Slots) -> Reason:
        return Reason.BAG_FULL if self.slot in slots else Reason.BAD_TARGET


@attrs.frozen(repr=False)
class Select(Command):
    """Choose a hotbar slot, from 0."""

    slot: Slot

    def check(self, world: World) -> Reason | None:
        return None if self.slot < world.pack.inventory.hotbar else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        world.player.chosen_slot = self.slot
        world.emit(SlotChosen(world.tick, self.slot))


@attrs.frozen(repr=False)
class Close(Command):
    """Shut the open chest. A lifted stack returns to its slot, else a free one, else the ground."""

    def check(self, world: World) -> Reason | None:
        player = world.player
        return None if player.open_chest or CURSOR in player.slots else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        player = world.player
        if player.open_chest and not world.reaches(*player.open_chest, world.pack.reach.chest):
            shut_chest(world)
        slots = visible_slots(world)
        if lifted := slots.get(CURSOR):
            homes = [slot for slot in own_slots(world.pack) if slot not in slots][:1]
            if player.lifted_from_slot < chest_slots(world).stop:
                homes.insert(0, player.lifted_from_slot)
            for home in homes:
                _move(world, slots, CURSOR, home, lifted.count)
            _commit(world, slots)
        if left := player.slots.get(CURSOR):
            take(world, left.item, left.count, Cause.DROP)
            let_fall(world, world.here, *player.tile, left.item, left.count, Cause.DROP)
        shut_chest(world)
