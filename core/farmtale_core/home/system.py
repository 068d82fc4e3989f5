"""The home, as the kernel sees it."""

from collections.abc import Iterator

from farmtale_core.home import events, scripting, seats
from farmtale_core.home.display import Hanging, PutOn, Surface, TakeOff
from farmtale_core.home.seats import Rested, Seat, Sit
from farmtale_core.home.tables import HomeKeys, HomeTables, check_pack, home_keys
from farmtale_core.pack.numbers import Work
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.event import events_in
from farmtale_core.rules.rest import WokeUp
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import Listener, System, Terms
from farmtale_core.schema.kinds import DAY, MINUTE


def _listeners(pack: Pack) -> Iterator[tuple[str, Listener]]:
    if any(home_keys(pack, item).seat for item in pack.items):
        yield WokeUp.kind, seats.wake


def _conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """The player has one rest a day, however many seats there are."""
    work = stats.work["sit"]
    for item in pack.items:
        if rest := home_keys(pack, item).seat:
            yield Conversion(
                kind="sit",
                subject=item,
                takes=Amounts(energy_units=work.energy, ticks=work.busy_ticks),
                gives=Amounts(energy_units=rest),
                machine=item,
                land="rest",
                minutes=DAY // MINUTE,
            )


SYSTEM = System(
    "home",
    parts=(HomeTables, HomeKeys, Rested),
    placed=(Seat, Hanging, Surface),
    commands=(Sit, PutOn, TakeOff),
    offers=scripting.OFFERS,
    events=events_in(events),
    terms=Terms(actions={"sit": Work(busy_ticks=60, reach=1)}),
    listeners=_listeners,
    check_pack=check_pack,
    conversions=_conversions,
)
