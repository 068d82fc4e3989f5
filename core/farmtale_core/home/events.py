"""What happens about the house."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define


@define
class Sat(Event):
    x: int
    y: int
    energy_units: int
