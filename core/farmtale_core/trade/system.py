"""Trade, as the kernel sees it."""

from collections.abc import Iterator
from functools import partial

from farmtale_core.pack.conditions import DoorIsOpen
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.validation import all_steps
from farmtale_core.people.tables import Send, people_of
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.event import events_in
from farmtale_core.rules.system import System, Terms
from farmtale_core.trade import events
from farmtale_core.trade.commands import SELL, Buy, Sell
from farmtale_core.trade.shops import SALES_PERCENT, AddedStock, add_stock, open_shop
from farmtale_core.trade.tables import (
    AddStock,
    Keeper,
    OpenShop,
    TradeTables,
    first_stock,
    keepers_of,
    sell_price,
    shops_of,
)


def _conversions(pack: Pack) -> Iterator[Conversion]:
    """Buying each ware of each shop, and selling any item to it."""
    added = [step for _, step in all_steps(pack) if isinstance(step, AddStock)]
    sent = [step for _, step in all_steps(pack) if isinstance(step, Send)]
    for name, shop in shops_of(pack).items():
        keepers = [person for person, its in keepers_of(pack).items() if its == name]
        spots: list[Spot] = [step.to for step in sent if step.to and step.send in keepers]
        for person in map(people_of(pack).__getitem__, keepers):
            spots += (*person.schedule, *person.also_at)
        counter = partial(
            Conversion,
            subject=name,
            spots=tuple(spots),
            reach=pack.reach["trade"],
            when=(DoorIsOpen(shop.door),) if shop.door else (),
        )
        wares: list[tuple[str, AddStock | None]] = [
            (it, None) for it in sorted(first_stock(pack)[name])
        ]
        for item, step in wares + [(it.add_stock, it) for it in added if it.shop == name]:
            price = Amounts(gold=pack.items[item].price)
            yield counter(kind="buy", takes=price, gives=Amounts({item: 1}), after_step=step)
        for item in pack.items:
            paid = Amounts(gold=sell_price(pack, item))
            yield counter(kind="sell", takes=Amounts({item: 1}), gives=paid)


SYSTEM = System(
    "trade",
    parts=(TradeTables, Keeper, AddedStock),
    commands=(Buy, Sell),
    events=events_in(events),
    steps={OpenShop: open_shop, AddStock: add_stock},
    terms=Terms(reaches={"trade": None}, causes=(SELL,), stats=(SALES_PERCENT,)),
    conversions=_conversions,
)
