"""What the story announces."""

import attrs

from farmtale_core.pack.staging import Gesture, Transition
from farmtale_core.pack.steps import AudioChange
from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import (
    AbilityId,
    ChainId,
    CounterId,
    DialogueId,
    DoorId,
    FlagId,
    FoeId,
    RegionId,
    SpeakerId,
    TaskId,
)
from farmtale_core.schema.names import Reaction, TaskState
from farmtale_core.state.story import Actor, Figure


@attrs.define
class FlagChanged(Event):
    flag: FlagId
    value: bool


@attrs.define
class CounterChanged(Event):
    counter: CounterId
    value: int


@attrs.define
class StageChanged(Event):
    stage: int


@attrs.define
class DoorChanged(Event):
    door: DoorId
    open: bool


@attrs.define
class RegionRevealed(Event):
    region: RegionId


@attrs.define
class AbilityUnlocked(Event):
    ability: AbilityId


@attrs.define
class SignalRaised(Event):
    signal: str


@attrs.define
class TaskChanged(Event):
    task: TaskId
    state: TaskState


@attrs.define
class MusicChanged(Event):
    music: str


@attrs.define
class SoundPlayed(Event):
    sound: str
    volume: int = 100
    fade_in_ms: int = 0
    fade_out_ms: int = 0


@attrs.define
class AudioChanged(Event):
    change: AudioChange


@attrs.define
class PanelShown(Event):
    panel: str


@attrs.define
class ChainStarted(Event):
    chain: ChainId


@attrs.define
class ChainFinished(Event):
    chain: ChainId


@attrs.define
class ChainForced(Event):
    chain: ChainId


@attrs.define
class ChainReset(Event):
    chain: ChainId


@attrs.define
class SceneOpened(Event):
    pass


@attrs.define
class SceneClosed(Event):
    pass


@attrs.define
class DialogueFinished(Event):
    dialogue: DialogueId


@attrs.define
class LineShown(Event):
    line: str
    speaker: SpeakerId | None = None


@attrs.define
class LineRead(Event):
    pass


@attrs.define
class OptionChosen(Event):
    text: str


@attrs.define
class Paused(Event):
    ms: int


@attrs.define
class BackgroundChanged(Event):
    background: str
    transition: Transition


@attrs.define
class ActorChanged(Event):
    """They came on, moved or changed or, with no look, left."""

    actor: str
    over_ms: int
    look: Actor | None = None


@attrs.define
class FigureChanged(Event):
    """They were placed in the world, walked or turned or, with no figure, were dismissed."""

    actor: str
    figure: Figure | None = None
    walks: bool = False
    waits: bool = False


@attrs.define
class Reacted(Event):
    actor: str
    reaction: Reaction


@attrs.define
class GestureMade(Event):
    gesture: Gesture
    actor: str | None = None


@attrs.define
class FocusChanged(Event):
    actors: tuple[str, ...]


@attrs.define
class FoeDefeated(Event):
    foe: FoeId
