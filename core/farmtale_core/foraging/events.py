"""What is gathered from the wild."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId, LevelId


@define
class Foraged(Event):
    level: LevelId
    x: int
    y: int
    item: ItemId
