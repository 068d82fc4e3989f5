"""What a pack says of furniture."""

from collections.abc import Iterator
from typing import Annotated

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.steps import Step
from farmtale_core.pack.things import Item, ItemKind
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Count, ItemId, LevelId, Range

FootprintSide = Annotated[int, Range(1, 16)]


@frozen
class Inside:
    level: LevelId
    """Its own level. The first exit there, one tile with floor to its north, leads back out."""
    door_x: Annotated[int, Range(0, 15)]
    """How far along the building's last row its door is."""


@frozen
class Furnishing(Part):
    """An item's keys for when it is built."""

    holder = Item
    hits: Count = 1
    """For furniture: the chops that break it."""
    bed: bool = False
    """For furniture: it can be slept in."""
    width: FootprintSide = 1
    """For furniture: the tiles that it covers, rightward from the one that it is built on."""
    height: FootprintSide = 1
    """For furniture: the tiles that it covers, downward from the one that it is built on."""
    solid: bool = True
    """For furniture: it blocks the way. Otherwise it can be walked over, like a path."""
    inside: Inside | None = None
    """For furniture: it is a building. Only one can stand, out of doors, and it cannot be
    broken."""
    only_in: tuple[LevelId, ...] = ()
    """For furniture: the levels in which it can be built. With none given, any."""
    on_soil: bool = False
    """For furniture: it is built only on ground that could be hoed."""


@frozen
class SpawnFurniture(Step):
    """Build this furniture, if the player could build it there."""

    spawn_furniture: ItemId
    at: Spot
    """Where."""


def furnishing(pack: Pack, item: str) -> Furnishing:
    return pack.items[item].parts[Furnishing]


def check_furniture(pack: Pack, item: str | None, path: KeyPath) -> Iterator[Problem]:
    """An unknown item is let through, as the check of ids reports it."""
    if item in pack.items and pack.items[item].kind is not ItemKind.FURNITURE:
        yield Problem(f'{item!r} is not furniture: it needs kind = "furniture"', path)
