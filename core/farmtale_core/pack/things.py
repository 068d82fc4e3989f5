"""Items, terrains and scenery."""

from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated

import attrs

from farmtale_core.pack.numbers import Modifier
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import Parts
from farmtale_core.schema.kinds import (
    Amount,
    DialogueId,
    Energy,
    Gold,
    ItemId,
    Percent,
    Range,
    UseId,
)
from farmtale_core.state.goods import Goods


class ItemKind(StrEnum):
    FOOD = auto()
    SEED = auto()
    MATERIAL = auto()
    TOOL = auto()
    FURNITURE = auto()
    FIND = auto()
    """Brought back from an adventure."""


@frozen
class Worth:
    percent: Amount = 100
    """This share of the first ingredient's plain selling price, rounded down."""
    plus: Gold = 0
    """Gold that is added to that."""


@frozen
class Item:
    kind: ItemKind
    """What sort of thing it is. Only a `seed` can be sown. Only `furniture` can be built, and that
    also needs the sprite `furniture.ID`."""
    price: Gold
    """The gold that one costs to buy."""
    number: Amount = 0
    """Its place in lists of items, lowest first."""
    sell_price: Gold | None = None
    """The gold that one sells for. Without it, `trade.sell_percent` of the price."""
    worth: Worth | None = None
    """For a made item: it sells for a price that follows from what it was made of."""
    restore: Energy | None = None
    """The energy that eating it gives. Whatever has this can be eaten."""
    use: UseId | None = None
    """For a tool: the command that it makes possible."""
    tags: tuple[str, ...] = ()
    """Words to group it by. Where an item is asked for, `#tag` means any that has the tag."""
    keepsake: bool = False
    """There may never be another, so it cannot be sold, shipped or given away."""
    modifiers: tuple[Modifier, ...] = ()
    """For a tool: they count while it is the dearest of its use that the player carries."""
    helps: tuple[Modifier, ...] = ()
    """For a food: they count until the player next wakes, or eats another that helps."""
    parts: Parts = attrs.Factory(Parts)


@frozen(slots=False)
class Yield:
    """One row of a drop table."""

    item: ItemId
    """What comes."""
    count: Amount = 1
    """How many."""
    percent: Percent = 100
    """The chance that it comes at all."""
    again_percent: Annotated[int, Range(0, 99)] = 0
    """The chance of one more, rolled again after each success."""

    @cached_property
    def goods(self) -> Goods:
        return Goods(self.item)


DropTable = tuple[Yield, ...]


@frozen
class Terrain:
    tillable: bool = False
    """A hoe can make a plot of it."""
    solid: bool = False
    """Nobody can walk on it."""


@frozen
class Prop:
    width: Annotated[int, Range(1, 64)] = 1
    """The tiles that it covers, rightward from its own."""
    height: Annotated[int, Range(1, 64)] = 1
    """The tiles that it covers, downward from its own."""
    solid: bool = True
    """It blocks the way."""
    needed: bool = False
    """The player may not wall it off."""
    look: DialogueId | None = None
    """The dialogue that plays when the player looks at it."""
