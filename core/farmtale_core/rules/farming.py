"""Working the soil: hoeing, sowing, watering and harvesting."""

from bisect import bisect_right

import attrs

from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.ground import let_fall
from farmtale_core.rules.inventory import Cause, carries, carries_tool, take
from farmtale_core.rules.soil import await_stage, is_ripe, settle, soak
from farmtale_core.rules.weather import rains_on
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import ItemId
from farmtale_core.state.land import Plot

_HARVEST, _SOW = Cause.HARVEST, Cause.SOW  # an enum's attributes are slow to look up


@attrs.define(repr=False)
class BrushCleared(Event):
    x: int
    y: int


@attrs.define(repr=False)
class PlotMade(Event):
    x: int
    y: int


@attrs.define(repr=False)
class PlotWatered(Event):
    x: int
    y: int
    moisture: int


@attrs.define(repr=False)
class CropSown(Event):
    x: int
    y: int
    crop: str


@attrs.define(repr=False)
class CropHarvested(Event):
    x: int
    y: int
    crop: str
    ripe: bool


@attrs.frozen(repr=False)
class Hoe(Command):
    """Harvest a crop, clear brush, or turn free ground into a plot."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, "hoe"):
            return Reason.NO_TOOL
        if reason := check_work(world, world.pack.actions.hoe, self.x, self.y):
            return reason
        if plot := world.here.plots.get((self.x, self.y)):
            return None if plot.crop else Reason.BAD_TARGET
        return None if world.here.is_tillable(self.x, self.y) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        here, x, y = world.here, self.x, self.y
        if (plot := here.plots.get((x, y))) and plot.crop:
            _harvest(world, plot, plot.crop, x, y)
        elif here.has_brush(x, y):
            here.land.cleared.add((x, y))
            world.emit(BrushCleared(world.tick, x, y))
        else:
            plot = here.plots[x, y] = Plot()
            world.emit(PlotMade(world.tick, x, y))
            if rains_on(world, here.name):
                soak(world, plot, here.name, x, y)
                world.emit(PlotWatered(world.tick, x, y, plot.moisture))
        spend_effort(world, "hoe", world.pack.actions.hoe)


def _harvest(world: World, plot: Plot, name: str, x: int, y: int) -> None:
    crop, here = world.pack.crops[name], world.here
    ripe = is_ripe(world.pack, plot)
    settle(world, plot)
    world.emit(CropHarvested(world.state.tick, x, y, name, ripe))
    if ripe:
        let_fall(world, here, x, y, crop.fruit, crop.yield_, _HARVEST)
    seeds = crop.seeds_back if ripe else crop.unripe_seeds_back
    let_fall(world, here, x, y, crop.seed, seeds, _HARVEST)
    if ripe and crop.regrow:
        plot.growth -= crop.regrow
        plot.stage = bisect_right(crop.stages, plot.growth)
        await_stage(world, plot, crop.stages, here.name, x, y)
    else:
        plot.crop, plot.growth, plot.stage = None, 0, 0


@attrs.frozen(repr=False)
class Sow(Command):
    """Put one seed in an empty plot, in a season that it grows in."""

    waits = True
    x: int
    y: int
    item: ItemId

    def check(self, world: World) -> Reason | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if reason := check_work(world, world.pack.actions.sow, self.x, self.y):
            return reason
        plot = world.here.plots.get((self.x, self.y))
        if plot is None or plot.crop or not (name := world.pack.crop_of_seed.get(self.item)):
            return Reason.BAD_TARGET
        if seasons := world.pack.crops[name].seasons:
            if date_at(world.pack.calendar, world.state.second).season not in seasons:
                return Reason.BAD_TARGET
        return None

    def perform(self, world: World) -> None:
        pack, here, x, y = world.pack, world.here, self.x, self.y
        plot = here.plots[x, y]
        take(world, self.item, 1, _SOW)
        settle(world, plot)
        plot.crop = crop = pack.crop_of_seed[self.item]
        await_stage(world, plot, pack.crops[crop].stages, here.name, x, y)
        world.emit(CropSown(world.state.tick, x, y, crop))
        spend_effort(world, "sow", pack.actions.sow)


@attrs.frozen(repr=False)
class Water(Command):
    """Soak one plot, sown or not."""

    waits = True
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, "water"):
            return Reason.NO_TOOL
        if reason := check_work(world, world.pack.actions.water, self.x, self.y):
            return reason
        return None if (self.x, self.y) in world.here.plots else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        x, y, plot = self.x, self.y, world.here.plots[self.x, self.y]
        soak(world, plot, world.here.name, x, y)
        world.emit(PlotWatered(world.state.tick, x, y, plot.moisture))
        spend_effort(world, "water", world.pack.actions.water)
