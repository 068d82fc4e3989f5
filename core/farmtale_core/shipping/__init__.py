"""Shipping: crates that pay overnight, and the daybook of each day's takings."""

from farmtale_core.shipping.crates import Crate
from farmtale_core.shipping.daybook import SHIP, Takings, daybook_of

__all__ = ["SHIP", "Crate", "Takings", "daybook_of"]
