"""What happens about the house."""

import attrs

from farmtale_core.rules.event import Event


@attrs.define
class Sat(Event):
    x: int
    y: int
    energy_units: int
