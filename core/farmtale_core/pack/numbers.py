"""The pack's general numbers: time, energy, movement, work, soil, slots and trade."""

from enum import StrEnum, auto
from typing import Annotated

import attrs

from farmtale_core.schema.kinds import (
    AbilityId,
    Amount,
    Count,
    Energy,
    Percent,
    Range,
    Ticks,
    TimeOfDay,
    WeatherId,
)
from farmtale_core.schema.names import Season

Reach = Annotated[int, Range(0, 16)]
SlotCount = Annotated[int, Range(0, 256)]


@attrs.frozen
class Calendar:
    month_days: tuple[Annotated[int, Range(1, 1000)], ...]
    month_seasons: tuple[Season, ...]
    day_starts: TimeOfDay
    night_starts: TimeOfDay
    wake_at: TimeOfDay


@attrs.frozen
class EnergyRules:
    max: Energy
    run_ticks_per_point: Count
    rest_ticks_per_point: Count
    rest_after_ticks: Ticks
    pant_ticks: Ticks


@attrs.frozen
class Health:
    max: Count


@attrs.frozen
class Movement:
    walk_ticks_per_tile: Annotated[int, Range(4, 240)]
    run_multiple: Annotated[int, Range(1, 3)]
    exit_ticks: Count
    """How long the player must keep walking into an exit."""
    run_ability: AbilityId


@attrs.frozen
class Work:
    """What one kind of action costs."""

    busy_ticks: Ticks
    energy: Energy = 0
    reach: Reach = 0
    needs_energy: bool = False


@attrs.frozen
class Actions:
    hoe: Work
    water: Work
    chop: Work
    sow: Work
    build: Work
    eat: Work


@attrs.frozen
class Reaches:
    """How near, in tiles, the player must be for things that are not work."""

    pick_up: Reach
    talk: Reach
    trade: Reach
    chest: Reach
    bed: Reach


class Growth(StrEnum):
    WET_MINUTES = auto()
    """Soil dries each minute, and a crop grows by 1 if it is still wet."""
    WATERED_DAYS = auto()
    """Soil dries at midnight, and a crop grows by 1 if it was wet."""


@attrs.frozen
class Soil:
    growth: Growth
    soaked: Count
    wet_above: Amount
    dries_per_minute: Count


@attrs.frozen
class Rain:
    """Each midnight the seed decides the day's weather. Rain soaks every plot outdoors."""

    percent: dict[Season, Percent]
    weather: WeatherId
    otherwise: WeatherId


@attrs.frozen
class Inventory:
    hotbar: Annotated[int, Range(1, 256)]
    bag: SlotCount
    stack: Count


@attrs.frozen
class Trade:
    sell_percent: Amount
    least_sell_price: Amount
