"""Foraging, as the kernel sees it."""

from collections.abc import Iterator

from farmtale_core.foraging import events, scripting
from farmtale_core.foraging.gathering import FORAGE, Forage, Foraging
from farmtale_core.foraging.tables import ForageTables, check_pack, patches_of, tiles_of
from farmtale_core.pack.numbers import Work
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.things import Yield
from farmtale_core.rules.conversions import Amounts, Conversion, average, effort
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.quality import average_multiple
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.system import System, Terms
from farmtale_core.schema.kinds import DAY, MINUTE
from farmtale_core.tides.flats import conditions_for
from farmtale_core.tides.tables import SHORE, tide_of


class ForageHooks(Hooks):
    __slots__ = ()

    def before_ids_are_checked(self, refit: Refit) -> None:
        foraged = refit.state.parts[Foraging].foraged
        for name in foraged.keys() - patches_of(refit.pack).keys():
            del foraged[name]


def _conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """One find, from each patch in each season."""
    work, tide = stats.work[FORAGE], tide_of(pack)
    for name, patch in patches_of(pack).items():
        spots = tuple(Spot(patch.level, *tile) for tile in tiles_of(pack, name))
        for season in dict.fromkeys(pack.calendar.month_seasons):
            if not (finds := patch.finds_in(season)) or not spots:
                continue
            goods, whole = dict[str, float](), sum(it.weight for it in finds)
            for it in finds:
                each = average([Yield(it.item)], stats)[it.item] * it.weight / whole
                goods[it.item] = goods.get(it.item, 0) + each
            yield Conversion(
                kind=FORAGE,
                subject=name,
                livelihood=SHORE,
                takes=effort(stats, {FORAGE: 1}),
                gives=Amounts(goods),
                multiple=average_multiple(pack, stats, finds[0].item),
                land=f"forage at {name}",
                land_count=min(patch.count, len(spots)),
                minutes=tide.minutes_between_lows if tide and patch.each_tide else DAY // MINUTE,
                spots=spots,
                reach=work.reach,
                seasons=(season,),
                when=conditions_for(pack, spots),
            )


SYSTEM = System(
    "foraging",
    parts=(ForageTables, Foraging),
    commands=(Forage,),
    offers=scripting.OFFERS,
    sight=scripting.Finds,
    events=events_in(events),
    timing_state=("foraged.*.renewal",),
    terms=Terms(actions={FORAGE: Work(busy_ticks=30, reach=1)}, causes=(FORAGE,)),
    hooks=ForageHooks(),
    check_pack=check_pack,
    conversions=_conversions,
)
