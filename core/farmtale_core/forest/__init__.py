"""The Dark Forest: a stealth expedition, played in stages while the calendar is held."""

from farmtale_core.forest.checks import dressing, why_not
from farmtale_core.forest.graph import bit
from farmtale_core.forest.kinds import Difficulty, Mode
from farmtale_core.forest.mapmaking import drawn, make_map
from farmtale_core.forest.scripting import ExpeditionSeen, ForestSight, RoomSeen
from farmtale_core.forest.state import (
    PLAYER,
    ForestState,
    Homecoming,
    Outcome,
    Stance,
    expedition_in,
)
from farmtale_core.forest.state_checks import check_state
from farmtale_core.forest.tables import ForestIsOpen, StartExpedition, forest_tables, gear_of
from farmtale_core.forest.turns import DECIDING_THIRD
from farmtale_core.forest.view import Figure, KnownRoom, Sound, View

__all__ = [
    "DECIDING_THIRD", "PLAYER", "Difficulty", "ExpeditionSeen", "Figure", "ForestIsOpen",
    "ForestSight", "ForestState", "Homecoming", "KnownRoom", "Mode", "Outcome", "RoomSeen", "Sound",
    "Stance", "StartExpedition", "View", "bit", "check_state", "drawn", "dressing", "expedition_in",
    "forest_tables", "gear_of", "make_map", "why_not",
]  # fmt: skip
