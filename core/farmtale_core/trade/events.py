"""What happens in shops."""

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemId
from farmtale_core.trade.tables import ShopId


@attrs.define
class Bought(Event):
    shop: ShopId
    item: ItemId
    count: int
    gold: int


@attrs.define
class Sold(Event):
    shop: ShopId
    item: ItemId
    count: int
    gold: int


@attrs.define
class ShopOpened(Event):
    shop: ShopId


@attrs.define
class StockAdded(Event):
    shop: ShopId
    item: ItemId
