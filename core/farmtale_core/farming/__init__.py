"""Farming: plots, the crops that grow in them, and the brush that stands in their way."""

from farmtale_core.farming.soil import is_ripe, is_wet, moisture_and_growth
from farmtale_core.farming.state import Brush, BrushMark, is_tillable, plots_in
from farmtale_core.farming.tables import Crop, FarmTables, Growth, crops_of, soil_of

__all__ = [
    "Brush", "BrushMark", "Crop", "FarmTables", "Growth", "crops_of", "is_ripe", "is_tillable",
    "is_wet", "moisture_and_growth", "plots_in", "soil_of",
]  # fmt: skip
