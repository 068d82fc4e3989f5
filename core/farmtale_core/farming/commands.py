"""Working the soil: hoeing, sowing, watering and harvesting."""

from bisect import bisect_right

import attrs

from farmtale_core.farming.events import (
    BrushCleared,
    CropHarvested,
    CropSown,
    PlotMade,
    PlotWatered,
)
from farmtale_core.farming.soil import await_stage, is_ripe, settle, soak
from farmtale_core.farming.state import Brush, Plot, is_tillable, plots_in
from farmtale_core.farming.tables import FarmTables, crops_of
from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import drop
from farmtale_core.rules.inventory import carries, carries_tool, take
from farmtale_core.rules.weather import rains_on
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import ItemId

HARVEST, SOW = "harvest", "sow"


@attrs.frozen
class Hoe(Command):
    """Harvest a crop, clear brush, or turn free ground into a plot."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, "hoe"):
            return Reason.NO_TOOL
        if reason := check_work(world, "hoe", self.x, self.y):
            return reason
        if plot := plots_in(world.here.land).get((self.x, self.y)):
            return None if plot.crop else Reason.BAD_TARGET
        return None if is_tillable(world.here, self.x, self.y) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        here, x, y = world.here, self.x, self.y
        plots = plots_in(here.land)
        if (plot := plots.get((x, y))) and plot.crop:
            _harvest(world, plot, plot.crop, x, y)
        elif isinstance(here.thing_at(x, y), Brush):
            here.remove((x, y))
            world.emit(BrushCleared(world.tick, x, y))
        else:
            plot = plots[x, y] = Plot()
            world.emit(PlotMade(world.tick, x, y))
            if rains_on(world, here.name):
                soak(world, plot, here.name, x, y)
                world.emit(PlotWatered(world.tick, x, y, plot.moisture))
        spend_effort(world, "hoe")


def _harvest(world: World, plot: Plot, name: str, x: int, y: int) -> None:
    crop, here = crops_of(world.pack)[name], world.here
    ripe = is_ripe(world.pack, plot)
    settle(world, plot)
    world.emit(CropHarvested(world.state.tick, x, y, name, ripe))
    drop(world, here, x, y, crop.ripe_drops if ripe else crop.unripe_drops, HARVEST)
    if ripe and crop.regrow:
        plot.growth -= crop.regrow
        plot.stage = bisect_right(crop.stages, plot.growth)
        await_stage(world, plot, crop.stages, here.name, x, y)
    else:
        plot.crop, plot.growth, plot.stage = None, 0, 0


@attrs.frozen
class Sow(Command):
    """Put one seed in an empty plot, in a season that it grows in."""

    waits = True
    x: int
    y: int
    item: ItemId

    def check(self, world: World) -> Reason | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if reason := check_work(world, "sow", self.x, self.y):
            return reason
        plot, farm = plots_in(world.here.land).get((self.x, self.y)), world.pack.parts[FarmTables]
        if plot is None or plot.crop or not (name := farm.crop_of_seed.get(self.item)):
            return Reason.BAD_TARGET
        if seasons := farm.crops[name].seasons:
            if date_at(world.pack.calendar, world.state.second).season not in seasons:
                return Reason.BAD_TARGET
        return None

    def perform(self, world: World) -> None:
        farm, here, x, y = world.pack.parts[FarmTables], world.here, self.x, self.y
        plot = plots_in(here.land)[x, y]
        take(world, self.item, 1, SOW)
        settle(world, plot)
        plot.crop = crop = farm.crop_of_seed[self.item]
        await_stage(world, plot, farm.crops[crop].stages, here.name, x, y)
        world.emit(CropSown(world.state.tick, x, y, crop))
        spend_effort(world, "sow")


@attrs.frozen
class Water(Command):
    """Soak one plot, sown or not."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, "water"):
            return Reason.NO_TOOL
        if reason := check_work(world, "water", self.x, self.y):
            return reason
        return None if (self.x, self.y) in plots_in(world.here.land) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        x, y, plot = self.x, self.y, plots_in(world.here.land)[self.x, self.y]
        soak(world, plot, world.here.name, x, y)
        world.emit(PlotWatered(world.state.tick, x, y, plot.moisture))
        spend_effort(world, "water")
