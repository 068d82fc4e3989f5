"""What a crop takes and gives, from sowing to harvest and from one harvest to the next."""

from collections.abc import Iterator

from farmtale_core.farming.tables import Crop, Growth, crops_of, soil_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.conversions import Amounts, Conversion, average, tools_for
from farmtale_core.schema.kinds import DAY, MINUTE


def conversions(pack: Pack) -> Iterator[Conversion]:
    for name, crop in crops_of(pack).items():
        yield _growing(pack, name, crop, crop.stages[-1] if crop.stages else 0, sown=True)
        if crop.regrow:
            yield _growing(pack, name, crop, crop.regrow, sown=False)


def _growing(pack: Pack, name: str, crop: Crop, growth: int, sown: bool) -> Conversion:
    """It is watered just often enough never to stop growing, and it never rains."""
    soil = soil_of(pack)
    overnight = soil.growth is Growth.WATERED_DAYS
    wet_steps = 1 if overnight else (soil.soaked - soil.wet_above - 1) // soil.dries_per_minute
    times = {"sow": int(sown), "water": -(-growth // max(1, wet_steps)), "hoe": 1}
    return Conversion(
        kind="grow" if sown else "regrow",
        subject=name,
        takes=Amounts(
            {crop.seed: 1} if sown else {},
            energy_units=sum(pack.actions[it].energy * n for it, n in times.items()),
            ticks=sum(pack.actions[it].busy_ticks * n for it, n in times.items()),
        ),
        gives=Amounts(average(crop.ripe_drops)),
        tools=(tools_for(pack, "hoe"), tools_for(pack, "water")),
        land="plot",
        minutes=growth * (DAY // MINUTE if overnight else 1),
        seasons=crop.seasons,
        follows=None if sown else "grow",
    )
