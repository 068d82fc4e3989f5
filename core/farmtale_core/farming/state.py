"""Plots, their trellises, and the brush that must be cleared for them."""

import attrs

from farmtale_core.farming.tables import CropId
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Mark
from farmtale_core.rules.location import Location
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part, saved_as
from farmtale_core.schema.kinds import ItemId, Natural, Tile
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed


@define
class Plot:
    """Moisture and growth are as they stood at `since_second` of the calendar."""

    crop: CropId | None = None
    stage: Natural = 0
    growth: int = 0
    """Below 0 after a harvest of a crop that regrows more slowly than it first grew."""
    moisture: Natural = 0
    since_second: int = 0
    fertiliser: ItemId | None = None


@define
class FarmLand(Part):
    holder = Land
    plots: dict[Tile, Plot] = attrs.Factory(dict)


@frozen
class Brush(Placed):
    """It can be walked through, and nothing can be done on its tile until it is hoed away."""

    solid = False
    wild = True

    def suits(self, pack: Pack) -> bool:
        return self.fixed


@frozen
class Trellis(Placed):
    """It stands on a plot for as long as a climbing crop does."""

    crop: CropId = attrs.field(metadata=saved_as("trellises"))


@frozen
class BrushMark(Mark):
    brush: bool = False
    """Brush grows there, until a hoe clears it."""

    def thing(self) -> Placed:
        return Brush()


def plots_in(land: Land) -> dict[Tile, Plot]:
    return land.parts[FarmLand].plots


def is_tillable(location: Location, x: int, y: int) -> bool:
    """Open ground that takes a plot. Where brush grew, any ground does."""
    layout, built = location.layout, location.land.placed
    return (
        location.is_open(x, y)
        and location.anchor_of(x, y) not in built
        and (
            layout.tillable[y * layout.stride + x] == 1
            or isinstance(layout.fixtures.get((x, y)), Brush)
        )
    )


def clear_plot(location: Location, plot: Plot, x: int, y: int) -> None:
    """Take away its plant, and what went with that."""
    plot.crop, plot.growth, plot.stage, plot.fertiliser = None, 0, 0, None
    if isinstance(location.land.placed.get((x, y)), Trellis):
        location.remove((x, y))
