"""Lifting a crop, and what the things around its plot do for its quality."""

from bisect import bisect_right

from farmtale_core.building.furniture import Furniture
from farmtale_core.farming.events import CropHarvested
from farmtale_core.farming.soil import await_stage, catch_up
from farmtale_core.farming.state import Plot, clear_plot
from farmtale_core.farming.tables import crops_of, farm_uses, fertiliser_of
from farmtale_core.rules.ground import drop_from_table, let_fall
from farmtale_core.rules.location import Location
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Box
from farmtale_core.state.goods import Goods

HARVEST = "harvest"


def harvest(world: World, plot: Plot, name: str, x: int, y: int) -> None:
    pack, here = world.pack, world.here
    crop = crops_of(pack)[name]
    ripe = plot.stage == len(crop.stages)
    catch_up(world, plot)
    world.emit(CropHarvested(world.state.tick, x, y, name, ripe))
    if ripe:
        bonus = quality_bonus(here, plot, x, y) if pack.quality else None
        drop_from_table(world, here, x, y, crop.ripe_drops, HARVEST, bonus)
    else:
        let_fall(world, here, x, y, Goods(crop.seed), crop.unripe_seeds_back, HARVEST)
    if ripe and crop.regrow:
        plot.growth -= crop.regrow - fertiliser_of(pack, plot.fertiliser).saves(crop.regrow)
        plot.stage = bisect_right(crop.stages, plot.growth)
        await_stage(world, plot, crop.stages, here.name, x, y)
    else:
        clear_plot(here, plot, x, y)


def quality_bonus(location: Location, plot: Plot, x: int, y: int) -> int:
    """What is added to `quality_percent` for a harvest of this plot."""
    pack, near = location.pack, dict[str, int]()
    for item, percent, (left, top, right, bottom) in location.derived_from_built(_improved):
        if left <= x <= right and top <= y <= bottom:
            near[item] = percent
    return fertiliser_of(pack, plot.fertiliser).quality_percent + sum(near.values())


def _improved(location: Location) -> tuple[tuple[str, int, Box], ...]:
    pack = location.pack
    return tuple(
        (piece.item, it.quality_percent, piece.surroundings(pack, *tile, it.tiles))
        for tile, piece in location.things(Furniture).items()
        if (it := farm_uses(pack, piece.item).improves)
    )
