"""Chests: furniture with slots, of which the player may have one open."""

from collections.abc import Sequence

import attrs

from farmtale_core.building.furniture import Furniture
from farmtale_core.containers.events import CHEST, ChestChanged, ChestClosed, ChestOpened
from farmtale_core.pack.numbers import SlotCount
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.things import Item
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import let_fall
from farmtale_core.rules.inventory import own_slots, restack, summed
from farmtale_core.rules.placing import reaches_thing
from farmtale_core.rules.world import World
from farmtale_core.schema.keys import Part, saved_as
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.goods import Goods, Slots, Stack
from farmtale_core.state.placed import Placed
from farmtale_core.state.player import Player


@attrs.frozen
class Capacity(Part):
    holder = Item
    slots: SlotCount = 0
    """Furniture with slots is a chest."""


@attrs.define
class OpenedChest(Part):
    holder = Player
    open_chest: Tile | None = None


@attrs.frozen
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

    def break_up(self, world: World, x: int, y: int, cause: str) -> None:
        if opened_tile(world.player) == (x, y):
            shut_chest(world)
        super().break_up(world, x, y, cause)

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


@attrs.frozen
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
