"""Turns the events of one command into the cues that the stage plays in order."""

import attrs

from farmtale_core import Event
from farmtale_core.api import events as e
from farmtale_core.api.story import Actor, Scene

SOUNDS = (e.SoundPlayed, e.MusicChanged, e.AudioChanged)
_SEEN = (e.Paused, e.BackgroundChanged, e.GestureMade, e.FocusChanged)


@attrs.frozen
class Restyle:
    who: str
    look: Actor | None
    """With none, they leave."""
    seconds: float


@attrs.frozen
class Clear:
    """The scene has closed."""

    keep_background: bool
    """The next has one too, and the level should not flash between them."""


Cue = Event | Restyle | Clear


def cues_of(events: list[Event], scene: Scene | None, sounds: bool) -> list[Cue]:
    cues: list[Cue] = []
    for event in events:
        if isinstance(event, e.ActorChanged):
            cues.append(Restyle(event.actor, event.look, event.over_ms / 1000))
        elif isinstance(event, e.SceneClosed):
            cues.append(Clear(bool(scene and scene.background)))
        elif isinstance(event, _SEEN) or (sounds and isinstance(event, SOUNDS)):
            cues.append(event)
    return cues
