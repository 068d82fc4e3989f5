"""Buying from and selling to the nearest shopkeeper."""

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import Cause, carried, change_money, room_for, stow, take
from farmtale_core.rules.people import distance_to
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Count, ItemId


@attrs.define(repr=False)
class Bought(Event):
    shop: str
    item: str
    count: int
    gold: int


@attrs.define(repr=False)
class Sold(Event):
    shop: str
    item: str
    count: int
    gold: int


@attrs.frozen(repr=False)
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
        return None if room_for(world, self.item) >= self.count else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        gold = world.pack.items[self.item].price * self.count
        world.emit(Bought(world.tick, shop_in_reach(world), self.item, self.count, gold))
        change_money(world, -gold, Cause.BUY)
        stow(world, self.item, self.count, Cause.BUY)


@attrs.frozen(repr=False)
class Sell(Command):
    """Sell to the nearest shopkeeper in reach. Any shop buys anything."""

    item: ItemId
    count: Count = 1

    def check(self, world: World) -> Reason | None:
        if carried(world, self.item) < self.count:
            return Reason.NO_ITEM
        return None if shop_in_reach(world) else Reason.OUT_OF_REACH

    def perform(self, world: World) -> None:
        gold = sell_price(world.pack, self.item) * self.count
        world.emit(Sold(world.tick, shop_in_reach(world), self.item, self.count, gold))
        take(world, self.item, self.count, Cause.SELL)
        change_money(world, gold, Cause.SELL)


def sell_price(pack: Pack, name: str) -> int:
    item, trade = pack.items[name], pack.trade
    if item.sell_price is not None:
        return item.sell_price
    return max(trade.least_sell_price, item.price * trade.sell_percent // 100)


def shop_in_reach(world: World) -> str:
    """The open shop of the nearest keeper in reach (the first by id on a tie), or ""."""
    pack = world.pack
    near = [
        (distance, name, person.shop)
        for name, person in pack.people.items()
        if person.shop
        and world.is_open(pack.shops[person.shop].door)
        and (distance := distance_to(world, name)) is not None
        and distance <= pack.reach.trade
    ]
    return min(near)[2] if near else ""


def sells(world: World, name: str, item: str) -> bool:
    shop = world.pack.shops[name]
    return (
        item in shop.stock
        or world.pack.items[item].kind in shop.stock_kinds
        or item in world.state.story.stock.get(name, ())
    )


def stock(world: World, shop: str) -> list[str]:
    """What a shop sells, by item number."""
    items = world.pack.items
    return sorted((i for i in items if sells(world, shop, i)), key=lambda i: (items[i].number, i))
