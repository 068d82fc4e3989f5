"""What happens on a line, and to a pot."""

from enum import StrEnum, auto

from farmtale_core.fishing.tables import MoveId, WaterId
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId


class Miss(StrEnum):
    TOO_SOON = auto()
    TOO_LATE = auto()
    SNAPPED = auto()
    SLIPPED = auto()
    MOVED = auto()


@define
class LineCast(Event):
    x: int
    y: int
    water: WaterId


@define
class FishNibbled(Event):
    pass


@define
class FishBit(Event):
    pass


@define
class FishHooked(Event):
    pass


@define
class FishTurned(Event):
    move: MoveId


@define
class LineStrained(Event):
    """The strain has reached the red, for the first time in this fight."""


@define
class FishMissed(Event):
    why: Miss


@define
class FishLanded(Event):
    item: ItemId
    clean: bool
    swift: bool


@define
class PotHauled(Event):
    x: int
    y: int
    item: ItemId


@define
class CatchRecorded(Event):
    """By line or by pot."""

    item: ItemId
    quality: int
    first: bool
