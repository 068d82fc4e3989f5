"""What the night's boat brings about."""

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemId


@attrs.define
class Shipped(Event):
    item: ItemId
    count: int
    gold: int
    quality: int = 0
    made_of: ItemId | None = None


@attrs.define
class DayClosed(Event):
    """The crates were paid for, and the daybook turned to a new page."""
