"""Which shop is at hand, what it sells now, and what it pays."""

from enum import StrEnum, auto

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.people.locating import distance_to, might_be_near
from farmtale_core.rules.calendar import is_within
from farmtale_core.rules.command import Reason
from farmtale_core.rules.inventory import ANY, Only, first_of, slots_with
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.stats import Stat, Stats
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import ItemId, Refusal
from farmtale_core.state.goods import Goods
from farmtale_core.state.story import Story
from farmtale_core.story.conditions import read_hours
from farmtale_core.trade.events import ShopOpened, StockAdded
from farmtale_core.trade.tables import (
    AddStock,
    OpenShop,
    ShopId,
    ShopIsOpen,
    first_stock,
    keepers_of,
    sell_price,
    shops_of,
)

SALES_PERCENT = Stat("sales_percent", lambda _: 100, by_item=True)
"""The share of an item's selling price that the player gets."""
PRICE_PERCENT = Stat("price_percent", lambda _: 100, by_item=True, less_is_better=True)
"""The share of an item's price that the player pays."""


class TradeReason(StrEnum):
    SHOP_SHUT = auto()
    NOT_FOR_SALE = auto()


@define
class AddedStock(Part):
    holder = Story
    stock: dict[ShopId, tuple[ItemId, ...]] = attrs.Factory(dict)


def price_paid(world: World, item: str) -> int:
    """What a shop pays this player for a plain one."""
    return paid_for(world.pack, world.stats, Goods(item))


def paid_for(pack: Pack, stats: Stats, goods: Goods) -> int:
    """What a shop pays a player with these stats for one."""
    price = sell_price(pack, goods.item, goods.made_of, goods.quality)
    return price * stats.of(SALES_PERCENT, goods.item) // 100


def price_asked(pack: Pack, stats: Stats, item: str) -> int:
    return -(-pack.items[item].price * stats.of(PRICE_PERCENT, item) // 100)


def sale_total(world: World, item: str, count: int, only: Only = ANY) -> int:
    """What selling so many of those carried would bring. They may differ in worth."""
    stacks = first_of((world.player.slots[it] for it in slots_with(world, item, only)), count)
    return sum(it.count * paid_for(world.pack, world.stats, it.goods) for it in stacks)


def shop_in_reach(world: World) -> str:
    """The open shop of the nearest keeper in reach (the first by id on a tie), or ""."""
    return next((shop for shop in _shops_near(world) if _is_in_hours(world, shop)), "")


def check_counter(world: World, shop: str | None = None) -> Refusal | None:
    """Whether the player can trade now: with that shop, or with any."""
    if not (near := [it for it in _shops_near(world) if shop in (None, it)]):
        return Reason.OUT_OF_REACH
    return None if any(_is_in_hours(world, it) for it in near) else TradeReason.SHOP_SHUT


def _shops_near(world: World) -> list[str]:
    pack = world.pack
    likely = might_be_near(world, pack.reach["trade"])
    near = [
        (distance, name, shop)
        for name, shop in keepers_of(pack).items()
        if name in likely
        and world.is_open(shops_of(pack)[shop].door)
        and (distance := distance_to(world, name)) is not None
        and distance <= pack.reach["trade"]
    ]
    return [shop for *_, shop in sorted(near)]


def _is_in_hours(world: World, shop: str) -> bool:
    return is_within(world.pack.calendar, shops_of(world.pack)[shop].hours, world.state.second)


def is_shop_open(it: ShopIsOpen, world: World) -> bool:
    door = shops_of(world.pack)[it.shop_open].door
    return world.is_open(door) and _is_in_hours(world, it.shop_open)


def read_shop(it: ShopIsOpen, world: World, _: object) -> Reading:
    shop = shops_of(world.pack)[it.shop_open]
    return read_hours(world, shop.hours, shop.door)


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
