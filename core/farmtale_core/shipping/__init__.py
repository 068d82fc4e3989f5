"""Shipping: crates that pay overnight, and the daybook of each day's takings."""

from farmtale_core.shipping.crates import Crate, shipping_of
from farmtale_core.shipping.daybook import SHIP, Takings, daybook_of
from farmtale_core.shipping.system import SALES

__all__ = ["SALES", "SHIP", "Crate", "Takings", "daybook_of", "shipping_of"]
