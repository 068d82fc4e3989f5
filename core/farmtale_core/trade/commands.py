"""Buying from and selling to the nearest shopkeeper."""

from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import Cause, Only, carried, change_money, room_for, stow, take
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Count, ItemId, Quality, Refusal
from farmtale_core.state.goods import Goods
from farmtale_core.trade.events import Bought, Sold
from farmtale_core.trade.shops import (
    TradeReason,
    check_counter,
    price_asked,
    sale_total,
    sells,
    shop_in_reach,
)
from farmtale_core.trade.tables import can_be_sold

SELL = "sell"


@frozen
class Buy(Command):
    """Buy from the nearest shopkeeper in reach: all of it, or nothing."""

    item: ItemId
    count: Count = 1

    def check(self, world: World) -> Refusal | None:
        if not (shop := shop_in_reach(world)):
            return check_counter(world)
        if not sells(world, shop, self.item):
            return Reason.BAD_TARGET
        if price_asked(world.pack, world.stats, self.item) * self.count > world.player.money:
            return Reason.NO_MONEY
        return None if room_for(world, Goods(self.item)) >= self.count else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        gold = price_asked(world.pack, world.stats, self.item) * self.count
        world.emit(Bought(world.tick, shop_in_reach(world), self.item, self.count, gold))
        change_money(world, -gold, Cause.BUY)
        stow(world, Goods(self.item), self.count, Cause.BUY)


@frozen
class Sell(Command):
    """Sell to the nearest shopkeeper in reach. Any shop buys anything."""

    item: ItemId
    count: Count = 1
    quality: Quality | None = None
    made_of: ItemId | None = None

    def check(self, world: World) -> Refusal | None:
        if carried(world, self.item, Only(self.quality, self.made_of)) < self.count:
            return Reason.NO_ITEM
        if not can_be_sold(world.pack, self.item):
            return TradeReason.NOT_FOR_SALE
        return check_counter(world)

    def perform(self, world: World) -> None:
        only = Only(self.quality, self.made_of)
        gold = sale_total(world, self.item, self.count, only)
        world.emit(Sold(world.tick, shop_in_reach(world), self.item, self.count, gold))
        take(world, self.item, self.count, SELL, only)
        change_money(world, gold, SELL)
