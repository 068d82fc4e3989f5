"""What reading a story condition gives."""

from typing import NamedTuple

from farmtale_core.rules.event import Event

Topic = tuple[type[Event] | None, str, object]
"""Events of a type with this value in this field ("" for any); with no type, a time of day."""


class Reading(NamedTuple):
    holds: bool
    value: object
    """What was seen, to show to whoever asks why."""
    topics: tuple[Topic, ...]
    """Until one of these comes, the answer stays the same."""
