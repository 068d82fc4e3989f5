"""How far the story has come, and the scripts that are under way."""

import attrs

from farmtale_core.schema.kinds import (
    AbilityId,
    AreaId,
    ChainId,
    CounterId,
    DialogueId,
    DoorId,
    FlagId,
    FoeId,
    ItemId,
    LevelId,
    Natural,
    RegionId,
    ShopId,
    SpeakerId,
    TaskId,
)
from farmtale_core.schema.names import TaskState


@attrs.frozen
class Position:
    """A step of a dialogue."""

    dialogue: DialogueId
    step: Natural = 0


@attrs.define
class Thread:
    """A script under way. Each position is that of the next step to run."""

    chain: ChainId | None = None
    step: Natural = 0
    calls: tuple[Position, ...] = ()
    """The dialogues being played, innermost last."""
    delayed_step: Natural = 0
    """The chain's last step before which its delay was served."""
    wake_tick: Natural = 0

    def copy(self) -> "Thread":
        return Thread(self.chain, self.step, self.calls, self.delayed_step, self.wake_tick)


@attrs.frozen
class ChainRecord:
    completed: Natural = 0
    running: bool = False
    owed: Natural = 0
    """Times its conditions became true again while it ran."""
    holding: bool = False
    """Its conditions are true, and must be false before it can fire again."""
    fired_on_day: Natural | None = None


@attrs.frozen
class Line:
    key: str
    speaker: SpeakerId | None = None


@attrs.frozen
class Actor:
    at: int = 50
    pose: str = "neutral"
    scale: Natural = 100
    opacity: Natural = 100


@attrs.define
class Scene:
    """The open dialogue: the thread that has the player's attention, and what is on stage."""

    thread: Thread
    showing: Position | None = None
    """The `say` or `ask` step that waits for the player."""
    options: tuple[Natural, ...] = ()
    """Which of the step's options are on offer."""
    skipping: bool = False
    history: tuple[Line, ...] = ()
    background: str | None = None
    actors: dict[SpeakerId, Actor] = attrs.Factory(dict)
    focus: tuple[SpeakerId, ...] = ()

    def copy(self) -> "Scene":
        return attrs.evolve(self, thread=self.thread.copy(), actors=self.actors.copy())


@attrs.define
class Story:
    stage: Natural = 0
    flags: set[FlagId] = attrs.Factory(set)
    counters: dict[CounterId, int] = attrs.Factory(dict)
    abilities: set[AbilityId] = attrs.Factory(set)
    doors: dict[DoorId, bool] = attrs.Factory(dict)
    regions: set[RegionId] = attrs.Factory(set)
    stock: dict[ShopId, tuple[ItemId, ...]] = attrs.Factory(dict)
    tasks: dict[TaskId, TaskState] = attrs.Factory(dict)
    music: str | None = None
    silenced: bool = False

    levels_entered: set[LevelId] = attrs.Factory(set)
    areas_entered: set[AreaId] = attrs.Factory(set)
    dialogues_done: set[DialogueId] = attrs.Factory(set)
    defeated: set[FoeId] = attrs.Factory(set)
    collected: dict[ItemId, Natural] = attrs.Factory(dict)
    bought: dict[ItemId, Natural] = attrs.Factory(dict)
    """How many of those came from a shop, for only as long as a condition could ask."""

    chains: dict[ChainId, ChainRecord] = attrs.Factory(dict)
    paused: list[Thread] = attrs.Factory(list)
    """Waiting for their `wake_tick`."""
    queued: list[Thread] = attrs.Factory(list)
    """Waiting for the player's attention, first come first served."""

    def copy(self) -> "Story":
        return Story(
            self.stage,
            self.flags.copy(),
            self.counters.copy(),
            self.abilities.copy(),
            self.doors.copy(),
            self.regions.copy(),
            self.stock.copy(),
            self.tasks.copy(),
            self.music,
            self.silenced,
            self.levels_entered.copy(),
            self.areas_entered.copy(),
            self.dialogues_done.copy(),
            self.defeated.copy(),
            self.collected.copy(),
            self.bought.copy(),
            self.chains.copy(),
            [thread.copy() for thread in self.paused],
            [thread.copy() for thread in self.queued],
        )
