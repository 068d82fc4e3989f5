"""Buying from and selling to the nearest shopkeeper."""

import attrs

from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import Cause, carried, change_money, room_for, stow, take
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Count, ItemId
from farmtale_core.state.goods import Goods
from farmtale_core.trade.events import Bought, Sold
from farmtale_core.trade.shops import sells, shop_in_reach, takings

SELL = "sell"


@attrs.frozen
class Buy(Command):
    """Buy from the nearest shopkeeper in reach: all of it, or nothing."""

    item: ItemId
    count: Count = 1

    def check(self, world: World) -> Reason | None:
        if not (shop := shop_in_reach(world)):
            return Reason.OUT_OF_REACH
        if not sells(world, shop, self.item):
            return Reason.BAD_TARGET
        if world.pack.items[self.item].price * self.count > world.player.money:
            return Reason.NO_MONEY
        return None if room_for(world, Goods(self.item)) >= self.count else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        gold = world.pack.items[self.item].price * self.count
        world.emit(Bought(world.tick, shop_in_reach(world), self.item, self.count, gold))
        change_money(world, -gold, Cause.BUY)
        stow(world, Goods(self.item), self.count, Cause.BUY)


@attrs.frozen
class Sell(Command):
    """Sell to the nearest shopkeeper in reach. Any shop buys anything."""

    item: ItemId
    count: Count = 1

    def check(self, world: World) -> Reason | None:
        if carried(world, self.item) < self.count:
            return Reason.NO_ITEM
        return None if shop_in_reach(world) else Reason.OUT_OF_REACH

    def perform(self, world: World) -> None:
        gold = takings(world, self.item, self.count)
        world.emit(Sold(world.tick, shop_in_reach(world), self.item, self.count, gold))
        take(world, self.item, self.count, SELL)
        change_money(world, gold, SELL)
