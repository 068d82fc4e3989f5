"""Working the soil: hoeing, sowing, watering and fertilising."""

from enum import StrEnum, auto

from farmtale_core.farming.areas import area_of
from farmtale_core.farming.events import (
    BrushCleared,
    CropSown,
    PlotFertilised,
    PlotMade,
    PlotWatered,
)
from farmtale_core.farming.harvest import HARVEST, harvest
from farmtale_core.farming.soil import (
    apply_fertiliser,
    await_stage,
    catch_up,
    in_season,
    is_ripe,
    soak,
)
from farmtale_core.farming.state import Brush, Plot, Trellis, is_tillable, plots_in
from farmtale_core.farming.tables import FarmTables, farm_uses, soil_of
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import drop_from_table
from farmtale_core.rules.inventory import carried, carries, carries_tool, take
from farmtale_core.rules.placing import check_site, put_thing
from farmtale_core.rules.weather import rains_on
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import ItemId, Refusal, Tile

SOW, FERTILISE = "sow", "fertilise"


class FarmReason(StrEnum):
    ALREADY_FERTILISED = auto()


@frozen
class Hoe(Command):
    """Harvest a crop, clear brush, or turn free ground into a plot.

    A better hoe does the same job to more tiles, unless `single`. It spares what is not ripe.
    """

    waits = True
    x: int
    y: int
    single: bool = False

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, "hoe"):
            return Reason.NO_TOOL
        if reason := check_work(world, "hoe", self.x, self.y):
            return reason
        if plot := plots_in(world.here.land).get((self.x, self.y)):
            return None if plot.crop else Reason.BAD_TARGET
        return None if is_tillable(world.here, self.x, self.y) else Reason.BAD_TARGET

    def tiles(self, world: World) -> list[Tile]:
        """The tiles that it would work."""
        area = area_of(world, "hoe", self.x, self.y, self.single)
        return area if len(area) == 1 else _same_job(world, area)

    def perform(self, world: World) -> None:
        here, plots = world.here, plots_in(world.here.land)
        for x, y in self.tiles(world):
            if (plot := plots.get((x, y))) and plot.crop:
                harvest(world, plot, plot.crop, x, y)
            elif isinstance(here.thing_at(x, y), Brush):
                here.remove((x, y))
                world.emit(BrushCleared(world.tick, x, y))
                drop_from_table(world, here, x, y, soil_of(world.pack).brush_drops, HARVEST)
            else:
                plot = plots[x, y] = Plot()
                world.emit(PlotMade(world.tick, x, y))
                if rains_on(world, here.name):
                    soak(world, plot, here.name, x, y)
                    world.emit(PlotWatered(world.tick, x, y, plot.moisture))
        spend_effort(world, "hoe")


def _same_job(world: World, area: list[Tile]) -> list[Tile]:
    """The tiles that a hoe works as it does the first."""
    plots = plots_in(world.here.land)
    if area[0] not in plots:
        return [it for it in area if it not in plots and is_tillable(world.here, *it)]
    ripe = [it for it in area if it in plots and is_ripe(world.pack, plots[it])]
    return ripe if area[0] in ripe else area[:1]


@frozen
class Sow(Command):
    """Put one seed in an empty plot, in a season that it grows in."""

    waits = True
    x: int
    y: int
    item: ItemId
    single: bool = False

    def check(self, world: World) -> Reason | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        return check_work(world, "sow", self.x, self.y) or self._check_plot(world, self.x, self.y)

    def _check_plot(self, world: World, x: int, y: int) -> Reason | None:
        plot, farm = plots_in(world.here.land).get((x, y)), world.pack.parts[FarmTables]
        if plot is None or plot.crop or not (name := farm.crop_of_seed.get(self.item)):
            return Reason.BAD_TARGET
        crop = farm.crops[name]
        if crop.seasons and not in_season(world, world.here.name, crop.seasons):
            return Reason.BAD_TARGET
        return check_site(world, world.here, Trellis(name), x, y) if crop.trellis else None

    def tiles(self, world: World) -> list[Tile]:
        """The tiles that it would work."""
        area = area_of(world, "sow", self.x, self.y, self.single)
        return [it for it in area if not self._check_plot(world, *it)][: carried(world, self.item)]

    def perform(self, world: World) -> None:
        area = area_of(world, "sow", self.x, self.y, self.single)
        self._sow(world, self.x, self.y)
        for x, y in area[1:]:
            if carries(world, self.item) and not self._check_plot(world, x, y):
                self._sow(world, x, y)
        spend_effort(world, "sow")

    def _sow(self, world: World, x: int, y: int) -> None:
        farm, here = world.pack.parts[FarmTables], world.here
        plot = plots_in(here.land)[x, y]
        take(world, self.item, 1, SOW)
        catch_up(world, plot)
        plot.crop = name = farm.crop_of_seed[self.item]
        crop = farm.crops[name]
        await_stage(world, plot, crop.stages, here.name, x, y)
        world.emit(CropSown(world.state.tick, x, y, name))
        if crop.trellis:
            put_thing(world, here, Trellis(name), x, y)
        if plot.fertiliser:
            apply_fertiliser(world, plot, here.name, x, y)


@frozen
class Water(Command):
    """Soak one plot, sown or not, and any others that a better can reaches."""

    waits = True
    x: int
    y: int
    single: bool = False

    def check(self, world: World) -> Reason | None:
        if not carries_tool(world, "water"):
            return Reason.NO_TOOL
        if reason := check_work(world, "water", self.x, self.y):
            return reason
        on_plot = (self.x, self.y) in plots_in(world.here.land)
        return None if on_plot or self.tiles(world) else Reason.BAD_TARGET

    def tiles(self, world: World) -> list[Tile]:
        """The tiles that it would work."""
        plots = plots_in(world.here.land)
        return [it for it in area_of(world, "water", self.x, self.y, self.single) if it in plots]

    def perform(self, world: World) -> None:
        plots = plots_in(world.here.land)
        for x, y in area_of(world, "water", self.x, self.y, self.single):
            if plot := plots.get((x, y)):
                soak(world, plot, world.here.name, x, y)
                world.emit(PlotWatered(world.state.tick, x, y, plot.moisture))
        spend_effort(world, "water")


@frozen
class Fertilise(Command):
    """Work one fertiliser into a plot, before its crop is ripe."""

    waits = True
    x: int
    y: int
    item: ItemId
    single: bool = False

    def check(self, world: World) -> Refusal | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if reason := check_work(world, FERTILISE, self.x, self.y):
            return reason
        if not farm_uses(world.pack, self.item).fertiliser:
            return Reason.BAD_TARGET
        return _check_unfed(world, self.x, self.y)

    def tiles(self, world: World) -> list[Tile]:
        """The tiles that it would work."""
        area = area_of(world, FERTILISE, self.x, self.y, self.single)
        return [it for it in area if not _check_unfed(world, *it)][: carried(world, self.item)]

    def perform(self, world: World) -> None:
        for x, y in self.tiles(world):
            plot = plots_in(world.here.land)[x, y]
            take(world, self.item, 1, FERTILISE)
            plot.fertiliser = self.item
            world.emit(PlotFertilised(world.tick, x, y, self.item))
            apply_fertiliser(world, plot, world.here.name, x, y)
        spend_effort(world, FERTILISE)


def _check_unfed(world: World, x: int, y: int) -> Refusal | None:
    plot = plots_in(world.here.land).get((x, y))
    if not plot or is_ripe(world.pack, plot):
        return Reason.BAD_TARGET
    return FarmReason.ALREADY_FERTILISED if plot.fertiliser else None
