"""Levels, and the ways between them."""

from collections.abc import Container
from typing import Annotated

import attrs

from farmtale_core.pack.numbers import Hours
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import INLINE, Part, Parts
from farmtale_core.schema.kinds import (
    Amount,
    Count,
    DialogueId,
    DoorId,
    LevelId,
    PropId,
    Range,
    RegionId,
    TerrainId,
    TimeOfDay,
)
from farmtale_core.schema.quick_init import quickly_made
from farmtale_core.state.placed import Placed

MAX_LEVEL_SIDE = 512
Side = Annotated[int, Range(1, MAX_LEVEL_SIDE)]


@quickly_made
@frozen
class Spot:
    level: LevelId
    """The level that it is in."""
    x: int
    """Its tile's column, from 0 at the left."""
    y: int
    """Its tile's row, from 0 at the top."""


@frozen(kw_only=True)
class Standing:
    """What stands on a tile when the game begins: a prop, or a thing that a system marks there."""

    prop: PropId | None = None
    """Scenery that stands there. A tile holds one thing: this, or what another key puts there."""
    parts: Parts = attrs.Factory(Parts)


class Mark(Part):
    """A system's key for putting one of its things on a tile of a level."""

    __slots__ = ()
    holder = Standing

    def thing(self) -> Placed:
        raise NotImplementedError


@frozen
class Cell(Standing):
    terrain: TerrainId
    """The ground."""
    tillable: bool | None = None
    """Whether a hoe can work it, if that differs from its terrain."""
    solid: bool | None = None
    """Whether it blocks the way, if that differs from its terrain."""


@frozen
class LevelObject(Standing):
    x: int
    """Its tile's column, from 0 at the left."""
    y: int
    """Its tile's row, from 0 at the top."""
    look: DialogueId | None = None
    """The dialogue that plays when the player looks at it, in place of the prop's own."""


@frozen
class Exit:
    x: int
    """The column of its top left tile."""
    y: int
    """The row of its top left tile."""
    to: Spot
    """Where the player arrives. An exit of several tiles keeps their offset."""
    width: Side = 1
    """The tiles that it covers, rightward."""
    height: Side = 1
    """The tiles that it covers, downward."""
    door: DoorId | None = None
    """It lets the player through only while this is open."""


@frozen
class ArtAnimation:
    """Tiles that take turns in one cell of an art layer."""

    tiles: str
    """Each is `TILESET:FRAME`, with spaces between them."""
    milliseconds: tuple[Count, ...]
    """How long each of the tiles shows."""


@frozen
class ArtLayer:
    cells: str
    """A row to a line. A cell is `.`, or else `TILESET:FRAME` or `@ANIMATION` and then any of
    the flips `h`, `v` and `d`."""
    tilesets: tuple[str, ...]
    """The sprites that cells count from 0. A sprite's frames run along its rows."""
    name: str = ""
    """The layer's name in the editor."""
    above: bool = False
    """It is drawn over people and things."""
    animations: tuple[ArtAnimation, ...] = ()
    """The animations that cells count from 0."""


@frozen
class Level:
    grid: str
    """The map, with a row to a line and a character to a tile."""
    legend: dict[str, Cell]
    """What each character of the grid means."""
    objects: tuple[LevelObject, ...] = ()
    """What stands on single tiles when the game begins."""
    exits: dict[str, Exit] = attrs.Factory(dict)
    """Tiles that stop the player and, if they keep walking, lead to another level."""
    indoors: bool = False
    """It is lit as a room, and no rain falls in it."""
    region: RegionId | None = None
    """The part of the world map that it lies in."""
    art: tuple[ArtLayer, ...] = ()
    """Layers of tiles that were drawn in a map editor. They are only looks: no rule reads them."""

    def has_terrain(self, terrains: Container[str]) -> bool:
        """Whether its legend has any of these."""
        return any(cell.terrain in terrains for cell in self.legend.values())

    @property
    def rows(self) -> list[str]:
        return self.grid.split()

    def cell_at(self, x: int, y: int) -> Cell | None:
        """For checks: it needs no layout, which a faulty level may not have."""
        rows = self.rows
        inside = 0 <= y < len(rows) and 0 <= x < len(rows[y])
        return self.legend.get(rows[y][x]) if inside else None


@frozen
class Area(Spot):
    width: Side = 1
    """The tiles that it covers, rightward."""
    height: Side = 1
    """The tiles that it covers, downward."""


@frozen
class Dock(Spot):
    """Its hours are when the boat sails to it. It sails away at any hour, so nobody is stranded."""

    minutes: Amount
    """How long the crossing to here takes."""
    door: DoorId | None = None
    """The boat calls here only while this is open."""
    hours: Hours = attrs.field(default=Hours(), metadata=INLINE)


@frozen
class Doze:
    at: TimeOfDay
    """Whoever is up between this and `calendar.wake_at` is put to sleep."""
    wake_at: TimeOfDay
    """When they wake."""
    home: Spot
    """Where they wake."""


@frozen
class Door:
    open: bool = False
    """It is open when the game begins."""


@frozen
class Region:
    x: int
    """How far across the world map it lies, in percent."""
    y: int
    """How far down the world map it lies, in percent."""
