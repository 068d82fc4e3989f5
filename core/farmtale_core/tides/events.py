"""What the tide does to the player. Its coming and going is announced no more than the hour is."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import LevelId


@define
class WashedBack(Event):
    """From this tile. `Arrived` follows."""

    level: LevelId
    x: int
    y: int
