"""The home: seats to sit on, pictures on walls, and small things on tables."""

from farmtale_core.home.display import Hanging, Surface
from farmtale_core.home.seats import Seat
from farmtale_core.home.tables import home_keys

__all__ = ["Hanging", "Seat", "Surface", "home_keys"]
