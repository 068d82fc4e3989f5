"""The pack's general numbers: time, energy, movement, work, rain and slots."""

from typing import Annotated

import attrs

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import (
    MAX_COUNT,
    AbilityId,
    Amount,
    Count,
    Energy,
    ItemQuery,
    Percent,
    Range,
    StatId,
    Ticks,
    TimeOfDay,
    WeatherId,
    WeekdayId,
)
from farmtale_core.schema.names import Season

Reach = Annotated[int, Range(0, 16)]
SlotCount = Annotated[int, Range(0, 256)]


@frozen
class Calendar:
    month_days: tuple[Annotated[int, Range(1, 1000)], ...]
    month_seasons: tuple[Season, ...]
    day_starts: TimeOfDay
    night_starts: TimeOfDay
    wake_at: TimeOfDay
    weekdays: tuple[str, ...] = ()
    """Their ids, from that of the first day of year 1."""


@frozen
class Hours:
    """When something is open. By default, always."""

    opens: TimeOfDay = 0
    closes: TimeOfDay = 0
    """It may lie past midnight."""
    closed_on: tuple[WeekdayId, ...] = ()


@frozen
class EnergyRules:
    max: Energy
    run_ticks_per_point: Count
    rest_ticks_per_point: Count
    rest_after_ticks: Ticks
    pant_ticks: Ticks


@frozen
class Health:
    max: Count


@frozen
class Movement:
    walk_ticks_per_tile: Annotated[int, Range(4, 240)]
    run_multiple: Annotated[int, Range(1, 3)]
    exit_ticks: Count
    """How long the player must keep walking into an exit."""
    run_ability: AbilityId


@frozen
class Work:
    """What one kind of action costs."""

    busy_ticks: Ticks
    energy: Energy = 0
    reach: Reach = 0
    needs_energy: bool = False


@frozen
class Rain:
    """Each midnight the seed decides the day's weather."""

    percent: dict[Season, Percent]
    weather: WeatherId
    otherwise: WeatherId
    dry_days: dict[Season, tuple[Count, ...]] = attrs.Factory(dict)
    """Days of the month on which it never rains."""


@frozen
class Inventory:
    hotbar: Annotated[int, Range(1, 256)]
    bag: SlotCount
    stack: Count


@frozen
class Grade:
    """A quality above plain."""

    sell_percent: Amount = 100
    energy_percent: Amount = 100
    gift_percent: Amount = 100
    odds: Count = 1
    """Its chance, as a multiple of the stat `quality_percent`. The best grade is tried first."""
    most_percent: Percent = 100


@frozen
class Qualities:
    grades: tuple[Grade, ...]
    """Those of quality 1, 2 and so on."""
    percent: Percent = 0
    """The base of the stat `quality_percent`."""


@frozen
class Modifier:
    """A change to a stat. All `plus` is added first, and then all `percent` of the sum."""

    stat: StatId
    plus: Annotated[int, Range(-MAX_COUNT, MAX_COUNT)] = 0
    percent: Annotated[int, Range(-100, MAX_COUNT)] = 0
    for_: ItemQuery | None = None
    """For a stat that can differ by item: the items that it applies to."""
