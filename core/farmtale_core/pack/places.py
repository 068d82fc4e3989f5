"""Levels, and the ways between them."""

from typing import Annotated

import attrs

from farmtale_core.pack.numbers import Hours
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import INLINE, Part, Parts
from farmtale_core.schema.kinds import (
    Amount,
    DialogueId,
    DoorId,
    LevelId,
    PropId,
    Range,
    RegionId,
    TerrainId,
    TimeOfDay,
)
from farmtale_core.state.placed import Placed

MAX_LEVEL_SIDE = 512
Side = Annotated[int, Range(1, MAX_LEVEL_SIDE)]


@frozen
class Spot:
    level: LevelId
    x: int
    y: int


@frozen(kw_only=True)
class Standing:
    """What stands on a tile when the game begins: a prop, or a thing that a system marks there."""

    prop: PropId | None = None
    parts: Parts = attrs.Factory(Parts)


class Mark(Part):
    """A system's key for putting one of its things on a tile of a level."""

    __slots__ = ()
    holder = Standing

    def thing(self) -> Placed:
        raise NotImplementedError


@frozen
class Cell(Standing):
    """What one character of a level's grid means."""

    terrain: TerrainId
    tillable: bool | None = None
    solid: bool | None = None


@frozen
class LevelObject(Standing):
    x: int
    y: int
    look: DialogueId | None = None


@frozen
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


@frozen
class ArtLayer:
    """Tiles of a map that was drawn in an editor. They are only looks: no rule reads them."""

    cells: str
    """A row to a line. A cell is `.`, or `TILESET:FRAME` and any of the flips `h`, `v` and `d`."""
    tilesets: tuple[str, ...]
    """The sprites that cells count from 0. A sprite's frames run along its rows."""
    name: str = ""
    above: bool = False
    """Drawn over people and things."""


@frozen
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

    def cell_at(self, x: int, y: int) -> Cell | None:
        """For checks: it needs no layout, which a faulty level may not have."""
        rows = self.rows
        inside = 0 <= y < len(rows) and 0 <= x < len(rows[y])
        return self.legend.get(rows[y][x]) if inside else None


@frozen
class Area(Spot):
    """A rectangle whose entering the story can wait for."""

    width: Side = 1
    height: Side = 1


@frozen
class Dock(Spot):
    """Where the boat lands. It sails between all docks whose doors are open."""

    minutes: Amount
    """How long the crossing to here takes."""
    door: DoorId | None = None
    hours: Hours = attrs.field(default=Hours(), metadata=INLINE)
    """When the boat will sail to here. It sails away at any hour, so that nobody is stranded."""


@frozen
class Doze:
    """Whoever is still up at this hour falls asleep, and wakes at home."""

    at: TimeOfDay
    wake_at: TimeOfDay
    home: Spot


@frozen
class Door:
    open: bool = False


@frozen
class Region:
    """A part of the world map, at a position given in percent."""

    x: int
    y: int
