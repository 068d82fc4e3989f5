"""Goods, and the stacks and piles that they come in."""

import attrs

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import INLINE
from farmtale_core.schema.kinds import Count, ItemId, Natural, Quality, SlotKey
from farmtale_core.schema.quick_init import quickly_made


@quickly_made
@frozen
class Goods:
    """What one unit of something is. Units stack, anywhere, only if their goods are equal."""

    item: ItemId
    quality: Quality = 0
    made_of: ItemId | None = None
    """What it was made from, as a jam remembers its fruit."""


@quickly_made
@frozen
class Stack:
    goods: Goods = attrs.field(metadata=INLINE)
    count: Count

    @property
    def item(self) -> str:
        return self.goods.item


Slots = dict[SlotKey, Stack]
"""Only slots that hold something have an entry."""


@quickly_made
@frozen
class Pile:
    """Goods on the ground."""

    goods: Goods = attrs.field(metadata=INLINE)
    count: Natural
    dropped: bool = False
    """The player put it down on purpose."""
    spilt: bool = False
    """It fell out of something that stored it, so the player has had it before."""

    @property
    def item(self) -> str:
        return self.goods.item
