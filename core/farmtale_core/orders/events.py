"""What happens at the board."""

import attrs

from farmtale_core.friends.tables import FriendId
from farmtale_core.orders.tables import OrderId
from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemId


@attrs.define
class OrderPosted(Event):
    order: OrderId
    item: ItemId


@attrs.define
class OrderFilled(Event):
    order: OrderId
    person: FriendId
    item: ItemId
    count: int
    gold: int


@attrs.define
class OrderDeclined(Event):
    order: OrderId
