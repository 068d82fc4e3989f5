"""What a chain or dialogue can do to the world. In a pack, the first field names the kind."""

from enum import StrEnum, auto
from typing import ClassVar

import attrs

from farmtale_core.pack.conditions import Condition, DateParts
from farmtale_core.pack.places import Spot
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import (
    AbilityId,
    Amount,
    Count,
    CounterId,
    DialogueId,
    DockId,
    DoorId,
    FlagId,
    FoeId,
    Gold,
    ItemId,
    ItemQuery,
    PanelId,
    Percent,
    Quality,
    RegionId,
    TaskId,
    Ticks,
    TimeOfDay,
    WeatherId,
)
from farmtale_core.schema.variants import Variant


@frozen
class Step(Variant):
    takes_player: ClassVar[bool] = False
    """It waits until the player is free, and its script goes on when they are free again."""
    starts_activity: ClassVar[bool] = False
    """What takes the player is an activity, and not a dialogue or a lapse of time."""

    when: tuple[Condition, ...] = attrs.field(default=(), kw_only=True)
    """The step is passed over unless all of these hold."""


@frozen
class SetFlag(Step):
    set_flag: FlagId
    to: bool = True


@frozen
class SetCounter(Step):
    set_counter: CounterId
    to: int | None = None
    add: int = 0


@frozen
class SetStage(Step):
    set_stage: Amount


@frozen
class SetDoor(Step):
    door: DoorId
    open: bool


@frozen
class Reveal(Step):
    reveal: RegionId


@frozen
class Unlock(Step):
    unlock: AbilityId


@frozen
class Defeat(Step):
    defeat: FoeId


@frozen
class Signal(Step):
    signal: str


@frozen
class Play(Step):
    """Play a dialogue or cutscene, and go on when it has ended."""

    takes_player = True
    play: DialogueId


@frozen
class Wait(Step):
    wait_ticks: Ticks


@frozen
class SpawnItem(Step):
    spawn_item: ItemId
    at: Spot
    count: Count = 1
    top_up: bool = False
    """Add only as many as are missing from `count` on that tile."""


@frozen
class Give(Step):
    give: ItemId
    count: Count = 1
    quality: Quality = 0


@frozen
class Take(Step):
    """Take up to this many."""

    take: ItemQuery
    count: Count = 1


@frozen
class GiveGold(Step):
    give_gold: Gold


@frozen
class TakeGold(Step):
    take_gold: Gold


@frozen
class AddTask(Step):
    add_task: TaskId


@frozen
class FinishTask(Step):
    """If the task is done, take what it needs and pay its reward."""

    finish_task: TaskId


@frozen
class Travel(Step):
    takes_player = True
    travel: Spot
    minutes: Amount = 0


@frozen
class Sail(Step):
    takes_player = True
    sail: DockId


@frozen
class SleepUntil(Step):
    takes_player = True
    sleep_until: TimeOfDay


@frozen
class SetWeather(Step):
    weather: WeatherId


@frozen
class HoldCalendar(Step):
    hold_calendar: bool


@frozen
class SetCalendar(Step):
    """Set the time of day, and any parts of the date that are given."""

    set_calendar: TimeOfDay
    date: DateParts = attrs.Factory(DateParts)


@frozen
class PlayMusic(Step):
    """Play this tune everywhere, in place of each level's own."""

    music: str


@frozen
class PlaySound(Step):
    sound: str
    volume: Percent = 100
    fade_in_ms: Amount = 0
    fade_out_ms: Amount = 0


class AudioChange(StrEnum):
    STOP = auto()
    """Music and ambience stop dead."""
    RESUME = auto()
    """The current place's own music plays again."""


@frozen
class ChangeAudio(Step):
    audio: AudioChange


@frozen
class ShowPanel(Step):
    panel: PanelId
