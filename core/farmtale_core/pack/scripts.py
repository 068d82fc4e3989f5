"""Chains, dialogues, tasks, and the scenarios that a game can start from."""

from enum import StrEnum, auto

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.places import Spot
from farmtale_core.pack.steps import Step
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import Parts
from farmtale_core.schema.kinds import (
    AbilityId,
    Amount,
    AreaId,
    Count,
    DoorId,
    FlagId,
    Gold,
    ItemId,
    ItemQuery,
    Quality,
    RegionId,
    TaskId,
    Ticks,
    TimeOfDay,
    WeatherId,
)
from farmtale_core.schema.names import LineStyle, TaskState


class Repeat(StrEnum):
    NEVER = auto()
    DAILY = auto()
    ALWAYS = auto()


@frozen
class Chain:
    when: tuple[Condition, ...]
    """It starts when all of these become true."""
    steps: tuple[Step, ...]
    """What it does, in order."""
    repeat: Repeat = Repeat.NEVER
    """Whether it can run again: never, once a day, or each time its conditions become true."""
    delay_ticks: Ticks = 0
    """A wait between each step and the next."""


@frozen
class Dialogue:
    steps: tuple[Step, ...]
    """Its lines, and whatever else happens in it, in order."""
    style: LineStyle = LineStyle.BUBBLE
    """How its lines are shown. Those of a `letter` gather on one sheet."""
    pool: bool = False
    """Only one of its steps runs: one whose `when` holds, and that has waited its turn."""


@frozen
class ItemCount:
    """A number of one item."""

    item: ItemId
    """The item."""
    count: Count = 1
    """How many."""
    quality: Quality = 0
    """Their grade, where 0 is plain."""


@frozen
class Task:
    when: tuple[Condition, ...] = ()
    """What must hold for it to be done."""
    needs: dict[ItemQuery, Count] = attrs.Factory(dict)
    """What must be carried, by item or `#tag`. No item counts toward two needs."""
    finishes_at_once: bool = False
    """It is finished as soon as it is done, with no `finish_task` step."""
    reward: tuple[ItemCount, ...] = ()
    """The items that finishing it gives."""
    reward_gold: Gold = 0
    """The gold that finishing it gives."""


@frozen
class Hint:
    when: tuple[Condition, ...]
    """It can be shown while these hold. If they name a task under way, it shows that task's
    progress, and stands for the task when the player pins it."""
    rank: int = 0
    """When several hints could be shown, the one of lowest rank is."""
    steps_aside: tuple[Condition, ...] = ()
    """If there are any and they hold, it is shown only while it is pinned. A hint with the text
    `goal-ID` is listed among the tasks, where it can be."""
    interrupts: tuple[Condition, ...] = ()
    """If there are any and they hold, it is shown even though something else is pinned."""
    spot: Spot | None = None
    """The tile that arrows lead to. It comes before an `area`, and that before any other aim."""
    area: AreaId | None = None
    """The area that arrows lead to."""
    parts: Parts = attrs.Factory(Parts)


@frozen
class Scenario:
    start: Spot
    """Where the player stands."""
    month: Count
    """The month, from 1."""
    day: Count
    """The day of the month, from 1."""
    time: TimeOfDay
    """The time of day."""
    year: Count = 1
    """The year, from 1."""
    calendar_held: bool = False
    """The calendar stands still until the story lets it go."""
    weather: WeatherId | None = None
    """The first day's weather."""
    money: Gold = 0
    """The player's gold."""
    items: tuple[ItemCount, ...] = ()
    """What the player carries."""
    stage: Amount = 0
    """The stage that the story is at."""
    flags: tuple[FlagId, ...] = ()
    """The flags that are set."""
    abilities: tuple[AbilityId, ...] = ()
    """The abilities that the player has."""
    open_doors: tuple[DoorId, ...] = ()
    """The doors that are open, besides those that always begin so."""
    regions: tuple[RegionId, ...] = ()
    """The regions that the world map shows."""
    tasks: dict[TaskId, TaskState] = attrs.Factory(dict)
    """The tasks that were taken, each with how far it has come."""
