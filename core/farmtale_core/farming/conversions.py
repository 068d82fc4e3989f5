"""What a crop takes and gives, from sowing to harvest and from one harvest to the next."""

from collections import Counter
from collections.abc import Iterator
from math import inf

import attrs

from farmtale_core.farming.areas import area_size
from farmtale_core.farming.soil import steps_to_a_watering
from farmtale_core.farming.state import Brush
from farmtale_core.farming.tables import (
    crops_of,
    farm_uses,
    fertiliser_of,
    grows_overnight,
    soil_of,
)
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion, average, effort, tools_for
from farmtale_core.rules.quality import average_multiple
from farmtale_core.rules.stats import Stats
from farmtale_core.schema.kinds import DAY, MINUTE

PLOT = "plot"
"""The `land` of a crop's conversion."""


def growing_kind(fertiliser: str | None) -> str:
    """The `kind` of a crop's conversion from sowing to its first harvest."""
    return f"grow_with_{fertiliser}" if fertiliser else "grow"


def conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """Each crop without fertiliser, and then with each."""
    fertilisers = [name for name in pack.items if farm_uses(pack, name).fertiliser]
    for fed in (None, *fertilisers):
        for name, crop in crops_of(pack).items():
            yield _growing(pack, stats, name, fed, sown=True)
            if crop.regrow:
                yield _growing(pack, stats, name, fed, sown=False)
    if soil_of(pack).brush_drops:
        yield from _clearing(pack, stats)


def _field_work(stats: Stats, **plots: float) -> Amounts:
    """What it takes to do each action to so many plots, with no stroke wasted."""
    return effort(stats, {it: n / area_size(stats, it) for it, n in plots.items()})


def _growing(pack: Pack, stats: Stats, name: str, fed: str | None, sown: bool) -> Conversion:
    """It is watered just often enough never to stop growing, and it never rains."""
    soil, crop, fertiliser = soil_of(pack), crops_of(pack)[name], fertiliser_of(pack, fed)
    growth = (crop.stages[-1] if crop.stages else 0) if sown else crop.regrow
    growth -= fertiliser.saves(growth) if fed else 0
    overnight = grows_overnight(pack)
    waterings = -(-growth // steps_to_a_watering(soil))
    used = [crop.seed, *([fed] if fed else [])] if sown else []
    labour = _field_work(stats, sow=sown, fertilise=bool(sown and fed), water=waterings, hoe=1)
    grow = growing_kind(fed)
    return Conversion(
        kind=grow if sown else f"re{grow}",
        subject=name,
        livelihood="crops",
        takes=attrs.evolve(labour, goods=dict(Counter(used))),
        upkeep=_field_work(stats, water=waterings),
        gives=Amounts(average(crop.ripe_drops, stats)),
        multiple=average_multiple(pack, stats, crop.fruit, fertiliser.quality_percent),
        tools=(tools_for(pack, "hoe"), tools_for(pack, "water")),
        land=PLOT,
        minutes=growth * (DAY // MINUTE if overnight else 1),
        seasons=crop.seasons,
        all_year_in=soil.all_year_in,
        follows=None if sown else grow,
    )


def _clearing(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    if spots := tuple(spot for spot, _ in pack.fixtures(Brush)):
        yield Conversion(
            kind="clear",
            subject="brush",
            takes=_field_work(stats, hoe=1),
            gives=Amounts(average(soil_of(pack).brush_drops, stats)),
            tools=(tools_for(pack, "hoe"),),
            land="brush",
            minutes=inf,
            spots=spots,
            reach=stats.work["hoe"].reach,
        )
