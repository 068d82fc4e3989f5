"""Bundles: goods brought to a place, with a choice among them, to move the story on."""

from farmtale_core.bundles.giving import brought_to, is_done, still_wanted
from farmtale_core.bundles.scripting import Bundles, BundleSeen
from farmtale_core.bundles.tables import BundleDone, bundles_of

__all__ = [
    "BundleDone",
    "BundleSeen",
    "Bundles",
    "brought_to",
    "bundles_of",
    "is_done",
    "still_wanted",
]
