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
    """Steps that run when all the conditions become true."""

    when: tuple[Condition, ...]
    steps: tuple[Step, ...]
    repeat: Repeat = Repeat.NEVER
    delay_ticks: Ticks = 0
    """A wait between each step and the next."""


@frozen
class Dialogue:
    steps: tuple[Step, ...]
    style: LineStyle = LineStyle.BUBBLE
    pool: bool = False
    """Only one of its steps runs: one whose `when` holds, and that has waited its turn."""


@frozen
class Bundle:
    item: ItemId
    count: Count = 1
    quality: Quality = 0


@frozen
class Task:
    """Done while its conditions hold and what it needs is carried."""

    when: tuple[Condition, ...] = ()
    needs: dict[ItemQuery, Count] = attrs.Factory(dict)
    finishes_at_once: bool = False
    reward: tuple[Bundle, ...] = ()
    reward_gold: Gold = 0


@frozen
class Hint:
    """A goal to show while its conditions hold. Of several, the lowest rank is shown."""

    when: tuple[Condition, ...]
    rank: int = 0
    spot: Spot | None = None
    """Where it points. Of a spot, an area and a system's target, the first given counts."""
    area: AreaId | None = None
    parts: Parts = attrs.Factory(Parts)


@frozen
class Scenario:
    start: Spot
    month: Count
    day: Count
    time: TimeOfDay
    year: Count = 1
    calendar_held: bool = False
    weather: WeatherId | None = None
    money: Gold = 0
    items: tuple[Bundle, ...] = ()
    stage: Amount = 0
    flags: tuple[FlagId, ...] = ()
    abilities: tuple[AbilityId, ...] = ()
    open_doors: tuple[DoorId, ...] = ()
    regions: tuple[RegionId, ...] = ()
    tasks: dict[TaskId, TaskState] = attrs.Factory(dict)
