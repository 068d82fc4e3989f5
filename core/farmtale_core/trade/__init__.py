"""Trade: shops, their keepers and prices."""

from farmtale_core.trade.advice import savings, wares_for
from farmtale_core.trade.commands import SELL
from farmtale_core.trade.conversions import BUYING, SELLING
from farmtale_core.trade.scripting import Bid, Shops, ShopSeen
from farmtale_core.trade.shops import (
    PRICE_PERCENT,
    SALES_PERCENT,
    TradeReason,
    paid_for,
    price_asked,
    price_paid,
    sale_total,
    sells,
    shop_in_reach,
    stock,
)
from farmtale_core.trade.tables import (
    ShopId,
    ShopIsOpen,
    can_be_sold,
    keepers_of,
    sell_price,
    shops_of,
)

__all__ = [
    "BUYING", "PRICE_PERCENT", "SALES_PERCENT", "SELL", "SELLING", "Bid", "ShopId", "ShopIsOpen",
    "ShopSeen", "Shops", "TradeReason", "can_be_sold", "keepers_of", "paid_for", "price_asked",
    "price_paid", "sale_total", "savings", "sell_price", "sells", "shop_in_reach", "shops_of",
    "stock", "wares_for",
]  # fmt: skip
