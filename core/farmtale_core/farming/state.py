"""Plots, and the brush that must be cleared for them."""

import attrs

from farmtale_core.farming.tables import CropId
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Mark
from farmtale_core.rules.location import Location
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Natural, Tile
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed


@attrs.define
class Plot:
    """Moisture and growth are as they stood at `since_second` of the calendar."""

    crop: CropId | None = None
    stage: Natural = 0
    growth: int = 0
    """Below 0 after a harvest of a crop that regrows more slowly than it first grew."""
    moisture: Natural = 0
    since_second: int = 0


@attrs.define
class FarmLand(Part):
    holder = Land
    plots: dict[Tile, Plot] = attrs.Factory(dict)


@attrs.frozen
class Brush(Placed):
    """It can be walked through, and nothing can be done on its tile until it is hoed away."""

    solid = False
    wild = True

    def suits(self, pack: Pack) -> bool:
        return self.fixed


@attrs.frozen
class BrushMark(Mark):
    brush: bool = False

    def thing(self) -> Placed:
        return Brush()


def plots_in(land: Land) -> dict[Tile, Plot]:
    return land.parts[FarmLand].plots


def is_tillable(location: Location, x: int, y: int) -> bool:
    """Open ground that takes a plot. Where brush grew, any ground does."""
    layout = location.layout
    return location.is_open(x, y) and (
        layout.tillable[y * layout.stride + x] == 1
        or isinstance(layout.fixtures.get((x, y)), Brush)
    )
