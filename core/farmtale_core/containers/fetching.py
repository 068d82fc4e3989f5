"""Taking goods out of a chest without opening it."""

import attrs

from farmtale_core.containers.chests import Chest, reaches_chest
from farmtale_core.containers.events import CHEST
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import (
    all_fit,
    first_of,
    own_slots,
    stow,
)
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import ContentsChanged
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Count, ItemId, Tile
from farmtale_core.state.goods import Stack


@frozen
class Fetch(Command):
    """Take items from a chest without opening it, the plainest first: all of them, or none."""

    x: int
    y: int
    item: ItemId
    count: Count = 1

    def check(self, world: World) -> Reason | None:
        if not reaches_chest(world, (self.x, self.y)):
            return Reason.OUT_OF_REACH
        if not isinstance(chest := world.here.thing_at(self.x, self.y), Chest):
            return Reason.BAD_TARGET
        lots = first_of((chest.slots[it] for it in _plainest(chest, self.item)), self.count)
        if sum(it.count for it in lots) < self.count:
            return Reason.NO_ITEM
        fits = all_fit(world.pack, world.player.slots, own_slots(world), lots)
        return None if fits else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        tile = world.here.anchor_of(self.x, self.y)
        for stack in withdraw(world, world.here, tile, self.item, self.count, CHEST):
            stow(world, stack.goods, stack.count, CHEST)


def withdraw(
    world: World, location: Location, tile: Tile, item: str, most: int, cause: str
) -> list[Stack]:
    """Take up to so many out of the chest on a tile, the plainest first."""
    _, chest = location.expect(Chest, *tile)
    slots, holding = chest.slots.copy(), _plainest(chest, item)
    taken = first_of((slots[it] for it in holding), most)
    for slot, lot in zip(holding, taken, strict=False):
        if left := slots.pop(slot).count - lot.count:
            slots[slot] = Stack(lot.goods, left)
    if taken:
        location.update(tile, attrs.evolve(chest, slots=slots))
        count = sum(it.count for it in taken)
        world.emit(ContentsChanged(world.tick, location.name, *tile, item, -count, cause))
    return taken


def _plainest(chest: Chest, item: str) -> list[int]:
    holding = ((it.goods.quality, slot) for slot, it in chest.slots.items() if it.item == item)
    return [slot for _, slot in sorted(holding)]
