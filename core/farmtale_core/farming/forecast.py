"""When a crop will be ripe, and what it needs until then."""

from farmtale_core.farming.soil import moisture_and_growth, steps_to_a_watering, wet_steps
from farmtale_core.farming.state import Plot
from farmtale_core.farming.tables import (
    Crop,
    crops_of,
    fertiliser_of,
    grows_overnight,
    soil_of,
)
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY, MINUTE


def ripe_at(world: World, plot: Plot) -> int:
    """The calendar's second, if its soil is kept wet from now on."""
    assert plot.crop
    steps = crops_of(world.pack)[plot.crop].stages[-1] - moisture_and_growth(world, plot)[1]
    return _after(world, steps)


def waterings_left(world: World, plot: Plot) -> int:
    """How many more it needs, if none is wasted."""
    assert plot.crop
    soil, (moisture, growth) = soil_of(world.pack), moisture_and_growth(world, plot)
    steps = crops_of(world.pack)[plot.crop].stages[-1] - growth - wet_steps(soil, moisture)
    return max(0, -(-steps // steps_to_a_watering(soil)))


def ripe_if_sown(world: World, plot: Plot, crop: Crop) -> int:
    """The same for a crop sown now in an empty plot, with any head start from its fertiliser."""
    steps = crop.stages[-1]
    lead = fertiliser_of(world.pack, plot.fertiliser).saves(steps) if plot.fertiliser else 0
    return _after(world, steps - lead)


def _after(world: World, steps: int) -> int:
    now, by_day = world.state.second, grows_overnight(world.pack)
    period = DAY if by_day else MINUTE
    return (now // period + steps) * period if steps else now
