"""The board of orders, and the kinds of order that people pin to it."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.friends.tables import FriendId
from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.kinds import Amount, Count, ItemQuery, Names
from farmtale_core.trade.tables import sell_price

OrderId = Annotated[str, Names("orders", "order")]


@frozen
class Board:
    at: Spot
    """Where it stands."""
    holds: Count = 3
    """The most orders that are up at once."""
    every_days: Count = 2
    """A new order goes up at midnight this often, if there is room."""
    pay_percent: Amount = 150
    """An order pays this share of the goods' selling price."""
    least_gold: Amount = 0
    """No order pays less than this."""
    points: Amount = 40
    """The friendship that filling an order earns."""


@frozen
class OrderKind:
    from_: FriendId
    """The friend who asks."""
    wants: ItemQuery
    """An item or `#tag`. An order names one such item, which the player has had before."""
    count: Count = 1
    """How many."""
    when: tuple[Condition, ...] = ()
    """It can go up only while these hold."""


@frozen
class OrderTables(PackPart):
    board: Board | None = None
    """The board on which orders go up."""
    orders: dict[str, OrderKind] = attrs.Factory(dict)
    """What friends may ask for there. Each needs the text `order-ID`."""

    def landmarks(self) -> Iterator[tuple[KeyPath, Spot]]:
        return iter([(("board", "at"), self.board.at)] if self.board else [])

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        return ((("orders", name), it.when) for name, it in self.orders.items())


def board_of(pack: Pack) -> Board | None:
    return pack.parts[OrderTables].board


def orders_of(pack: Pack) -> dict[str, OrderKind]:
    return pack.parts[OrderTables].orders


def pay_for(pack: Pack, order: str, item: str) -> int:
    """The least: it pays more for finer goods."""
    board = board_of(pack)
    assert board
    worth = sell_price(pack, item) * orders_of(pack)[order].count
    return max(board.least_gold, worth * board.pay_percent // 100)


def check_pack(pack: Pack) -> Iterator[Problem]:
    if orders_of(pack) and not board_of(pack):
        yield Problem("the pack needs a `board` to pin them to", ("orders",))
