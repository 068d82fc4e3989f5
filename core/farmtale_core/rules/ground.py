"""Goods lying on the ground: how they get there, and picking them up."""

from collections.abc import Sequence
from itertools import product
from operator import itemgetter

from farmtale_core.pack.things import DropTable
from farmtale_core.rules.chance import draw
from farmtale_core.rules.command import Command, DebugCommand, Reason
from farmtale_core.rules.event import Event, Transfer
from farmtale_core.rules.inventory import Cause, carried, room_for, stow, take
from farmtale_core.rules.location import Location
from farmtale_core.rules.quality import graded, with_extra
from farmtale_core.rules.stats import EXTRA_PERCENT
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.kinds import CauseId, Count, ItemId, LevelId, Quality, Tile
from farmtale_core.state.goods import Goods, Pile
from farmtale_core.state.state import State

_BY_ROW = itemgetter(1, 0)
_DROP, _PICK_UP = Cause.DROP, Cause.PICK_UP  # an enum's attributes are slow to look up


@define
class ItemsFell(Event):
    level: LevelId
    x: int
    y: int
    item: ItemId
    count: int
    cause: CauseId
    quality: int = 0
    made_of: ItemId | None = None

    def transfers(self) -> Sequence[Transfer]:
        return [Transfer("ground", self.item, self.count, self.cause)]


@define
class ItemsLifted(Event):
    """They left the ground of the player's level."""

    x: int
    y: int
    item: ItemId
    count: int

    def transfers(self) -> Sequence[Transfer]:
        return [Transfer("ground", self.item, -self.count, Cause.PICK_UP)]


@frozen
class PickUp(Command):
    """Take all that fits from the ground in reach. With `auto`, leave what the player dropped."""

    auto: bool = False

    def _tiles(self, world: World) -> list[Tile]:
        """By y, then x."""
        (x, y), reach = world.player.tile, world.pack.reach["pick_up"]
        xs, ys = range(x - reach, x + reach + 1), range(y - reach, y + reach + 1)
        return sorted(world.here.land.ground.keys() & product(xs, ys), key=_BY_ROW)

    def _wants(self, pile: Pile) -> bool:
        return not (self.auto and pile.dropped)

    def check(self, world: World) -> Reason | None:
        ground = world.here.land.ground
        reason = Reason.BAD_TARGET
        for tile in self._tiles(world):
            for pile in filter(self._wants, ground[tile]):
                if room_for(world, pile.goods):
                    return None
                reason = Reason.BAG_FULL
        return reason

    def perform(self, world: World) -> None:
        ground = world.here.land.ground
        for tile in self._tiles(world):
            left = []
            for pile in ground.pop(tile):
                if rest := self._lift(world, tile, pile) if self._wants(pile) else pile:
                    left.append(rest)
            if left:
                ground[tile] = tuple(left)

    def _lift(self, world: World, tile: Tile, pile: Pile) -> Pile | None:
        """Returns what is left of it."""
        cause = Cause.PICK_UP_DROPPED if pile.dropped or pile.spilt else _PICK_UP
        left = stow(world, pile.goods, pile.count, cause)
        if left < pile.count:
            world.emit(ItemsLifted(world.state.tick, *tile, pile.goods.item, pile.count - left))
        return Pile(pile.goods, left, pile.dropped, pile.spilt) if left else None


@frozen
class Drop(Command):
    """Put carried items on the player's tile."""

    item: ItemId
    count: Count = 1

    def check(self, world: World) -> Reason | None:
        return None if carried(world, self.item) >= self.count else Reason.NO_ITEM

    def perform(self, world: World) -> None:
        put_down(world, self.item, self.count)


@frozen
class Give(DebugCommand):
    """Make items from nothing."""

    item: ItemId
    count: Count = 1
    quality: Quality = 0

    def perform(self, world: World) -> None:
        give(world, Goods(self.item, self.quality), self.count, Cause.DEBUG)


def give(world: World, goods: Goods, count: int, cause: str) -> None:
    """What does not fit falls at the player's feet, so no reward is ever lost."""
    left = stow(world, goods, count, cause)
    let_fall(world, world.here, *world.player.tile, goods, left, cause)


def put_down(world: World, item: str, count: int) -> None:
    for goods, taken in take(world, item, count, Cause.DROP):
        let_fall(world, world.here, *world.player.tile, goods, taken, Cause.DROP)


def roll(state: State, table: DropTable, stream: str) -> list[tuple[Goods, int]]:
    """What a drop table gives this time. A row that is certain draws no number."""
    found = []
    for row in table:
        if row.percent == 100 or draw(state, stream, 100) < row.percent:
            count = row.count
            while row.again_percent and draw(state, stream, 100) < row.again_percent:
                count += 1
            found.append((row.goods, count))
    return found


def drop_from_table(
    world: World,
    location: Location,
    x: int,
    y: int,
    table: DropTable,
    cause: str,
    quality_bonus: int | None = None,
) -> None:
    """Roll a drop table onto a tile. The cause names the random stream too."""
    for goods, count in gathered(world, table, cause, quality_bonus):
        let_fall(world, location, x, y, goods, count, cause)


def gathered(
    world: World, table: DropTable, stream: str, quality_bonus: int | None = None
) -> list[tuple[Goods, int]]:
    """A roll with the player's luck. Given a bonus, the first row's item has a quality."""
    found = roll(world.state, table, stream)
    if world.stats.by_item or world.stats.values[EXTRA_PERCENT.name]:
        for index, (goods, count) in enumerate(found):
            found[index] = goods, with_extra(world, goods.item, count)
    if quality_bonus is not None and world.pack.quality and found:
        if (item := found[0][0].item) == table[0].item:
            found[0] = graded(world, item, quality_bonus), found[0][1]
    return found


def let_fall(
    world: World, location: Location, x: int, y: int, goods: Goods, count: int, cause: str
) -> None:
    if count:
        ground, tile, dropped = location.land.ground, (x, y), cause == _DROP
        spilt = not dropped and cause in world.systems.moving_causes
        ground[tile] = _added(ground.get(tile, ()), goods, count, dropped, spilt)
        tick, level = world.state.tick, location.name
        world.emit(
            ItemsFell(tick, level, x, y, goods.item, count, cause, goods.quality, goods.made_of)
        )


def _added(
    piles: tuple[Pile, ...], goods: Goods, count: int, dropped: bool, spilt: bool
) -> tuple[Pile, ...]:
    """New goods join the newest equal pile, so that a tile which is worked for years has few piles.
    The search stops at a pile that the player dropped. What the player drops joins only the top."""
    index = len(piles)
    while index:
        pile = piles[index := index - 1]
        is_like = pile.goods is goods or (pile.goods.item == goods.item and pile.goods == goods)
        if is_like and pile.dropped == dropped and pile.spilt == spilt:
            joined = list(piles)
            joined[index] = Pile(goods, pile.count + count, dropped, spilt)
            return tuple(joined)
        if dropped or pile.dropped:
            break
    return (*piles, Pile(goods, count, dropped, spilt))
