"""Trade, as the kernel sees it."""

from farmtale_core.rules.event import events_in
from farmtale_core.rules.system import System, Terms
from farmtale_core.trade import events, scripting
from farmtale_core.trade.commands import SELL, Buy, Sell
from farmtale_core.trade.conversions import conversions
from farmtale_core.trade.shops import (
    PRICE_PERCENT,
    SALES_PERCENT,
    AddedStock,
    TradeReason,
    add_stock,
    is_shop_open,
    open_shop,
    read_shop,
)
from farmtale_core.trade.tables import (
    AddStock,
    Keeper,
    OpenShop,
    ShopIsOpen,
    TradeTables,
)

SYSTEM = System(
    "trade",
    parts=(TradeTables, Keeper, AddedStock),
    commands=(Buy, Sell),
    offers=scripting.OFFERS,
    sight=scripting.Shops,
    events=events_in(events),
    conditions={ShopIsOpen: read_shop},
    quick_tests={ShopIsOpen: is_shop_open},
    steps={OpenShop: open_shop, AddStock: add_stock},
    terms=Terms(
        reaches={"trade": None},
        causes=(SELL,),
        reasons=tuple(TradeReason),
        stats=(SALES_PERCENT, PRICE_PERCENT),
    ),
    conversions=conversions,
)
