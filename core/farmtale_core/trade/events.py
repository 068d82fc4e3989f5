"""What happens in shops."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId
from farmtale_core.trade.tables import ShopId


@define
class Bought(Event):
    shop: ShopId
    item: ItemId
    count: int
    gold: int


@define
class Sold(Event):
    shop: ShopId
    item: ItemId
    count: int
    gold: int


@define
class ShopOpened(Event):
    shop: ShopId


@define
class StockAdded(Event):
    shop: ShopId
    item: ItemId
