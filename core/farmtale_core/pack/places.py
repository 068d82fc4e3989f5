"""Levels, the ways between them, and who stands where."""

from typing import Annotated

import attrs

from farmtale_core.pack.things import ItemKind
from farmtale_core.schema.kinds import (
    Amount,
    Count,
    DialogueId,
    DoorId,
    ItemId,
    LevelId,
    PropId,
    Range,
    RegionId,
    ShopId,
    TerrainId,
    TimeOfDay,
    TreeId,
)

MAX_LEVEL_SIDE = 512
Side = Annotated[int, Range(1, MAX_LEVEL_SIDE)]


@attrs.frozen
class Spot:
    level: LevelId
    x: int
    y: int


@attrs.frozen(kw_only=True)
class Standing:
    """What stands on a tile when the game begins: at most one of these."""

    tree: TreeId | None = None
    furniture: ItemId | None = None
    prop: PropId | None = None
    brush: bool = False


@attrs.frozen
class Cell(Standing):
    """What one character of a level's grid means."""

    terrain: TerrainId
    tillable: bool | None = None
    solid: bool | None = None


@attrs.frozen
class LevelObject(Standing):
    x: int
    y: int
    look: DialogueId | None = None


@attrs.frozen
class Exit:
    """Tiles that stop the player and, if they keep walking, lead to another level.

    An exit wider than one tile keeps the player's offset on arrival.
    """

    x: int
    y: int
    to: Spot
    width: Side = 1
    height: Side = 1
    door: DoorId | None = None


@attrs.frozen
class ArtLayer:
    """Tiles of a map that was drawn in an editor. They are only looks: no rule reads them."""

    cells: str
    """A row to a line. A cell is `.`, or `TILESET:FRAME` and any of the flips `h`, `v` and `d`."""
    tilesets: tuple[str, ...]
    """The sprites that cells count from 0. A sprite's frames run along its rows."""
    name: str = ""
    above: bool = False
    """Drawn over people and things."""


@attrs.frozen
class Level:
    grid: str
    legend: dict[str, Cell]
    objects: tuple[LevelObject, ...] = ()
    exits: dict[str, Exit] = attrs.Factory(dict)
    indoors: bool = False
    region: RegionId | None = None
    art: tuple[ArtLayer, ...] = ()

    @property
    def rows(self) -> list[str]:
        return self.grid.split()


@attrs.frozen
class Area(Spot):
    """A rectangle whose entering the story can wait for."""

    width: Side = 1
    height: Side = 1


@attrs.frozen
class Dock(Spot):
    """Where the boat lands. It sails between all docks whose doors are open."""

    minutes: Amount
    """How long the crossing to here takes."""
    door: DoorId | None = None


@attrs.frozen
class Door:
    open: bool = False


@attrs.frozen
class Region:
    """A part of the world map, at a position given in percent."""

    x: int
    y: int


@attrs.frozen
class Post(Spot):
    from_: TimeOfDay = 0
    """When the person sets off for here. They stay until their next post's hour."""


@attrs.frozen
class Haunt(Spot):
    """A post where someone turns up whenever the player does, as a boatman will at any dock."""

    door: DoorId | None = None
    """They do so only while this is open."""


@attrs.frozen
class Person:
    schedule: tuple[Post, ...]
    also_at: tuple[Haunt, ...] = ()
    dialogue: DialogueId | None = None
    shop: ShopId | None = None
    ticks_per_tile: Count = 24


@attrs.frozen
class Shop:
    stock: tuple[ItemId, ...] = ()
    stock_kinds: tuple[ItemKind, ...] = ()
    """It also sells every item of these kinds."""
    door: DoorId | None = None
    """It trades only while this is open."""
