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
    """Something that holds or does not. Its first key names its kind."""

    is_news: ClassVar[bool] = False
    """It holds seldom and briefly. A pool prefers lines that have such a condition."""
    changes_often: ClassVar[bool] = False
    """Its answer changes often, so a chain would rather wait on another."""
    is_timed: ClassVar[bool] = False
    """The date and the time alone decide it, so it can be read ahead."""


@frozen
class FlagIsSet(Condition):
    """This flag is set."""

    flag: FlagId


@frozen
class StageIs(Condition):
    """The story is at this stage."""

    stage: Amount
    through: Amount | None = None
    """It also holds at later stages, up to and including this one."""


@frozen
class InLevel(Condition):
    """The player is in this level now."""

    in_level: LevelId


@frozen
class InArea(Condition):
    """The player is in this area now."""

    in_area: AreaId


@frozen
class EnteredLevel(Condition):
    """The player has been in this level, however long ago."""

    entered_level: LevelId


@frozen
class EnteredArea(Condition):
    """The player has been in this area, however long ago."""

    entered_area: AreaId


@frozen
class Collected(Condition):
    """The player has gained this item or `#tag`, not counting what they had put down."""

    changes_often = True
    collected: ItemQuery
    count: Count = 1
    """At least so many in all."""
    bought: bool = True
    """Whether those that were bought count. Only a chain's or task's own `when` may say false."""


@frozen
class Carrying(Condition):
    """The player carries this item or `#tag`."""

    changes_often = True
    carrying: ItemQuery
    count: Count = 1
    """At least so many."""


@frozen
class DialogueDone(Condition):
    """This dialogue has run to its end, or jumped to another."""

    dialogue_done: DialogueId


@frozen
class ChainDone(Condition):
    """This chain has run to its end."""

    chain_done: ChainId


@frozen
class TaskIs(Condition):
    """This task was taken."""

    task: TaskId
    is_: TaskState | None = None
    """It is now in this state."""


@frozen
class HasAbility(Condition):
    """The player has this ability."""

    ability: AbilityId


@frozen
class DoorIsOpen(Condition):
    """This door is open."""

    door_open: DoorId


@frozen
class Defeated(Condition):
    """The player has defeated this foe."""

    defeated: FoeId


@frozen
class TimeIs(Condition):
    """It is this time of day or later."""

    changes_often = True
    is_timed = True
    time: TimeOfDay
    until: TimeOfDay = 0
    """It holds up to this time, which may be past midnight."""

    def covers(self, second: int) -> bool:
        return (second - self.time) % DAY < ((self.until - self.time) % DAY or DAY)


@frozen
class DateParts:
    """Any parts of a date."""

    year: Count | None = None
    """The year, from 1."""
    season: Season | None = None
    """The season."""
    month: Count | None = None
    """The month, from 1."""
    day: Count | None = None
    """The day of the month, from 1."""


@frozen
class DateIs(Condition):
    """The date has each of these parts."""

    is_timed = True
    date: DateParts


@frozen
class WeekdayIs(Condition):
    """It is this day of the week."""

    changes_often = True
    is_timed = True
    weekday: WeekdayId


@frozen
class WeatherIs(Condition):
    """The weather is this."""

    changes_often = True
    weather: WeatherId


@frozen
class BoatSailsTo(Condition):
    """This dock's door is open, and it is within its hours."""

    changes_often = True
    boat_sails_to: DockId


@frozen
class Bounds:
    """A range of whole numbers."""

    at_least: int | None = None
    """The least that it may be."""
    at_most: int | None = None
    """The most that it may be."""


@frozen
class EnergyBounds:
    """A range of energy."""

    at_least: Energy | None = None
    """The least that it may be."""
    at_most: Energy | None = None
    """The most that it may be."""


@frozen
class GoldIs(Condition):
    """The player's gold is within these bounds."""

    changes_often = True
    gold: Bounds


@frozen
class EnergyIs(Condition):
    """The player's energy is within these bounds."""

    changes_often = True
    energy: EnergyBounds


@frozen
class CounterIs(Condition):
    """This counter is within the bounds."""

    counter: CounterId
    at_least: int | None = None
    """The least that it may be."""
    at_most: int | None = None
    """The most that it may be."""


@frozen
class Happened(Condition):
    """This event is happening at this very moment. Only a chain's own `when` can wait for one.
    `farmtale-sim commands --events` lists them."""

    changes_often = True
    event: str
    where: dict[str, Any] = attrs.Factory(dict)
    """The values that the event's fields must have."""


@frozen
class Lately(Condition):
    """This event happened within the last few days."""

    changes_often = True
    is_news = True
    lately: str
    where: dict[str, Any] = attrs.Factory(dict)
    """The values that the event's fields must have had."""
    days: Count = 2
    """How many days count. Today is one of them."""

    @property
    def key(self) -> str:
        if not self.where:
            return self.lately
        return " ".join([self.lately, *(f"{k}={v}" for k, v in sorted(self.where.items()))])


@frozen
class Not(Condition):
    """This condition does not hold."""

    not_: Condition


@frozen
class AnyOf(Condition):
    """At least one of these conditions holds."""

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


def is_in_bounds(value: int, bounds: Bounds | EnergyBounds | CounterIs) -> bool:
    least, most = bounds.at_least, bounds.at_most
    return (least is None or value >= least) and (most is None or value <= most)


def thresholds(bounds: Bounds | EnergyBounds | CounterIs) -> list[int]:
    """The values whose reaching, from below, changes the answer."""
    past_most = None if bounds.at_most is None else bounds.at_most + 1
    return [it for it in (bounds.at_least, past_most) if it is not None]
