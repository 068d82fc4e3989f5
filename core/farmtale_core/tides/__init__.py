"""The tide: ground that comes and goes with the calendar, and never traps the player."""

from farmtale_core.tides.flats import flats_of, tidal_levels, within_reach_below
from farmtale_core.tides.scripting import Tides, TideSeen
from farmtale_core.tides.tables import HIGH_WATER, tide_of
from farmtale_core.tides.water import (
    LowWater,
    cycle_at,
    height_at,
    is_rising,
    low_water,
    lows_on,
    moon_at,
    next_crossing,
    next_turn,
)

__all__ = [
    "HIGH_WATER", "LowWater", "TideSeen", "Tides", "cycle_at", "flats_of", "height_at", "is_rising",
    "low_water", "lows_on", "moon_at", "next_crossing", "next_turn", "tidal_levels", "tide_of",
    "within_reach_below",
]  # fmt: skip
