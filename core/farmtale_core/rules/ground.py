"""Items lying on the ground: dropping them, and picking them up."""

import attrs

from farmtale_core.rules.command import Command, DebugCommand, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import Cause, carried, room_for, stow, take
from farmtale_core.rules.place import Place
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Count, ItemId, Tile
from farmtale_core.state.land import Pile

_DROP = Cause.DROP


@attrs.define
class ItemsFell(Event):
    level: str
    x: int
    y: int
    item: str
    count: int
    cause: Cause


@attrs.define
class ItemsLifted(Event):
    """They left the ground of the player's level."""

    x: int
    y: int
    item: str
    count: int


@attrs.frozen
class PickUp(Command):
    """Take all that fits from the ground in reach. With `auto`, leave what the player dropped."""

    auto: bool = False

    def _piles(self, world: World) -> list[tuple[Tile, Pile]]:
        """By y, then x, then age."""
        ground, (x, y), reach = world.here.land.ground, world.player.tile, world.pack.reach.pick_up
        span = range(-reach, reach + 1)
        tiles = [tile for dy in span for dx in span if (tile := (x + dx, y + dy)) in ground]
        return [(t, pile) for t in tiles for pile in ground[t] if not (self.auto and pile.dropped)]

    def check(self, world: World) -> Reason | None:
        if not (piles := self._piles(world)):
            return Reason.BAD_TARGET
        return None if any(room_for(world, pile.item) for _, pile in piles) else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        for (x, y), pile in self._piles(world):
            cause = Cause.PICK_UP_DROPPED if pile.dropped else Cause.PICK_UP
            if count := pile.count - stow(world, pile.item, pile.count, cause):
                _add(world.here, (x, y), pile.item, -count, pile.dropped)
                world.emit(ItemsLifted(world.tick, x, y, pile.item, count))


@attrs.frozen
class Drop(Command):
    """Put carried items on the player's tile."""

    item: ItemId
    count: Count = 1

    def check(self, world: World) -> Reason | None:
        return None if carried(world, self.item) >= self.count else Reason.NO_ITEM

    def perform(self, world: World) -> None:
        take(world, self.item, self.count, Cause.DROP)
        let_fall(world, world.here, *world.player.tile, self.item, self.count, Cause.DROP)


@attrs.frozen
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
        _add(place, (x, y), item, count, cause is _DROP)
        world.emit(ItemsFell(world.state.tick, place.name, x, y, item, count, cause))


def _add(place: Place, tile: Tile, item: str, count: int, dropped: bool) -> None:
    """Like items on a tile share one pile, which keeps the age of its first."""
    ground = place.land.ground
    piles = ground.get(tile, ())
    for index, pile in enumerate(piles):
        if pile.item == item and pile.dropped == dropped:
            count += pile.count
            kept = (Pile(item, count, dropped),) if count else ()
            piles = piles[:index] + kept + piles[index + 1 :]
            break
    else:
        piles += (Pile(item, count, dropped),)
    if piles:
        ground[tile] = piles
    else:
        del ground[tile]
