"""What the night's boat brings about."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId


@define
class Shipped(Event):
    item: ItemId
    count: int
    gold: int
    quality: int = 0
    made_of: ItemId | None = None


@define
class DayClosed(Event):
    """The crates were paid for, and the daybook turned to a new page."""
