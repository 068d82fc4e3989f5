"""The plots that a player sees, and the work that can be done on them."""

from collections.abc import Iterable
from typing import Self

from farmtale_core.farming.commands import FERTILISE, SOW, Fertilise, Hoe, Sow, Water
from farmtale_core.farming.soil import moisture_and_growth
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import FarmTables, farm_uses
from farmtale_core.rules.command import Command
from farmtale_core.rules.inventory import carries_tool
from farmtale_core.rules.offers import Nearby, Offer, items_that
from farmtale_core.rules.sight import Cell, Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import Tile


@define
class PlotSeen:
    x: int
    y: int
    crop: str | None
    stage: int
    ripe: bool
    wet: bool
    fertiliser: str | None

    def __str__(self) -> str:
        crop = f"{self.crop} {'ripe' if self.ripe else self.stage}" if self.crop else "empty"
        fed = f" with {self.fertiliser}" if self.fertiliser else ""
        return f"{self.x},{self.y} {crop} {'wet' if self.wet else 'dry'}{fed}"


@define
class Plots(Sight):
    layers = ("plot", "wet", "crop", "stage", "ripe", "fertiliser")
    plots: list[PlotSeen]

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        farm, plots, found = world.pack.parts[FarmTables], plots_in(world.here.land), []
        for x, y in filter(plots.__contains__, window.tiles if plots else ()):
            it = plots[x, y]
            # These are `is_ripe` and `is_wet`, written out because a bot looks at every step.
            ripe = it.crop is not None and it.stage == len(farm.crops[it.crop].stages)
            wet = it.moisture > 0 and moisture_and_growth(world, it)[0] > farm.soil.wet_above
            found.append(PlotSeen(x, y, it.crop, it.stage, ripe, wet, it.fertiliser))
        return cls(found)

    def cells(self) -> Iterable[Cell]:
        return [
            (it.x, it.y, (1, it.wet, it.crop, it.stage, it.ripe, it.fertiliser))
            for it in self.plots
        ]


_seeds = items_that(lambda pack, item: item in pack.parts[FarmTables].crop_of_seed)
_fertilisers = items_that(lambda pack, item: farm_uses(pack, item).fertiliser)


def _plots(world: World, near: Nearby, action: str) -> list[Tile]:
    plots = plots_in(world.here.land)
    tiles = near.tiles(world, world.stats.work[action].reach) if plots else ()
    return [it for it in tiles if it in plots]


def _hoeing(world: World, near: Nearby) -> list[Command]:
    tiles = near.tiles(world, world.stats.work["hoe"].reach) if carries_tool(world, "hoe") else ()
    return [Hoe(x, y) for x, y in tiles]


def _sowing(world: World, near: Nearby) -> list[Command]:
    tiles, plots = _plots(world, near, SOW), plots_in(world.here.land)
    seeds = [it for it in near.carried if it in _seeds(world.pack)] if tiles else ()
    return [Sow(x, y, seed) for x, y in tiles if not plots[x, y].crop for seed in seeds]


def _watering(world: World, near: Nearby) -> list[Command]:
    return [Water(x, y) for x, y in _plots(world, near, "water")]


def _fertilising(world: World, near: Nearby) -> list[Command]:
    tiles = _plots(world, near, FERTILISE)
    items = [it for it in near.carried if it in _fertilisers(world.pack)] if tiles else ()
    return [Fertilise(x, y, item) for x, y in tiles for item in items]


OFFERS: dict[type[Command], Offer] = {
    Hoe: Offer(_hoeing),
    Sow: Offer(_sowing, among=_seeds),
    Water: Offer(_watering),
    Fertilise: Offer(_fertilising, among=_fertilisers),
}
