"""What is gathered from the wild."""

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemId, LevelId


@attrs.define
class Foraged(Event):
    level: LevelId
    x: int
    y: int
    item: ItemId
