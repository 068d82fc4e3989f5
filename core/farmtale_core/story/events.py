"""What the story announces."""

from farmtale_core.pack.staging import Gesture, Transition
from farmtale_core.pack.steps import AudioChange
from farmtale_core.rules.event import Event
from farmtale_core.schema.classes import define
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


@define
class FlagChanged(Event):
    flag: FlagId
    value: bool


@define
class CounterChanged(Event):
    counter: CounterId
    value: int


@define
class StageChanged(Event):
    stage: int


@define
class DoorChanged(Event):
    door: DoorId
    open: bool


@define
class RegionRevealed(Event):
    region: RegionId


@define
class AbilityUnlocked(Event):
    ability: AbilityId


@define
class SignalRaised(Event):
    signal: str


@define
class TaskChanged(Event):
    task: TaskId
    state: TaskState


@define
class MusicChanged(Event):
    music: str


@define
class SoundPlayed(Event):
    sound: str
    volume: int = 100
    fade_in_ms: int = 0
    fade_out_ms: int = 0


@define
class AudioChanged(Event):
    change: AudioChange


@define
class WaitBegan(Event):
    """The story lets time go by at once."""

    minutes: int


@define
class PanelShown(Event):
    panel: str


@define
class ChainStarted(Event):
    chain: ChainId


@define
class ChainFinished(Event):
    chain: ChainId


@define
class ChainForced(Event):
    chain: ChainId


@define
class ChainReset(Event):
    chain: ChainId


@define
class SceneOpened(Event):
    pass


@define
class SceneClosed(Event):
    pass


@define
class DialogueFinished(Event):
    dialogue: DialogueId


@define
class LineShown(Event):
    line: str
    speaker: SpeakerId | None = None


@define
class LineRead(Event):
    pass


@define
class OptionChosen(Event):
    text: str


@define
class Paused(Event):
    ms: int


@define
class BackgroundChanged(Event):
    background: str
    transition: Transition


@define
class ActorChanged(Event):
    """They came on, moved or changed or, with no look, left."""

    actor: str
    over_ms: int
    look: Actor | None = None


@define
class FigureChanged(Event):
    """They were placed in the world, walked or turned or, with no figure, were dismissed."""

    actor: str
    figure: Figure | None = None
    walks: bool = False
    waits: bool = False


@define
class Reacted(Event):
    actor: str
    reaction: Reaction


@define
class GestureMade(Event):
    gesture: Gesture
    actor: str | None = None


@define
class FocusChanged(Event):
    actors: tuple[str, ...]


@define
class FoeDefeated(Event):
    foe: FoeId
