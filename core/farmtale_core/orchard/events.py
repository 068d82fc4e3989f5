"""What happens to fruit trees."""

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemId, LevelId


@attrs.define
class SaplingGrew(Event):
    level: LevelId
    x: int
    y: int
    days_left: int


@attrs.define
class FruitPicked(Event):
    x: int
    y: int
    item: ItemId
    count: int
