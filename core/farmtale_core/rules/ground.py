"""Items lying on the ground: dropping them, and picking them up."""

import attrs

from farmtale_core.rules.command import Command, DebugCommand, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import Cause, carried, room_for, stow, take
from farmtale_core.rules.place import Place
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Count, ItemId, Tile
from farmtale_core.state.land import Pile

_DROP, _CHEST = Cause.DROP, Cause.CHEST


@attrs.define(repr=False)
class ItemsFell(Event):
    level: str
    x: int
    y: int
    item: str
    count: int
    cause: Cause


@attrs.define(repr=False)
class ItemsLifted(Event):
    """They left the ground of the player's level."""

    x: int
    y: int
    item: str
    count: int


@attrs.frozen(repr=False)
class PickUp(Command):
    """Take all that fits from the ground in reach. With `auto`, leave what the player dropped."""

    auto: bool = False

    def _tiles(self, world: World) -> list[Tile]:
        """By y, then x."""
        ground, (x, y), reach = world.here.land.ground, world.player.tile, world.pack.reach.pick_up
        span = range(-reach, reach + 1)
        return [tile for dy in span for dx in span if (tile := (x + dx, y + dy)) in ground]

    def _wants(self, pile: Pile) -> bool:
        return not (self.auto and pile.dropped)

    def check(self, world: World) -> Reason | None:
        ground = world.here.land.ground
        piles = [pile for tile in self._tiles(world) for pile in ground[tile] if self._wants(pile)]
        if not piles:
            return Reason.BAD_TARGET
        return None if any(room_for(world, pile.item) for pile in piles) else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        ground = world.here.land.ground
        for tile in self._tiles(world):
            piles = (
                self._lift(world, tile, it) if self._wants(it) else it for it in ground.pop(tile)
            )
            if left := tuple(pile for pile in piles if pile.count):
                ground[tile] = left

    def _lift(self, world: World, tile: Tile, pile: Pile) -> Pile:
        """Returns what is left of it."""
        cause = Cause.PICK_UP_DROPPED if pile.dropped or pile.spilt else Cause.PICK_UP
        left = stow(world, pile.item, pile.count, cause)
        if left < pile.count:
            world.emit(ItemsLifted(world.tick, *tile, pile.item, pile.count - left))
        return Pile(pile.item, left, pile.dropped, pile.spilt)


@attrs.frozen(repr=False)
class Drop(Command):
    """Put carried items on the player's tile."""

    item: ItemId
    count: Count = 1

    def check(self, world: World) -> Reason | None:
        return None if carried(world, self.item) >= self.count else Reason.NO_ITEM

    def perform(self, world: World) -> None:
        take(world, self.item, self.count, Cause.DROP)
        let_fall(world, world.here, *world.player.tile, self.item, self.count, Cause.DROP)


@attrs.frozen(repr=False)
class Give(DebugCommand):
    """Make items from nothing."""

    item: ItemId
    count: Count = 1

    def perform(self, world: World) -> None:
        give(world, self.item, self.count, Cause.DEBUG)


def give(world: World, item: str, count: int, cause: Cause) -> None:
    """What does not fit falls at the player's feet, so no reward is ever lost."""
    let_fall(world, world.here, *world.player.tile, item, stow(world, item, count, cause), cause)


def let_fall(
    world: World, place: Place, x: int, y: int, item: str, count: int, cause: Cause
) -> None:
    if count:
        _add(place, (x, y), Pile(item, count, cause is _DROP, cause is _CHEST))
        world.emit(ItemsFell(world.state.tick, place.name, x, y, item, count, cause))


def _add(place: Place, tile: Tile, new: Pile) -> None:
    """Like items join the newest pile. Yields also join one under other yields, or a plot that is
    harvested for years and never cleared would grow two piles each time."""
    piles = place.land.ground.get(tile, ())
    for index in reversed(range(len(piles))):
        pile = piles[index]
        if pile.item == new.item and pile.dropped == new.dropped and pile.spilt == new.spilt:
            joined = Pile(new.item, pile.count + new.count, new.dropped, new.spilt)
            place.land.ground[tile] = (*piles[:index], joined, *piles[index + 1 :])
            return
        if new.dropped or pile.dropped:
            break
    place.land.ground[tile] = (*piles, new)
