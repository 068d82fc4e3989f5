"""The pack's shops and prices, and the steps that name a shop."""

from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.numbers import Hours
from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.pack.steps import Step
from farmtale_core.pack.things import ItemKind
from farmtale_core.people.tables import Person, people_of
from farmtale_core.rules.quality import grade_of
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import INLINE, Part
from farmtale_core.schema.kinds import Amount, DoorId, ItemId, ItemQuery, Names

ShopId = Annotated[str, Names("shops", "shop")]


@frozen
class Trade:
    sell_percent: Amount
    """A shop pays this share of an item's price, rounded down, if it has no `sell_price`."""
    least_sell_price: Amount
    """The least that such a share can come to."""


@frozen
class Shop:
    """Its hours are when it trades."""

    stock: tuple[ItemQuery, ...] = ()
    """The items and tags that it sells."""
    stock_kinds: tuple[ItemKind, ...] = ()
    """It also sells every item of these kinds."""
    door: DoorId | None = None
    """It trades only while this is open."""
    hours: Hours = attrs.field(default=Hours(), metadata=INLINE)


@frozen
class TradeTables(PackPart):
    trade: Trade
    """What shops pay. Any shop buys anything but a keepsake."""
    shops: dict[str, Shop] = attrs.Factory(dict)
    """Where things are bought and sold. Each needs the text `shop-ID`."""


@frozen
class Keeper(Part):
    holder = Person
    shop: ShopId | None = None
    """The shop that they keep."""


@frozen
class ShopIsOpen(Condition):
    """This shop trades now."""

    changes_often = True
    shop_open: ShopId


@frozen
class OpenShop(Step):
    """Open this shop's counter."""

    open_shop: ShopId


@frozen
class AddStock(Step):
    """Have a shop sell this item from now on."""

    add_stock: ItemId
    shop: ShopId
    """The shop."""


def shops_of(pack: Pack) -> dict[str, Shop]:
    return pack.parts[TradeTables].shops


@per_pack
def keepers_of(pack: Pack) -> dict[str, str]:
    """The shop of each person who has one."""
    shops = ((name, person.parts[Keeper].shop) for name, person in people_of(pack).items())
    return {name: shop for name, shop in shops if shop}


@per_pack
def first_stock(pack: Pack) -> dict[str, frozenset[str]]:
    """What each shop sells before the story adds anything."""
    return {
        name: frozenset(
            [item for query in shop.stock for item in pack.items_matching[query]]
            + [item for item, it in pack.items.items() if it.kind in shop.stock_kinds]
        )
        for name, shop in shops_of(pack).items()
    }


def can_be_sold(pack: Pack, item: str) -> bool:
    return not pack.items[item].keepsake


def sell_price(pack: Pack, name: str, made_of: str | None = None, quality: int = 0) -> int:
    """What a shop pays for one, before the player's stats."""
    item, trade = pack.items[name], pack.parts[TradeTables].trade
    if quality:
        return sell_price(pack, name, made_of) * grade_of(pack, quality).sell_percent // 100
    if item.worth and made_of:
        return sell_price(pack, made_of) * item.worth.percent // 100 + item.worth.plus
    if item.sell_price is not None:
        return item.sell_price
    return max(trade.least_sell_price, item.price * trade.sell_percent // 100)
