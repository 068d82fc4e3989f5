"""What happens to furniture."""

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemId, LevelId


@attrs.define
class Built(Event):
    level: LevelId
    x: int
    y: int
    item: ItemId


@attrs.define
class Relocated(Event):
    level: LevelId
    x: int
    y: int
    to_x: int
    to_y: int
    item: ItemId


@attrs.define
class FurnitureHit(Event):
    x: int
    y: int
    item: ItemId
    hits: int


@attrs.define
class FurnitureBroke(Event):
    x: int
    y: int
    item: ItemId
