"""What happens to chests and slots."""

from collections.abc import Sequence

from farmtale_core.rules.event import PLACED, Event, Transfer
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId

CHEST = "chest"
"""The cause of goods going into a chest or coming out."""


@define
class ChestOpened(Event):
    x: int
    y: int


@define
class ChestClosed(Event):
    x: int
    y: int


@define
class ChestChanged(Event):
    """Items went into the chest or, with a count below 0, came out."""

    x: int
    y: int
    item: ItemId
    count: int

    def transfers(self) -> Sequence[Transfer]:
        return [Transfer(PLACED, self.item, self.count, CHEST)]


@define
class SlotChosen(Event):
    slot: int


@define
class SlotsArranged(Event):
    slots: tuple[int, ...]
