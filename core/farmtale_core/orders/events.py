"""What happens at the board."""

from farmtale_core.friends.tables import FriendId
from farmtale_core.orders.tables import OrderId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId


@define
class OrderPosted(Event):
    order: OrderId
    item: ItemId


@define
class OrderFilled(Event):
    order: OrderId
    person: FriendId
    item: ItemId
    count: int
    gold: int


@define
class OrderDeclined(Event):
    order: OrderId
