"""Which shop is at hand, what it sells now, and what it pays."""

import attrs

from farmtale_core.people.rounds import distance_to
from farmtale_core.rules.inventory import slots_with
from farmtale_core.rules.stats import Stat, stat
from farmtale_core.rules.world import World
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import ItemId
from farmtale_core.state.story import Story
from farmtale_core.trade.events import ShopOpened, StockAdded
from farmtale_core.trade.tables import (
    AddStock,
    OpenShop,
    ShopId,
    first_stock,
    keepers_of,
    sell_price,
    shops_of,
)

SALES_PERCENT = Stat("sales_percent", lambda _: 100)
"""The share of an item's selling price that the player gets."""


@attrs.define
class AddedStock(Part):
    holder = Story
    stock: dict[ShopId, tuple[ItemId, ...]] = attrs.Factory(dict)


def price_paid(world: World, item: str, made_of: str | None = None) -> int:
    """What a shop pays this player for one."""
    return sell_price(world.pack, item, made_of) * stat(world, SALES_PERCENT) // 100


def takings(world: World, item: str, count: int) -> int:
    """What selling so many of those carried would bring. They may differ in worth."""
    gold = 0
    for stack in map(world.player.slots.__getitem__, slots_with(world, item)):
        sold = min(count, stack.count)
        gold, count = gold + sold * price_paid(world, item, stack.goods.made_of), count - sold
    return gold


def shop_in_reach(world: World) -> str:
    """The open shop of the nearest keeper in reach (the first by id on a tie), or ""."""
    pack = world.pack
    near = [
        (distance, name, shop)
        for name, shop in keepers_of(pack).items()
        if world.is_open(shops_of(pack)[shop].door)
        and (distance := distance_to(world, name)) is not None
        and distance <= pack.reach["trade"]
    ]
    return min(near)[2] if near else ""


def sells(world: World, shop: str, item: str) -> bool:
    added = world.state.story.parts[AddedStock].stock.get(shop, ())
    return item in first_stock(world.pack)[shop] or item in added


def stock(world: World, shop: str) -> list[str]:
    """What a shop sells, by item number."""
    items = world.pack.items
    return sorted((i for i in items if sells(world, shop, i)), key=lambda i: (items[i].number, i))


def add_stock(step: AddStock, world: World) -> None:
    if not sells(world, step.shop, step.add_stock):
        added = world.state.story.parts[AddedStock].stock
        added[step.shop] = (*added.get(step.shop, ()), step.add_stock)
        world.emit(StockAdded(world.tick, step.shop, step.add_stock))


def open_shop(step: OpenShop, world: World) -> None:
    world.emit(ShopOpened(world.tick, step.open_shop))
