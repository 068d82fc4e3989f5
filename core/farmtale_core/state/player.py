"""The player: where they stand, how tired they are and what they carry."""

import attrs

from farmtale_core.schema.classes import define
from farmtale_core.schema.keys import Parts
from farmtale_core.schema.kinds import ItemId, LevelId, Natural, Tile
from farmtale_core.state.goods import Slots

TILE = 3840
"""Position units to a tile: 240 to each of its 16 pixels."""
CURSOR = -1
"""The slot that holds a stack lifted in a panel."""


@define
class Player:
    level: LevelId
    x: int
    y: int
    facing: Tile = (0, 1)
    busy_until_tick: Natural = 0
    pushed_ticks: Natural = 0
    """How long they had walked into an exit when `pushed_until_tick` came."""
    pushed_until_tick: Natural = 0

    fatigue_units: Natural = 0
    winded_units: Natural = 0
    """How far running has taken energy below its ceiling. It shrinks from `rest_from_tick`."""
    rest_from_tick: Natural = 0
    pant_until_tick: Natural = 0
    wounds: Natural = 0
    meal: ItemId | None = None
    """The food that is helping today."""

    money: Natural = 0
    slots: Slots = attrs.Factory(dict)
    """The hotbar from 0, then the bag."""
    chosen_slot: Natural = 0
    lifted_from_slot: Natural = 0
    parts: Parts = attrs.Factory(Parts)

    @property
    def tile(self) -> Tile:
        return self.x // TILE, self.y // TILE
