"""What a chain, task, step or choice can wait for. In a pack, the first field names the kind."""

from typing import Any, ClassVar

import attrs

from farmtale_core.pack.numbers import Hours
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import (
    DAY,
    AbilityId,
    Amount,
    AreaId,
    ChainId,
    Count,
    CounterId,
    DialogueId,
    DockId,
    DoorId,
    Energy,
    FlagId,
    FoeId,
    ItemQuery,
    LevelId,
    TaskId,
    TimeOfDay,
    WeatherId,
    WeekdayId,
)
from farmtale_core.schema.names import Season, TaskState
from farmtale_core.schema.variants import Variant


@frozen
class Condition(Variant):
    is_news: ClassVar[bool] = False
    """It holds seldom and briefly, so a pool says what waits on it first."""
    is_restless: ClassVar[bool] = False
    """Its answer changes often, so a chain would rather wait on another."""


@frozen
class FlagIsSet(Condition):
    flag: FlagId


@frozen
class StageIs(Condition):
    """The story is at this stage, or from there through another."""

    stage: Amount
    through: Amount | None = None


@frozen
class InLevel(Condition):
    in_level: LevelId


@frozen
class InArea(Condition):
    in_area: AreaId


@frozen
class EnteredLevel(Condition):
    """The player has been there, however long ago."""

    entered_level: LevelId


@frozen
class EnteredArea(Condition):
    entered_area: AreaId


@frozen
class Collected(Condition):
    """This many were gained in all, not counting those the player had put down."""

    is_restless = True
    collected: ItemQuery
    count: Count = 1
    bought: bool = True
    """Whether those that were bought count."""


@frozen
class Carrying(Condition):
    is_restless = True
    carrying: ItemQuery
    count: Count = 1


@frozen
class DialogueDone(Condition):
    dialogue_done: DialogueId


@frozen
class ChainDone(Condition):
    chain_done: ChainId


@frozen
class TaskIs(Condition):
    """The task is in this state or, with none given, was ever taken."""

    task: TaskId
    is_: TaskState | None = None


@frozen
class HasAbility(Condition):
    ability: AbilityId


@frozen
class DoorIsOpen(Condition):
    door_open: DoorId


@frozen
class Defeated(Condition):
    defeated: FoeId


@frozen
class TimeIs(Condition):
    """From one time of day up to another, which may lie past midnight."""

    is_restless = True
    time: TimeOfDay
    until: TimeOfDay = 0

    def covers(self, second: int) -> bool:
        return (second - self.time) % DAY < ((self.until - self.time) % DAY or DAY)


@frozen
class DateParts:
    year: Count | None = None
    season: Season | None = None
    month: Count | None = None
    day: Count | None = None


@frozen
class DateIs(Condition):
    is_restless = True
    date: DateParts


@frozen
class WeekdayIs(Condition):
    is_restless = True
    weekday: WeekdayId


@frozen
class WeatherIs(Condition):
    is_restless = True
    weather: WeatherId


@frozen
class BoatSailsTo(Condition):
    """That dock's door is open, and it is within its hours."""

    is_restless = True
    boat_sails_to: DockId


@frozen
class Bounds:
    at_least: int | None = None
    at_most: int | None = None


@frozen
class EnergyBounds:
    at_least: Energy | None = None
    at_most: Energy | None = None


@frozen
class GoldIs(Condition):
    is_restless = True
    gold: Bounds


@frozen
class EnergyIs(Condition):
    is_restless = True
    energy: EnergyBounds


@frozen
class CounterIs(Condition):
    counter: CounterId
    at_least: int | None = None
    at_most: int | None = None


@frozen
class Happened(Condition):
    """True only at the moment of such an event, with these values in its fields."""

    is_restless = True
    event: str
    where: dict[str, Any] = attrs.Factory(dict)


@frozen
class Lately(Condition):
    """Such an event happened today, or on one of the days before."""

    is_restless = True
    is_news = True
    lately: str
    where: dict[str, Any] = attrs.Factory(dict)
    days: Count = 2
    """Today is one of them."""

    @property
    def key(self) -> str:
        return " ".join([self.lately, *(f"{k}={v}" for k, v in sorted(self.where.items()))])


@frozen
class Not(Condition):
    not_: Condition


@frozen
class AnyOf(Condition):
    any: tuple[Condition, ...]


def leaves(conditions: tuple[Condition, ...]) -> list[Condition]:
    """The conditions with every `not` and `any` unwrapped."""
    found: list[Condition] = []
    for condition in conditions:
        if isinstance(condition, Not):
            found += leaves((condition.not_,))
        elif isinstance(condition, AnyOf):
            found += leaves(condition.any)
        else:
            found.append(condition)
    return found


def conditions_of(hours: Hours) -> tuple[Condition, ...]:
    """Those that hold while it is open."""
    by_time = [TimeIs(hours.opens, hours.closes)] if hours.opens != hours.closes else []
    return (*by_time, *(Not(WeekdayIs(day)) for day in hours.closed_on))


def marks(bounds: Bounds | EnergyBounds) -> list[int]:
    """The values whose reaching, from below, changes the answer."""
    past_most = None if bounds.at_most is None else bounds.at_most + 1
    return [mark for mark in (bounds.at_least, past_most) if mark is not None]
