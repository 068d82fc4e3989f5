"""How far the story has come, and the scripts that are under way."""

import attrs

from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Parts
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
    SpeakerId,
    TaskId,
    Tile,
)
from farmtale_core.schema.names import Facing, TaskState
from farmtale_core.schema.quick_init import quickly_made


@quickly_made
@frozen
class Position:
    """A step of a dialogue."""

    dialogue: DialogueId
    step: Natural = 0


@define
class Thread:
    """A script under way. Each position is that of the next step to run."""

    chain: ChainId | None = None
    step: Natural = 0
    calls: tuple[Position, ...] = ()
    """The dialogues being played, innermost last."""
    delayed_step: Natural = 0
    """The chain's last step before which its delay was served."""
    wake_tick: Natural = 0


@quickly_made
@frozen
class ChainRecord:
    completed: Natural = 0
    running: bool = False
    owed: Natural = 0
    """Times its conditions became true again while it ran."""
    holding: bool = False
    """Its conditions are true, and must be false before it can fire again."""
    fired_on_day: Natural | None = None


@quickly_made
@frozen
class Line:
    key: str
    speaker: SpeakerId | None = None


@frozen
class Actor:
    at: int = 50
    pose: str = "neutral"
    scale: Natural = 100
    opacity: Natural = 100
    up: int = 0
    layer: int = 0


@frozen
class Figure:
    """Where a scene shows someone in the world."""

    level: LevelId
    tile: Tile
    facing: Facing = Facing.DOWN


@define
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
    figures: dict[SpeakerId, Figure] = attrs.Factory(dict)
    """All are in one level."""


@define
class Story:
    stage: Natural = 0
    flags: set[FlagId] = attrs.Factory(set)
    counters: dict[CounterId, int] = attrs.Factory(dict)
    abilities: set[AbilityId] = attrs.Factory(set)
    doors: dict[DoorId, bool] = attrs.Factory(dict)
    regions: set[RegionId] = attrs.Factory(set)
    tasks: dict[TaskId, TaskState] = attrs.Factory(dict)
    music: str | None = None
    silenced: bool = False

    levels_entered: set[LevelId] = attrs.Factory(set)
    areas_entered: set[AreaId] = attrs.Factory(set)
    dialogues_done: set[DialogueId] = attrs.Factory(set)
    defeated: set[FoeId] = attrs.Factory(set)
    collected: dict[ItemId, Natural] = attrs.Factory(dict)
    bought: dict[ItemId, Natural] = attrs.Factory(dict)
    """How many of those were bought, for only as long as a condition could ask."""
    lately: dict[str, Natural] = attrs.Factory(dict)
    """The last day on which each thing happened that a `lately` condition asks about."""
    spent: dict[DialogueId, tuple[Natural, ...]] = attrs.Factory(dict)
    """The steps of each pool that must wait for the others, the oldest first."""

    chains: dict[ChainId, ChainRecord] = attrs.Factory(dict)
    paused: list[Thread] = attrs.Factory(list)
    """Waiting for their `wake_tick`."""
    queued: list[Thread] = attrs.Factory(list)
    """Waiting for the player's attention, first come first served."""
    parts: Parts = attrs.Factory(Parts)
