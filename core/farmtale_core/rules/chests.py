"""Opening and shutting a chest. What is in it is arranged as any slots are."""

import attrs

from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import own_slots
from farmtale_core.rules.world import World


@attrs.define(repr=False)
class ChestOpened(Event):
    x: int
    y: int


@attrs.define(repr=False)
class ChestClosed(Event):
    x: int
    y: int


@attrs.define(repr=False)
class ChestChanged(Event):
    """Items went into the chest or, with a count below 0, came out."""

    x: int
    y: int
    item: str
    count: int


@attrs.frozen(repr=False)
class OpenChest(Command):
    """Open a chest or closet, whose slots then follow the bag's."""

    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not world.reaches(self.x, self.y, world.pack.reach.chest):
            return Reason.OUT_OF_REACH
        return None if world.here.chest_size(world.pack, (self.x, self.y)) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        shut_chest(world)
        world.player.open_chest = self.x, self.y
        world.emit(ChestOpened(world.tick, self.x, self.y))


def shut_chest(world: World) -> None:
    player = world.player
    if tile := player.open_chest:
        player.open_chest = None
        if player.lifted_from_slot not in own_slots(world.pack):
            player.lifted_from_slot = 0  # the next chest's slots go by the same numbers
        world.emit(ChestClosed(world.tick, *tile))
