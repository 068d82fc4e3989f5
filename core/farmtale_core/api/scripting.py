"""What `Game.observe` gives, and the fixed table of all that `Game.allowed` might list."""

from farmtale_core.engine.listing import Choice, choices
from farmtale_core.engine.observation import (
    DialogueSeen,
    ExitSeen,
    GoalSeen,
    MapSeen,
    Observation,
    PileSeen,
    ThingSeen,
)
from farmtale_core.engine.observing import DOCK, DOOR, PROP, RADIUS, check_radius, kind_name
from farmtale_core.rules.sight import Cell, Sight

__all__ = [
    "DOCK", "DOOR", "PROP", "RADIUS", "Cell", "Choice", "DialogueSeen", "ExitSeen", "GoalSeen",
    "MapSeen", "Observation", "PileSeen", "Sight", "ThingSeen", "check_radius", "choices",
    "kind_name",
]  # fmt: skip
