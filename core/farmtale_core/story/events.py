"""What the story announces."""

import attrs

from farmtale_core.pack.staging import Gesture, Transition
from farmtale_core.pack.steps import AudioChange, Panel
from farmtale_core.rules.event import Event
from farmtale_core.schema.names import TaskState
from farmtale_core.state.story import Actor


@attrs.define(repr=False)
class FlagChanged(Event):
    flag: str
    value: bool


@attrs.define(repr=False)
class CounterChanged(Event):
    counter: str
    value: int


@attrs.define(repr=False)
class StageChanged(Event):
    stage: int


@attrs.define(repr=False)
class DoorChanged(Event):
    door: str
    open: bool


@attrs.define(repr=False)
class RegionRevealed(Event):
    region: str


@attrs.define(repr=False)
class AbilityUnlocked(Event):
    ability: str


@attrs.define(repr=False)
class SignalRaised(Event):
    signal: str


@attrs.define(repr=False)
class TaskChanged(Event):
    task: str
    state: TaskState


@attrs.define(repr=False)
class DialogueAssigned(Event):
    person: str
    dialogue: str


@attrs.define(repr=False)
class ShopOpened(Event):
    shop: str


@attrs.define(repr=False)
class StockAdded(Event):
    shop: str
    item: str


@attrs.define(repr=False)
class MusicChanged(Event):
    music: str


@attrs.define(repr=False)
class SoundPlayed(Event):
    sound: str


@attrs.define(repr=False)
class AudioChanged(Event):
    change: AudioChange


@attrs.define(repr=False)
class PanelShown(Event):
    panel: Panel


@attrs.define(repr=False)
class ChainStarted(Event):
    chain: str


@attrs.define(repr=False)
class ChainFinished(Event):
    chain: str


@attrs.define(repr=False)
class ChainForced(Event):
    chain: str


@attrs.define(repr=False)
class ChainReset(Event):
    chain: str


@attrs.define(repr=False)
class SceneOpened(Event):
    pass


@attrs.define(repr=False)
class SceneClosed(Event):
    pass


@attrs.define(repr=False)
class DialogueFinished(Event):
    dialogue: str


@attrs.define(repr=False)
class LineShown(Event):
    line: str
    speaker: str | None = None


@attrs.define(repr=False)
class LineRead(Event):
    pass


@attrs.define(repr=False)
class OptionChosen(Event):
    text: str


@attrs.define(repr=False)
class Paused(Event):
    ms: int


@attrs.define(repr=False)
class BackgroundChanged(Event):
    background: str
    transition: Transition


@attrs.define(repr=False)
class ActorChanged(Event):
    """They came on, moved or changed or, with no look, left."""

    actor: str
    over_ms: int
    look: Actor | None = None


@attrs.define(repr=False)
class GestureMade(Event):
    gesture: Gesture
    actor: str | None = None


@attrs.define(repr=False)
class FocusChanged(Event):
    actors: tuple[str, ...]
