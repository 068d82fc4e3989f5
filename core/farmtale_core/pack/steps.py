"""What a chain or dialogue can do to the world. In a pack, the first field names the kind."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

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
    Range,
    RegionId,
    TaskId,
    Ticks,
    TimeOfDay,
    WeatherId,
)
from farmtale_core.schema.variants import Variant


@frozen
class Step(Variant):
    """Something that a chain or dialogue does. Its first key names its kind."""

    takes_player: ClassVar[bool] = False
    """It waits until the player is free, and its script goes on when they are free again."""
    starts_activity: ClassVar[bool] = False
    """What takes the player is an activity, and not a dialogue or a lapse of time."""

    when: tuple[Condition, ...] = attrs.field(default=(), kw_only=True)
    """The step is passed over unless all of these hold."""


@frozen
class SetFlag(Step):
    """Set this flag."""

    set_flag: FlagId
    to: bool = True
    """With false, it is cleared."""


@frozen
class SetCounter(Step):
    """Change this counter."""

    set_counter: CounterId
    to: int | None = None
    """Its new value."""
    add: int = 0
    """Added to it, after any `to`."""


@frozen
class SetStage(Step):
    """Put the story at this stage."""

    set_stage: Amount


@frozen
class SetDoor(Step):
    """Open or shut this door."""

    door: DoorId
    open: bool
    """Whether it is then open."""


@frozen
class Reveal(Step):
    """Show this region on the world map."""

    reveal: RegionId


@frozen
class Unlock(Step):
    """Give the player this ability."""

    unlock: AbilityId


@frozen
class Defeat(Step):
    """Count this foe as defeated."""

    defeat: FoeId


@frozen
class Signal(Step):
    """Raise the event `signal_raised` with this name, for chains to wait on."""

    signal: str


@frozen
class Play(Step):
    """Play this dialogue, and go on when it has ended."""

    takes_player = True
    play: DialogueId


@frozen
class Wait(Step):
    """Wait so many ticks, while the player plays on."""

    wait_ticks: Ticks


@frozen
class SpawnItem(Step):
    """Lay this item on the ground."""

    spawn_item: ItemId
    at: Spot
    """Where."""
    count: Count = 1
    """How many."""
    top_up: bool = False
    """Add only as many as are missing from `count` on that tile."""


@frozen
class Give(Step):
    """Give the player this item. What does not fit falls at their feet."""

    give: ItemId
    count: Count = 1
    """How many."""
    quality: Quality = 0
    """Their grade, where 0 is plain."""


@frozen
class Take(Step):
    """Take this item or `#tag` from the player."""

    take: ItemQuery
    count: Count = 1
    """Up to so many."""


@frozen
class GiveGold(Step):
    """Give the player so much gold."""

    give_gold: Gold


@frozen
class TakeGold(Step):
    """Take up to so much gold from the player."""

    take_gold: Gold


@frozen
class AddTask(Step):
    """Give the player this task, unless they have had it."""

    add_task: TaskId


@frozen
class FinishTask(Step):
    """If this task is done, take what it needs and pay its reward."""

    finish_task: TaskId


@frozen
class Travel(Step):
    """Move the player to this spot."""

    takes_player = True
    travel: Spot
    minutes: Amount = 0
    """How long the journey takes."""


@frozen
class Sail(Step):
    """Take the player to this dock by boat."""

    takes_player = True
    sail: DockId


@frozen
class SleepUntil(Step):
    """Put the player to sleep until this time."""

    takes_player = True
    sleep_until: TimeOfDay


@frozen
class PassMinutes(Step):
    """Let so many minutes go by at once, while the player stays where they are."""

    takes_player = True
    pass_minutes: Annotated[int, Range(1, 1440)]
    until: tuple[Condition, ...] = ()
    """It ends early once all of these hold. They may ask only about the calendar and the tide."""


@frozen
class SetWeather(Step):
    """Change the weather to this."""

    weather: WeatherId


@frozen
class HoldCalendar(Step):
    """Stop the calendar or, with false, let it run again."""

    hold_calendar: bool


@frozen
class SetCalendar(Step):
    """Set the time of day. Things grow through a jump forward."""

    set_calendar: TimeOfDay
    date: DateParts = attrs.Factory(DateParts)
    """The parts of the date to set as well."""


@frozen
class PlayMusic(Step):
    """Play this tune everywhere, in place of each level's own."""

    music: str


@frozen
class PlaySound(Step):
    """Play this sound effect."""

    sound: str
    volume: Percent = 100
    """In percent of the player's volume for effects."""
    fade_in_ms: Amount = 0
    """It rises over so long at its start."""
    fade_out_ms: Amount = 0
    """It dies away over so long at its end."""


class AudioChange(StrEnum):
    STOP = auto()
    """Music and ambience stop dead."""
    RESUME = auto()
    """The current place's own music plays again."""


@frozen
class ChangeAudio(Step):
    """`stop` cuts music and ambience dead, and `resume` plays the place's own again."""

    audio: AudioChange


@frozen
class ShowPanel(Step):
    """Open this panel."""

    panel: PanelId
