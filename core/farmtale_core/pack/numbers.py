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
    """The length of each month."""
    month_seasons: tuple[Season, ...]
    """The season of each month."""
    day_starts: TimeOfDay
    """When day breaks."""
    night_starts: TimeOfDay
    """When night falls."""
    wake_at: TimeOfDay
    """When the player wakes after going to bed."""
    weekdays: tuple[str, ...] = ()
    """Their ids, from that of the first day of year 1. Each needs the text `weekday-ID`."""


@frozen
class Hours:
    """When something is open. By default, always."""

    opens: TimeOfDay = 0
    """When it opens. If that is also when it closes, it is open all day."""
    closes: TimeOfDay = 0
    """When it closes, which may be past midnight."""
    closed_on: tuple[WeekdayId, ...] = ()
    """The weekdays on which it stays shut."""


@frozen
class EnergyRules:
    max: Energy
    """The energy of a player who is fully rested."""
    run_ticks_per_point: Count
    """The ticks of running that cost one point. It must divide 3,600."""
    rest_ticks_per_point: Count
    """The ticks of rest that give back one point spent on running. It must divide 3,600."""
    rest_after_ticks: Ticks
    """How long after running the rest begins."""
    pant_ticks: Ticks
    """How long a player who has run out of energy can only walk."""


@frozen
class Health:
    max: Count
    """The health of a player who is unhurt."""


@frozen
class Movement:
    walk_ticks_per_tile: Annotated[int, Range(4, 240)]
    """How long a walk across one tile takes."""
    run_multiple: Annotated[int, Range(1, 3)]
    """How many times as fast a run is."""
    exit_ticks: Count
    """How long the player must keep walking into an exit."""
    run_ability: AbilityId
    """The ability that the player needs in order to run."""


@frozen
class Work:
    busy_ticks: Ticks
    """How long it keeps the player busy."""
    energy: Energy = 0
    """The energy that it costs."""
    reach: Reach = 0
    """From how many tiles away it can be done."""
    needs_energy: bool = False
    """It is refused when the player has no energy left."""


@frozen
class Rain:
    percent: dict[Season, Percent]
    """By season, the chance that a day is rainy."""
    weather: WeatherId
    """The weather of a rainy day. It soaks the plots out of doors at midnight."""
    otherwise: WeatherId
    """The weather of any other day."""
    dry_days: dict[Season, tuple[Count, ...]] = attrs.Factory(dict)
    """By season, the days of the month on which it never rains."""


@frozen
class Inventory:
    hotbar: Annotated[int, Range(1, 256)]
    """The slots of the hotbar."""
    bag: SlotCount
    """The slots of the bag."""
    stack: Count
    """How many of one thing a slot holds. Tools do not stack."""


@frozen
class Grade:
    """A quality above plain."""

    sell_percent: Amount = 100
    """Its selling price, in percent of that of plain goods."""
    energy_percent: Amount = 100
    """The energy that it gives, in percent of that of plain goods."""
    gift_percent: Amount = 100
    """The friendship that it earns as a gift, in percent of that of plain goods."""
    odds: Count = 1
    """Its chance in percent is the quality score times this. The best grade is tried first."""
    most_percent: Percent = 100
    """The most that its chance can be."""


@frozen
class Qualities:
    grades: tuple[Grade, ...]
    """Quality 1, quality 2 and so on."""
    percent: Percent = 0
    """The base of the stat `quality_percent`, from which the quality score starts."""


@frozen
class Modifier:
    """A change to a stat. All `plus` is added first, and then all `percent` of the sum."""

    stat: StatId
    """The stat that it changes."""
    plus: Annotated[int, Range(-MAX_COUNT, MAX_COUNT)] = 0
    """Added to the stat, before any `percent`."""
    percent: Annotated[int, Range(-100, MAX_COUNT)] = 0
    """This share of the sum is then added."""
    for_: ItemQuery | None = None
    """For a stat that can differ by item: the items that it applies to."""
