"""Orders: a board on which friends ask for goods, and pay fairly."""

from farmtale_core.orders.board import posted_in
from farmtale_core.orders.scripting import Orders, OrderSeen
from farmtale_core.orders.tables import board_of, orders_of, pay_for

__all__ = [
    "OrderSeen", "Orders", "board_of", "orders_of", "pay_for", "posted_in",
]  # fmt: skip
