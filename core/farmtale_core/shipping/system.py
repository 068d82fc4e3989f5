"""Shipping, as the kernel sees it."""

from collections.abc import Iterator

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.event import events_in
from farmtale_core.rules.inventory import ItemsGained, MoneyChanged
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import Listener, System, Terms
from farmtale_core.shipping import crates, daybook, events
from farmtale_core.shipping.crates import Crate, ShippingTables, shipping_of
from farmtale_core.shipping.daybook import SHIP, Daybook
from farmtale_core.state.goods import Goods
from farmtale_core.trade.conversions import SELLING
from farmtale_core.trade.events import Sold
from farmtale_core.trade.shops import paid_for
from farmtale_core.trade.tables import can_be_sold

SALES = (SELLING, SHIP)
"""The kinds of conversion that turn goods into gold as they are."""


def _listeners(pack: Pack) -> Iterator[tuple[str, Listener]]:
    if shipping_of(pack):
        yield Sold.kind, daybook.note_sale
        yield MoneyChanged.kind, daybook.note_gold
        yield ItemsGained.kind, daybook.note_first


def _conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """At the levels' own crates or, if there are none, at one that was built."""
    if not (shipping := shipping_of(pack)):
        return
    spots = tuple(spot for spot, _ in pack.fixtures(Crate))
    for item in (it for it in pack.items if can_be_sold(pack, it)):
        yield Conversion(
            kind=SHIP,
            subject=shipping.crate,
            takes=Amounts({item: 1}),
            gives=Amounts(gold=paid_for(pack, stats, Goods(item))),
            machine=None if spots else shipping.crate,
            spots=spots or None,
            reach=pack.reach["chest"],
        )


SYSTEM = System(
    "shipping",
    parts=(ShippingTables, Daybook),
    placed=(Crate,),
    events=events_in(events),
    timing_state=("player.today", "player.yesterday"),
    terms=Terms(causes=(SHIP,)),
    set_timers=crates.set_timers,
    listeners=_listeners,
    check_pack=crates.check_pack,
    conversions=_conversions,
)
