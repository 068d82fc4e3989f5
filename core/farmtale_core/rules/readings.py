"""What reading a story condition gives."""

from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define

Topic = tuple[type[Event] | None, str, object]
"""Events of a type with this value in this field ("" for any); with no type, a time of day."""


@define
class Reading:
    """Not frozen, since one is made for every condition that is read."""

    holds: bool
    value: object
    """What was seen, to show to whoever asks why."""
    topics: tuple[Topic, ...]
    """Until one of these comes, the answer stays the same."""
