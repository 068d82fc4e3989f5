"""What the story announces."""

import attrs

from farmtale_core.pack.staging import Gesture, Transition
from farmtale_core.pack.steps import AudioChange, Panel
from farmtale_core.rules.event import Event
from farmtale_core.schema.names import TaskState
from farmtale_core.state.story import Actor


@attrs.define
class FlagChanged(Event):
    flag: str
    value: bool


@attrs.define
class CounterChanged(Event):
    counter: str
    value: int


@attrs.define
class StageChanged(Event):
    stage: int


@attrs.define
class DoorChanged(Event):
    door: str
    open: bool


@attrs.define
class RegionRevealed(Event):
    region: str


@attrs.define
class AbilityUnlocked(Event):
    ability: str


@attrs.define
class SignalRaised(Event):
    signal: str


@attrs.define
class TaskChanged(Event):
    task: str
    state: TaskState


@attrs.define
class DialogueAssigned(Event):
    person: str
    dialogue: str


@attrs.define
class ShopOpened(Event):
    shop: str


@attrs.define
class StockAdded(Event):
    shop: str
    item: str


@attrs.define
class MusicChanged(Event):
    music: str


@attrs.define
class SoundPlayed(Event):
    sound: str


@attrs.define
class AudioChanged(Event):
    change: AudioChange


@attrs.define
class PanelShown(Event):
    panel: Panel


@attrs.define
class ChainStarted(Event):
    chain: str


@attrs.define
class ChainFinished(Event):
    chain: str


@attrs.define
class ChainForced(Event):
    chain: str


@attrs.define
class ChainReset(Event):
    chain: str


@attrs.define
class SceneOpened(Event):
    pass


@attrs.define
class SceneClosed(Event):
    pass


@attrs.define
class DialogueFinished(Event):
    dialogue: str


@attrs.define
class LineShown(Event):
    line: str
    speaker: str | None = None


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
class GestureMade(Event):
    gesture: Gesture
    actor: str | None = None


@attrs.define
class FocusChanged(Event):
    actors: tuple[str, ...]
