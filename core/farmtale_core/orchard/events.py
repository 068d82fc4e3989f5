"""What happens to fruit trees."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId, LevelId


@define
class SaplingGrew(Event):
    level: LevelId
    x: int
    y: int
    days_left: int


@define
class FruitPicked(Event):
    x: int
    y: int
    item: ItemId
    count: int
