"""Orders, as the kernel sees them."""

from collections.abc import Iterator

from farmtale_core.orders import events, scripting
from farmtale_core.orders.board import ORDER, Decline, Deliver, Posted, posted_in, set_timers
from farmtale_core.orders.tables import OrderTables, board_of, check_pack, orders_of, pay_for
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import System, Terms
from farmtale_core.schema.kinds import DAY, MINUTE


class OrderHooks(Hooks):
    __slots__ = ()

    def before_ids_are_checked(self, refit: Refit) -> None:
        posted, pack = posted_in(refit.state), refit.pack
        for name, item in list(posted.items()):
            if name not in orders_of(pack) or item not in pack.items:
                del posted[name]


def _conversions(pack: Pack, _: Stats) -> Iterator[Conversion]:
    """Chance decides which of them is on the board."""
    if not (board := board_of(pack)):
        return
    for name, kind in orders_of(pack).items():
        for item in pack.items_matching[kind.wants]:
            yield Conversion(
                kind="deliver",
                subject=name,
                takes=Amounts({item: kind.count}),
                gives=Amounts(gold=pay_for(pack, name, item)),
                at_most=True,
                land="order",
                land_count=1,
                minutes=board.every_days * DAY // MINUTE,
                spots=(board.at,),
                reach=pack.reach["talk"],
                when=kind.when,
            )


SYSTEM = System(
    "orders",
    parts=(OrderTables, Posted),
    commands=(Deliver, Decline),
    offers=scripting.OFFERS,
    sight=scripting.Orders,
    events=events_in(events),
    terms=Terms(causes=(ORDER,), panels=("orders",)),
    set_timers=set_timers,
    hooks=OrderHooks(),
    check_pack=check_pack,
    conversions=_conversions,
)
