"""Kinds of value. A field's annotation says its range, how it is written and what it names.

Reading, checking, completion and fuzzing all work from these annotations.
"""

import re
from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput, shown

MINUTE, HOUR, DAY = 60, 3600, 86400
MAX_TICKS = 100 * 366 * DAY
MAX_SEED = 2**64
MAX_COUNT = 1_000_000
MOST_GRADES = 9
POINT = 3600
"""Energy units to one point: exact for hundredths, and for the usual rates per tick."""


@frozen
class Range:
    """Bounds of a whole number, both included."""

    low: int
    high: int


@frozen
class Names:
    """Marks an id that must be a key of one of the pack's tables."""

    table: str
    noun: str
    or_tag: bool = False
    """It may also be `#tag`, for every item that has the tag."""


@frozen
class Written:
    """Marks a value that files spell differently from how the core holds it."""

    read: Callable[[Any], Any]
    write: Callable[[Any], Any]


def _read_points(value: object) -> int:
    if not isinstance(value, int | float) or isinstance(value, bool):
        raise BadInput(f"expected a number, not {shown(value)}")
    if not 0 <= value <= MAX_COUNT:
        raise BadInput(f"must be from 0 to {MAX_COUNT:,}, not {shown(value)}")
    units = Fraction(repr(value)) * POINT  # repr gives back the decimal as it was typed
    if units.denominator != 1:
        raise BadInput(f"{value} is too fine; use at most two decimals")
    return int(units)


def points(units: int) -> int | float:
    """Energy units as points, for showing: rules never see a fraction."""
    return units / POINT if units % POINT else units // POINT


def _read_time(value: object) -> int:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))?", str(value))
    if not found:
        raise BadInput(f'expected a time of day such as "07:00", not {shown(value)}')
    return int(found[1]) * HOUR + int(found[2]) * MINUTE + int(found[3] or 0)


def clock_time(second: int) -> str:
    """The time of day at a calendar second, as HH:MM:SS."""
    return f"{second % DAY // HOUR:02}:{second % HOUR // MINUTE:02}:{second % MINUTE:02}"


def _read_tile(value: object) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(-?[0-9]{1,6}),(-?[0-9]{1,6})", str(value))):
        raise BadInput(f'expected a tile such as "11,10", not {shown(value)}')
    return int(found[1]), int(found[2])


def _read_slot(value: object) -> int:
    if not re.fullmatch(r"-?[0-9]{1,4}", str(value)):
        raise BadInput(f"expected a slot number, not {shown(value)}")
    return int(str(value))


Count = Annotated[int, Range(1, MAX_COUNT)]
Amount = Annotated[int, Range(0, MAX_COUNT)]
Gold = Annotated[int, Range(0, 10**12)]
Percent = Annotated[int, Range(0, 100)]
Ticks = Annotated[int, Range(0, MAX_TICKS)]
Natural = Annotated[int, Range(0, 2**63)]
Seed = Annotated[int, Range(-MAX_SEED, MAX_SEED)]
Quality = Annotated[int, Range(0, MOST_GRADES)]
Direction = Annotated[int, Range(-1, 1)]
Hour = Annotated[int, Range(0, 23)]
Minute = Annotated[int, Range(0, 59)]
Energy = Annotated[int, Written(_read_points, points)]
TimeOfDay = Annotated[int, Written(_read_time, clock_time)]
Tile = Annotated[tuple[int, int], Written(_read_tile, lambda tile: f"{tile[0]},{tile[1]}")]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom, all included."""
SlotKey = Annotated[int, Written(_read_slot, str)]

AbilityId = Annotated[str, Names("abilities", "ability")]
AreaId = Annotated[str, Names("areas", "area")]
ChainId = Annotated[str, Names("chains", "chain")]
CounterId = Annotated[str, Names("counters", "counter")]
DialogueId = Annotated[str, Names("dialogues", "dialogue")]
DockId = Annotated[str, Names("docks", "dock")]
DoorId = Annotated[str, Names("doors", "door")]
FlagId = Annotated[str, Names("flags", "flag")]
FoeId = Annotated[str, Names("foes", "foe")]
ItemId = Annotated[str, Names("items", "item")]
ItemQuery = Annotated[str, Names("items", "item", or_tag=True)]
"""An item's id, or `#tag` for any item that has the tag."""
LevelId = Annotated[str, Names("levels", "level")]
PropId = Annotated[str, Names("props", "prop")]
RegionId = Annotated[str, Names("regions", "region")]
SpeakerId = Annotated[str, Names("speakers", "speaker")]
TaskId = Annotated[str, Names("tasks", "task")]
TerrainId = Annotated[str, Names("terrains", "terrain")]
WeatherId = Annotated[str, Names("weathers", "weather")]


# The kernel's open lists, to which a system may add names of its own.
CauseId = Annotated[str, Names("causes", "cause")]
Refusal = Annotated[StrEnum, Names("reasons", "reason")]
PanelId = Annotated[str, Names("panels", "panel")]
StatId = Annotated[str, Names("stats", "stat")]
UseId = Annotated[str, Names("uses", "use")]
WeekdayId = Annotated[str, Names("weekdays", "weekday")]
