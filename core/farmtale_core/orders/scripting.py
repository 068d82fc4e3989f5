"""The orders on the board, while it is in view."""

from typing import Self

from farmtale_core.orders.board import Decline, Deliver, posted_in
from farmtale_core.orders.tables import board_of, orders_of, pay_for
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define


@define
class OrderSeen:
    """It is at the board's tile."""

    id: str
    x: int
    y: int
    item: str
    count: int
    gold: int


@define
class Orders(Sight):
    orders: list[OrderSeen]

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        pack, posted, found = world.pack, posted_in(world.state), []
        if posted and (board := board_of(pack)) and world.is_near(board.at, window.radius):
            for name, item in sorted(posted.items()):
                count, gold = orders_of(pack)[name].count, pay_for(pack, name, item)
                found.append(OrderSeen(name, board.at.x, board.at.y, item, count, gold))
        return cls(found)


OFFERS: dict[type[Command], Offer] = {
    Deliver: Offer(
        lambda world, _: [Deliver(it) for it in posted_in(world.state)], among=orders_of
    ),
    Decline: Offer(
        lambda world, _: [Decline(it) for it in posted_in(world.state)], among=orders_of
    ),
}
