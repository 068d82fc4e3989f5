"""What happens on a line, and to a pot."""

from enum import StrEnum, auto

import attrs

from farmtale_core.fishing.tables import MoveId, WaterId
from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import ItemId


class Miss(StrEnum):
    TOO_SOON = auto()
    TOO_LATE = auto()
    SNAPPED = auto()
    SLIPPED = auto()
    MOVED = auto()


@attrs.define
class LineCast(Event):
    x: int
    y: int
    water: WaterId


@attrs.define
class FishNibbled(Event):
    pass


@attrs.define
class FishBit(Event):
    pass


@attrs.define
class FishHooked(Event):
    pass


@attrs.define
class FishTurned(Event):
    move: MoveId


@attrs.define
class LineStrained(Event):
    """The strain has reached the red, for the first time in this fight."""


@attrs.define
class FishMissed(Event):
    why: Miss


@attrs.define
class FishLanded(Event):
    item: ItemId
    clean: bool
    swift: bool


@attrs.define
class PotHauled(Event):
    x: int
    y: int
    item: ItemId


@attrs.define
class CatchRecorded(Event):
    """By line or by pot."""

    item: ItemId
    quality: int
    first: bool
