"""Foraging: wild things that are new each day, or each tide."""

from farmtale_core.foraging.gathering import finds_in
from farmtale_core.foraging.scripting import Finds, FindSeen
from farmtale_core.foraging.tables import patches_of

__all__ = [
    "FindSeen", "Finds", "finds_in", "patches_of",
]  # fmt: skip
