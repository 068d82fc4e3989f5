"""Farming: plots, the crops that grow in them, and the brush that stands in their way."""

from farmtale_core.farming.areas import area_of, area_size, tiles_in_reach
from farmtale_core.farming.conversions import PLOT, growing_kind
from farmtale_core.farming.forecast import ripe_at, ripe_if_sown, waterings_left
from farmtale_core.farming.scripting import Plots, PlotSeen
from farmtale_core.farming.soil import (
    in_season,
    is_ripe,
    is_wet,
    moisture_and_growth,
    steps_to_a_watering,
    wet_steps,
)
from farmtale_core.farming.state import Brush, BrushMark, Plot, Trellis, is_tillable, plots_in
from farmtale_core.farming.tables import (
    Crop,
    FarmTables,
    Growth,
    Improvement,
    crops_of,
    farm_uses,
    grows_overnight,
    soil_of,
    sprinklers_of,
)

__all__ = [
    "PLOT", "Brush", "BrushMark", "Crop", "FarmTables", "Growth", "Improvement", "Plot", "PlotSeen",
    "Plots", "Trellis", "area_of", "area_size", "crops_of", "farm_uses", "growing_kind",
    "grows_overnight", "in_season", "is_ripe", "is_tillable", "is_wet", "moisture_and_growth",
    "plots_in", "ripe_at", "ripe_if_sown", "soil_of", "sprinklers_of", "steps_to_a_watering",
    "tiles_in_reach", "waterings_left", "wet_steps",
]  # fmt: skip
