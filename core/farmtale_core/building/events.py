"""What happens to furniture."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId, LevelId


@define
class Built(Event):
    level: LevelId
    x: int
    y: int
    item: ItemId


@define
class Relocated(Event):
    level: LevelId
    x: int
    y: int
    to_x: int
    to_y: int
    item: ItemId


@define
class FurnitureHit(Event):
    x: int
    y: int
    item: ItemId
    hits: int


@define
class FurnitureBroke(Event):
    x: int
    y: int
    item: ItemId
