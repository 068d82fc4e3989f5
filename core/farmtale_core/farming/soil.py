"""Moisture and growth, computed from when a plot was last touched.

Soil changes in steps: each whole minute, or each midnight in a pack that counts watered days.
"""

from bisect import bisect_right
from collections.abc import Collection

from farmtale_core.farming.events import CropGrew
from farmtale_core.farming.state import FarmLand, Plot, plots_in
from farmtale_core.farming.tables import FarmTables, Growth, Soil, crops_of, fertiliser_of, soil_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY, MINUTE
from farmtale_core.schema.names import Season

_BY_MINUTE = Growth.WET_MINUTES
_GROWING = Alarm(Phase.GROWTH, "crop")


def _soil_rates(soil: Soil, moisture: int) -> tuple[int, int, int]:
    """Seconds to a step, moisture lost in each, and for how many this soil still grows."""
    if soil.growth is _BY_MINUTE:
        spare = moisture - soil.wet_above - 1
        return MINUTE, soil.dries_per_minute, spare // soil.dries_per_minute if spare > 0 else 0
    return DAY, soil.soaked, moisture > soil.wet_above


def wet_steps(soil: Soil, moisture: int) -> int:
    """For how many more minutes, or midnights, soil this moist makes a crop grow."""
    return _soil_rates(soil, moisture)[2]


def steps_to_a_watering(soil: Soil) -> int:
    """At least 1, so that it can be divided by."""
    return max(1, wet_steps(soil, soil.soaked))


def moisture_and_growth(world: World, plot: Plot) -> tuple[int, int]:
    """The plot's moisture and growth now."""
    return _as_at(world, plot, world.state.second) if plot.moisture else (0, plot.growth)


def _as_at(world: World, plot: Plot, second: int) -> tuple[int, int]:
    farm = world.pack.parts[FarmTables]
    period, dries, wet_for = _soil_rates(farm.soil, plot.moisture)
    steps = second // period - plot.since_second // period
    moisture, growth = plot.moisture - steps * dries, plot.growth
    if plot.crop:
        growth += steps if steps < wet_for else wet_for
        if growth > (ripe := farm.crops[plot.crop].stages[-1]):
            growth = ripe
    return moisture if moisture > 0 else 0, growth


def is_wet(world: World, plot: Plot) -> bool:
    return moisture_and_growth(world, plot)[0] > soil_of(world.pack).wet_above


def is_ripe(pack: Pack, plot: Plot) -> bool:
    return plot.crop is not None and plot.stage == len(crops_of(pack)[plot.crop].stages)


def catch_up(world: World, plot: Plot) -> None:
    """Bring the stored numbers up to now, before changing any."""
    now = world.state.second
    if plot.moisture:
        plot.moisture, plot.growth = _as_at(world, plot, now)
    plot.since_second = now


def soak(world: World, plot: Plot, level: str, x: int, y: int) -> None:
    catch_up(world, plot)
    farm = world.pack.parts[FarmTables]
    plot.moisture = farm.soil.soaked
    if plot.crop:
        await_stage(world, plot, farm.crops[plot.crop].stages, level, x, y)


def apply_fertiliser(world: World, plot: Plot, level: str, x: int, y: int) -> None:
    """Give a crop its fertiliser's head start, which never ripens it outright."""
    if plot.crop:
        ripe = crops_of(world.pack)[plot.crop].stages[-1]
        catch_up(world, plot)
        lead = fertiliser_of(world.pack, plot.fertiliser).saves(ripe)
        plot.growth = max(plot.growth, min(plot.growth + lead, ripe - 1))
        update_stage(world, level, y, x)


def in_season(
    world: World, level: str, seasons: Collection[Season], second: int | None = None
) -> bool:
    """Whether a plant of these seasons grows there now, or then. With none, it always does."""
    if not seasons or level in soil_of(world.pack).all_year_in:
        return True
    when = world.state.second if second is None else second
    return date_at(world.pack.calendar, when).season in seasons


def update_stage(world: World, level: str, y: int, x: int) -> None:
    """Announce the stage that a crop has reached, if new, and set a timer for its next."""
    state = world.state
    plot = state.levels[level].parts[FarmLand].plots.get((x, y))
    if plot is None or plot.crop is None:
        return
    farm = world.pack.parts[FarmTables]
    stages = farm.crops[plot.crop].stages
    period, _, wet_for = _soil_rates(farm.soil, plot.moisture)
    began = plot.since_second // period
    steps = state.second // period - began
    stage = bisect_right(stages, plot.growth + (steps if steps < wet_for else wet_for))
    if stage != plot.stage:
        plot.stage = stage
        world.emit(CropGrew(state.tick, level, x, y, stage))
    if stage < len(stages) and (steps := stages[stage] - plot.growth) <= wet_for:
        world.set_calendar_timer((began + steps) * period, _GROWING, update_stage, level, y, x)


def await_stage(
    world: World, plot: Plot, stages: tuple[int, ...], level: str, x: int, y: int
) -> None:
    if plot.moisture and plot.stage < len(stages):
        period, _, wet_for = _soil_rates(world.pack.parts[FarmTables].soil, plot.moisture)
        if (steps := stages[plot.stage] - plot.growth) <= wet_for:
            second = (plot.since_second // period + steps) * period
            world.set_calendar_timer(second, _GROWING, update_stage, level, y, x)


def set_timers(world: World) -> None:
    for level, land in sorted(world.state.levels.items()):
        for y, x in sorted((y, x) for x, y in plots_in(land)):
            update_stage(world, level, y, x)
