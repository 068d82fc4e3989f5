"""Containers: chests, and arranging their slots and the bag's as in a panel."""

from farmtale_core.containers.chests import Chest, opened_chest, opened_tile
from farmtale_core.containers.gestures import chest_slots, visible_slots

__all__ = [
    "Chest", "chest_slots", "opened_chest", "opened_tile", "visible_slots",
]  # fmt: skip
