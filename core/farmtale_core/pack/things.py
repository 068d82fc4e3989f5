"""Items, crops, trees and scenery."""

from enum import StrEnum, auto
from typing import Annotated

import attrs

from farmtale_core.pack.numbers import SlotCount
from farmtale_core.schema.kinds import (
    Amount,
    Count,
    DialogueId,
    Energy,
    FoeId,
    Gold,
    ItemId,
    Range,
)
from farmtale_core.schema.names import Season


class ItemKind(StrEnum):
    FOOD = auto()
    SEED = auto()
    MATERIAL = auto()
    TOOL = auto()
    FURNITURE = auto()
    FIND = auto()
    """From the Dark Forest."""


class ToolUse(StrEnum):
    """The command that a tool makes possible."""

    HOE = auto()
    WATER = auto()
    CHOP = auto()
    SWING = auto()


@attrs.frozen
class Item:
    kind: ItemKind
    price: Gold
    number: Amount = 0
    sell_price: Gold | None = None
    restore: Energy | None = None
    """Whatever has this can be eaten."""
    use: ToolUse | None = None
    hits: Count = 1
    """Chops that break it, once built."""
    slots: SlotCount = 0
    """Furniture with slots is a chest."""
    bed: bool = False


@attrs.frozen
class Crop:
    seed: ItemId
    fruit: ItemId
    stages: tuple[Count, ...]
    """The total growth at which each stage after the first begins; the last is ripe."""
    yield_: Amount
    seeds_back: Amount = 0
    unripe_seeds_back: Amount = 0
    regrow: Amount = 0
    """Growth from one harvest to the next; 0 if the harvest takes the plant."""
    seasons: tuple[Season, ...] = ()
    """When it can be sown; it withers when they are over. With none given, all year."""

    def grows_in(self, season: Season) -> bool:
        return not self.seasons or season in self.seasons


@attrs.frozen
class Tree:
    """Anything wild that a tool breaks. With equal hits it leaves no stump, like a rock."""

    tools: tuple[ItemId, ...]
    drops: ItemId
    fall_hits: Count
    fall_yield: Amount
    stump_hits: Count
    stump_yield: Amount = 0
    regrow_days: Amount = 0
    """A level's own tree comes back this many midnights after it went; 0 for never."""
    foe: FoeId | None = None
    """Removing it counts as defeating this foe."""


@attrs.frozen
class Terrain:
    tillable: bool = False
    solid: bool = False


@attrs.frozen
class Prop:
    """Scenery that cannot be changed. Its footprint runs right and down from its tile."""

    width: Annotated[int, Range(1, 64)] = 1
    height: Annotated[int, Range(1, 64)] = 1
    solid: bool = True
    needed: bool = False
    """The player may not wall it off."""
    look: DialogueId | None = None
