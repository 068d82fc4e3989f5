"""The pack's tide, and the ground that it covers."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.building.furniture import furniture_of
from farmtale_core.pack.conditions import Bounds, Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.places import Spot
from farmtale_core.pack.things import Item
from farmtale_core.pack.validation import all_spots
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import LevelId, Range, TerrainId, TimeOfDay
from farmtale_core.state.goods import Goods
from farmtale_core.story.validation import all_conditions

SHORE = "shore"
"""The livelihood of all that is fished, foraged or mined."""
HIGH_WATER = 100
Height = Annotated[int, Range(0, HIGH_WATER)]


@frozen
class Tide:
    first_low: TimeOfDay
    """The first low water of year 1, which begins at new moon."""
    minutes_between_lows: Annotated[int, Range(10, 1440)]
    """The time from one low water to the next."""
    moon_days: Annotated[int, Range(2, 1000)]
    """The days from one new moon to the next."""
    lowest_low: Height
    """The height of low water at new and full moon. High water is 100."""
    highest_low: Height
    """The height of low water half way between those."""
    ground: dict[TerrainId, Height] = attrs.Factory(dict)
    """By terrain, the height of water below which it is bare. Covered, it is solid."""
    beyond: tuple[LevelId, ...] = ()
    """The levels that have no such ground, but can be reached only over it."""


@frozen
class TideTables(PackPart):
    tide: Tide | None = None
    """The sea's rise and fall. Without this, there is none."""


@frozen
class Tidal(Part):
    holder = Item
    tidal: bool = False
    """For furniture that is not solid: it is built only on ground that the tide covers, where
    nothing else can be."""


@frozen
class TideIs(Condition):
    """The water's height, from 0 to 100, is within these bounds."""

    changes_often = True
    is_timed = True
    tide: Bounds


@frozen
class TideWillBe(Condition):
    """The water's height is within these bounds now, or will be before a time of day."""

    changes_often = True
    is_timed = True
    tide_ahead: Bounds
    before: TimeOfDay
    """The next time that the clock shows this."""


@frozen
class TideIsRising(Condition):
    """The tide is coming in or, with false, going out."""

    changes_often = True
    is_timed = True
    tide_rising: bool


def tide_of(pack: Pack) -> Tide | None:
    return pack.parts[TideTables].tide


def check_pack(pack: Pack) -> Iterator[Problem]:
    if not (tide := tide_of(pack)):
        for path, condition in all_conditions(pack):
            if isinstance(condition, TideIs | TideWillBe | TideIsRising):
                yield Problem("the pack has no `tide`", path)
        return
    if tide.lowest_low > tide.highest_low:
        yield Problem("must be at most highest_low", ("tide", "lowest_low"))
    for name in tide.ground.keys() & pack.terrains.keys():
        if pack.terrains[name].solid or pack.terrains[name].tillable:
            yield Problem("may be neither solid nor tillable", ("tide", "ground", name))
    for name, item in pack.items.items():
        if item.parts[Tidal].tidal and furniture_of(pack, Goods(name)).solid:
            yield Problem("only what is not solid can be `tidal`", ("items", name))
    for path, spot in all_spots(pack):
        if path[0] not in ("areas", "levels") and _terrain_at(pack, spot) in tide.ground:
            yield Problem("the tide covers this tile", path)


def _terrain_at(pack: Pack, spot: Spot) -> str | None:
    level = pack.levels.get(spot.level)
    cell = level.cell_at(spot.x, spot.y) if level else None
    return cell.terrain if cell else None
