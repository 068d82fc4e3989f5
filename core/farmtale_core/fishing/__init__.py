"""Fishing: a line that is played with one button, and pots that the tide fills."""

from farmtale_core.fishing.line import FISHING, FishingReason
from farmtale_core.fishing.pots import Pot
from farmtale_core.fishing.scripting import LineOut
from farmtale_core.fishing.sight import FightSeen, LineSeen, sight_of, still_ticks
from farmtale_core.fishing.state import Record, catches_in
from farmtale_core.fishing.tables import Fish, fishing_tables
from farmtale_core.fishing.waters import biting, chart, is_known, water_at

__all__ = [
    "FISHING", "FightSeen", "Fish", "FishingReason", "LineOut", "LineSeen", "Pot", "Record",
    "biting", "catches_in", "chart", "fishing_tables", "is_known", "sight_of", "still_ticks",
    "water_at",
]  # fmt: skip
