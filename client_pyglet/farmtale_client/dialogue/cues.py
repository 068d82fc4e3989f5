"""Turns the events of one command into the cues that the stage plays in order."""

import attrs

from farmtale_core import Event
from farmtale_core.api import events as e
from farmtale_core.api.story import Actor, Scene

SOUNDS = (e.SoundPlayed, e.MusicChanged, e.AudioChanged)
IN_WORLD = (e.FigureChanged, e.Reacted)
_SEEN = (e.Paused, e.BackgroundChanged, e.GestureMade, e.FocusChanged, *IN_WORLD)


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
    to_world: bool = False
    """The next begins with figures in the world."""


Cue = Event | Restyle | Clear


def cues_of(events: list[Event], scene: Scene | None, sounds: bool) -> list[Cue]:
    cues: list[Cue] = []
    for index, event in enumerate(events):
        if isinstance(event, e.ActorChanged):
            cues.append(Restyle(event.actor, event.look, event.over_ms / 1000))
        elif isinstance(event, e.SceneClosed):
            sights = (e.FigureChanged, e.BackgroundChanged)
            first = next((it for it in events[index:] if isinstance(it, sights)), None)
            to_world = isinstance(first, e.FigureChanged)
            cues.append(Clear(bool(scene and scene.background) and not to_world, to_world))
        elif isinstance(event, _SEEN) or (sounds and isinstance(event, SOUNDS)):
            cues.append(event)
    return cues
