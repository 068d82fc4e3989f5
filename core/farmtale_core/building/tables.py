"""What a pack says of furniture."""

from typing import Annotated

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.steps import Step
from farmtale_core.pack.things import Item
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Count, ItemId, LevelId, Range

FootprintSide = Annotated[int, Range(1, 16)]


@frozen
class Inside:
    """A building's own level. Its first exit leads back out, to wherever the building stands."""

    level: LevelId
    door_x: Annotated[int, Range(0, 15)]
    """How far along the building's last row its door is."""


@frozen
class Furnishing(Part):
    """An item's keys for when it is built."""

    holder = Item
    hits: Count = 1
    """Chops that break it."""
    bed: bool = False
    width: FootprintSide = 1
    height: FootprintSide = 1
    """Its footprint, which runs right and down from the tile that it is built on."""
    solid: bool = True
    inside: Inside | None = None
    only_in: tuple[LevelId, ...] = ()
    """The levels in which it can be built. With none given, any."""


@frozen
class SpawnFurniture(Step):
    spawn_furniture: ItemId
    at: Spot


def furnishing(pack: Pack, item: str) -> Furnishing:
    return pack.items[item].parts[Furnishing]
