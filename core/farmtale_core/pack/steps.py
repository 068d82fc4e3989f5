"""What a chain or dialogue can do to the world. In a pack, the first field names the kind."""

from enum import StrEnum, auto

import attrs

from farmtale_core.pack.conditions import Condition, DateParts
from farmtale_core.pack.places import Spot
from farmtale_core.schema.kinds import (
    AbilityId,
    Amount,
    Count,
    CounterId,
    DialogueId,
    Difficulty,
    DockId,
    DoorId,
    FlagId,
    FoeId,
    Gold,
    ItemId,
    Mode,
    PersonId,
    RegionId,
    Seed,
    ShopId,
    TaskId,
    Ticks,
    TimeOfDay,
    TreeId,
    WeatherId,
)
from farmtale_core.schema.plain import Variant


@attrs.frozen(repr=False)
class Step(Variant):
    when: tuple[Condition, ...] = attrs.field(default=(), kw_only=True)
    """The step is passed over unless all of these hold."""


@attrs.frozen(repr=False)
class SetFlag(Step):
    set_flag: FlagId
    to: bool = True


@attrs.frozen(repr=False)
class SetCounter(Step):
    set_counter: CounterId
    to: int | None = None
    add: int = 0


@attrs.frozen(repr=False)
class SetStage(Step):
    set_stage: Amount


@attrs.frozen(repr=False)
class SetDoor(Step):
    door: DoorId
    open: bool


@attrs.frozen(repr=False)
class Reveal(Step):
    reveal: RegionId


@attrs.frozen(repr=False)
class Unlock(Step):
    unlock: AbilityId


@attrs.frozen(repr=False)
class Defeat(Step):
    defeat: FoeId


@attrs.frozen(repr=False)
class Signal(Step):
    signal: str


@attrs.frozen(repr=False)
class Play(Step):
    """Play a dialogue or cutscene, and go on when it has ended."""

    play: DialogueId


@attrs.frozen(repr=False)
class Wait(Step):
    wait_ticks: Ticks


@attrs.frozen(repr=False)
class SetDialogue(Step):
    set_dialogue: PersonId
    to: DialogueId


@attrs.frozen(repr=False)
class Send(Step):
    """Have a person walk to a spot and stay there or, with none, go back to their schedule."""

    send: PersonId
    to: Spot | None = None
    at_once: bool = False


@attrs.frozen(repr=False)
class SpawnItem(Step):
    spawn_item: ItemId
    at: Spot
    count: Count = 1
    top_up: bool = False
    """Add only as many as are missing from `count` on that tile."""


@attrs.frozen(repr=False)
class SpawnTree(Step):
    spawn_tree: TreeId
    at: Spot


@attrs.frozen(repr=False)
class SpawnFurniture(Step):
    spawn_furniture: ItemId
    at: Spot


@attrs.frozen(repr=False)
class Give(Step):
    give: ItemId
    count: Count = 1


@attrs.frozen(repr=False)
class Take(Step):
    """Take up to this many."""

    take: ItemId
    count: Count = 1


@attrs.frozen(repr=False)
class GiveGold(Step):
    give_gold: Gold


@attrs.frozen(repr=False)
class TakeGold(Step):
    take_gold: Gold


@attrs.frozen(repr=False)
class AddTask(Step):
    add_task: TaskId


@attrs.frozen(repr=False)
class FinishTask(Step):
    """If the task is done, take what it needs and pay its reward."""

    finish_task: TaskId


@attrs.frozen(repr=False)
class OpenShop(Step):
    open_shop: ShopId


@attrs.frozen(repr=False)
class AddStock(Step):
    add_stock: ItemId
    shop: ShopId


@attrs.frozen(repr=False)
class Travel(Step):
    travel: Spot
    minutes: Amount = 0


@attrs.frozen(repr=False)
class Sail(Step):
    sail: DockId


@attrs.frozen(repr=False)
class SleepUntil(Step):
    sleep_until: TimeOfDay


@attrs.frozen(repr=False)
class StartExpedition(Step):
    """Enter the Dark Forest, and go on when the player is back."""

    expedition: Mode
    difficulty: Difficulty = Difficulty.NORMAL
    map_seed: Seed | None = None
    """With none, each expedition has a new map."""


@attrs.frozen(repr=False)
class SetWeather(Step):
    weather: WeatherId


@attrs.frozen(repr=False)
class HoldCalendar(Step):
    hold_calendar: bool


@attrs.frozen(repr=False)
class SetCalendar(Step):
    """Set the time of day, and any parts of the date that are given."""

    set_calendar: TimeOfDay
    date: DateParts = attrs.Factory(DateParts)


@attrs.frozen(repr=False)
class PlayMusic(Step):
    """Play this tune everywhere, in place of each level's own."""

    music: str


@attrs.frozen(repr=False)
class PlaySound(Step):
    sound: str


class AudioChange(StrEnum):
    STOP = auto()
    """Music and ambience stop dead."""
    RESUME = auto()
    """The current place's own music plays again."""


@attrs.frozen(repr=False)
class ChangeAudio(Step):
    audio: AudioChange


class Panel(StrEnum):
    TASKS = auto()
    MAP = auto()
    BAG = auto()


@attrs.frozen(repr=False)
class ShowPanel(Step):
    panel: Panel
