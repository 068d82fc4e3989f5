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
    """A made item sells for this share of its first ingredient's plain selling price, plus some."""

    percent: Amount = 100
    plus: Gold = 0


@frozen
class Item:
    kind: ItemKind
    price: Gold
    number: Amount = 0
    sell_price: Gold | None = None
    worth: Worth | None = None
    restore: Energy | None = None
    """Whatever has this can be eaten."""
    use: UseId | None = None
    """The command that a tool makes possible."""
    tags: tuple[str, ...] = ()
    keepsake: bool = False
    """There may never be another, so it cannot be sold, shipped or given away."""
    modifiers: tuple[Modifier, ...] = ()
    """A tool's, which count while it is the dearest of its use that the player carries."""
    helps: tuple[Modifier, ...] = ()
    """A food's, which count until the player next wakes or eats another that helps."""
    parts: Parts = attrs.Factory(Parts)


@frozen(slots=False)
class Yield:
    """One row of a drop table."""

    item: ItemId
    count: Amount = 1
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
    solid: bool = False


@frozen
class Prop:
    """Scenery that cannot be changed. Its footprint runs right and down from its tile."""

    width: Annotated[int, Range(1, 64)] = 1
    height: Annotated[int, Range(1, 64)] = 1
    solid: bool = True
    needed: bool = False
    """The player may not wall it off."""
    look: DialogueId | None = None
