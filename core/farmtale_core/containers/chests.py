"""Chests: furniture with slots, of which the player may have one open."""

from collections.abc import Sequence
from enum import StrEnum, auto

import attrs

from farmtale_core.building.furniture import Furniture
from farmtale_core.containers.events import CHEST, ChestChanged, ChestClosed, ChestOpened
from farmtale_core.pack.numbers import SlotCount
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.things import Item
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import let_fall
from farmtale_core.rules.inventory import (
    Only,
    all_fit,
    carried,
    fill_slots,
    first_of,
    own_slots,
    restack,
    slots_with,
    summed,
    take,
)
from farmtale_core.rules.placing import reaches_thing
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part, saved_as
from farmtale_core.schema.kinds import Count, ItemId, ItemQuery, Quality, Refusal, Tile
from farmtale_core.state.goods import Goods, Slots, Stack
from farmtale_core.state.placed import Placed
from farmtale_core.state.player import Player


@frozen
class Capacity(Part):
    holder = Item
    slots: SlotCount = 0
    """For furniture: it is a chest of so many slots."""
    wants: ItemQuery | None = None
    """For a chest: using such an item on it puts it in, as hay goes into a trough. Crafting leaves
    such a chest alone."""


@define
class OpenedChest(Part):
    holder = Player
    open_chest: Tile | None = None


@frozen
class Chest(Furniture):
    slots: Slots = attrs.field(factory=dict, metadata=saved_as("chests"))

    def capacity(self, pack: Pack) -> int:
        return pack.items[self.item].parts[Capacity].slots if self.item in pack.items else 0

    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and self.capacity(pack) > 0

    def use(self, world: World, x: int, y: int) -> Command | None:
        return OpenChest(x, y)

    def contents(self) -> Sequence[Stack]:
        return [stack for _, stack in sorted(self.slots.items())]

    def offer(self, world: World, x: int, y: int, held: Stack) -> Command | None:
        goods = held.goods
        if not self.wants(world.pack, held.item):
            return None
        fits = held.count - fill_slots(
            world.pack, self.slots.copy(), self.places(world), goods, held.count
        )
        return Store(x, y, held.item, fits or 1, goods.quality, goods.made_of)

    def wants(self, pack: Pack, item: str) -> bool:
        return item in pack.items_matching.get(
            pack.items[self.item].parts[Capacity].wants or "", ()
        )

    def is_for_keeping(self, pack: Pack) -> bool:
        """Whether it is a plain store, unlike a trough, whose contents have a purpose."""
        return not pack.items[self.item].parts[Capacity].wants

    def places(self, world: World) -> range:
        return range(self.capacity(world.pack))

    def take_up(self, world: World, x: int, y: int) -> None:
        if opened_tile(world.player) == (x, y):
            shut_chest(world)
        super().take_up(world, x, y)

    def spill(self, world: World, x: int, y: int) -> None:
        for goods, count in goods_in(self.slots).items():
            world.emit(ChestChanged(world.tick, x, y, goods.item, -count))
            let_fall(world, world.here, x, y, goods, count, CHEST)

    def fitted(self, pack: Pack) -> tuple[Placed | None, Sequence[Stack]]:
        if not self.suits(pack):
            return super().fitted(pack)
        among = range(self.capacity(pack))
        slots = {slot: stack for slot, stack in self.slots.items() if slot in among}
        spare = [stack for slot, stack in sorted(self.slots.items()) if slot not in among]
        spare += restack(pack, slots, among)
        return attrs.evolve(self, slots=slots), spare


@frozen
class OpenChest(Command):
    """Open a chest or closet, whose slots then follow the bag's."""

    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not reaches_chest(world, (self.x, self.y)):
            return Reason.OUT_OF_REACH
        return None if isinstance(world.here.thing_at(self.x, self.y), Chest) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        shut_chest(world)
        tile = world.player.parts[OpenedChest].open_chest = world.here.anchor_of(self.x, self.y)
        world.emit(ChestOpened(world.tick, *tile))


class ChestReason(StrEnum):
    CHEST_FULL = auto()


@frozen
class Store(Command):
    """Put carried items in a chest without opening it: all of them, or none."""

    x: int
    y: int
    item: ItemId
    count: Count = 1
    quality: Quality | None = None
    made_of: ItemId | None = None

    def check(self, world: World) -> Refusal | None:
        only, slots = Only(self.quality, self.made_of), world.player.slots
        if carried(world, self.item, only) < self.count:
            return Reason.NO_ITEM
        if not reaches_chest(world, (self.x, self.y)):
            return Reason.OUT_OF_REACH
        if not isinstance(chest := world.here.thing_at(self.x, self.y), Chest):
            return Reason.BAD_TARGET
        lots = first_of((slots[it] for it in slots_with(world, self.item, only)), self.count)
        fits = all_fit(world.pack, chest.slots, chest.places(world), lots)
        return None if fits else ChestReason.CHEST_FULL

    def perform(self, world: World) -> None:
        tile, chest = world.here.expect(Chest, self.x, self.y)
        slots, only = chest.slots.copy(), Only(self.quality, self.made_of)
        for goods, count in take(world, self.item, self.count, CHEST, only):
            fill_slots(world.pack, slots, chest.places(world), goods, count)
        world.here.update(tile, attrs.evolve(chest, slots=slots))
        world.emit(ChestChanged(world.tick, *tile, self.item, self.count))


def opened_tile(player: Player) -> Tile | None:
    return player.parts[OpenedChest].open_chest


def opened_chest(world: World) -> Chest | None:
    thing = world.here.thing_at(*tile) if (tile := opened_tile(world.player)) else None
    return thing if isinstance(thing, Chest) else None


def reaches_chest(world: World, tile: Tile) -> bool:
    return reaches_thing(world, *tile, world.pack.reach["chest"])


def shut_chest(world: World) -> None:
    player = world.player
    if tile := opened_tile(player):
        player.parts[OpenedChest].open_chest = None
        if player.lifted_from_slot not in own_slots(world):
            player.lifted_from_slot = 0  # the next chest's slots go by the same numbers
        world.emit(ChestClosed(world.tick, *tile))


def goods_in(slots: Slots) -> dict[Goods, int]:
    """How many of each, in the order of their items."""
    in_order = sorted(slots.items(), key=lambda it: (it[1].item, it[0]))
    return dict(summed((stack.goods, stack.count) for _, stack in in_order))
