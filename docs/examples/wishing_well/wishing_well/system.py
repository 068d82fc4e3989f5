"""The one record through which the game knows the well."""

from collections.abc import Iterator

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion, average
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import System, Terms
from wishing_well import tables, wishing


def conversions(pack: Pack, _: Stats) -> Iterator[Conversion]:
    for item, well in tables.wells_of(pack).items():
        yield Conversion(
            kind="wish",
            subject=item,
            takes=Amounts(gold=well.gold),
            gives=Amounts(average(well.gifts)),
            machine=item,
            minutes=well.minutes,
        )


SYSTEM = System(
    "wishing_well",
    parts=(tables.WellTables, wishing.Luck),
    placed=(wishing.Well,),
    commands=(wishing.Wish,),
    events=(wishing.WishMade, wishing.WishGranted),
    timing_events=(wishing.WishGranted,),
    timing_state=("player.wishes_granted",),
    conditions={tables.WishesGranted: wishing.read_wishes_granted},
    terms=Terms(reaches={"well": 2}, causes=(wishing.WISH,), reasons=tuple(wishing.WellReason)),
    set_timers=wishing.set_timers,
    check_pack=tables.check_pack,
    summarise=lambda world: {"wishes_granted": world.player.parts[wishing.Luck].wishes_granted},
    conversions=conversions,
    assets="wishing_well",
)
