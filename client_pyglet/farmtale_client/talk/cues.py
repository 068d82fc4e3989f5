"""Turns the events of one command into the cues that the stage plays in order."""

from collections import deque

import attrs

from farmtale_core import Event, Game
from farmtale_core.pack.staging import Hide, Show
from farmtale_core.pack.steps import Step
from farmtale_core.state.story import Actor, Scene, Thread
from farmtale_core.story import events as e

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


class Prompter:
    """Listens in on the script, as the state tells only where an actor's last move ended."""

    def __init__(self, game: Game) -> None:
        self._looks: deque[Actor | None] = deque()
        self.follow(game)

    def follow(self, game: Game) -> None:
        """Call after every entry: going back replaces the game."""
        self._game, game.story.tracer = game, self._trace
        self._looks.clear()

    def cues(self, events: list[Event], scene: Scene | None, sounds: bool) -> list[Cue]:
        cues: list[Cue] = []
        for event in events:
            if isinstance(event, e.ActorChanged):
                final = scene.actors.get(event.actor) if scene else None
                look = self._looks.popleft() if self._looks else final
                cues.append(Restyle(event.actor, look, event.over_ms / 1000))
            elif isinstance(event, e.SceneClosed):
                cues.append(Clear(bool(scene and scene.background)))
            elif isinstance(event, _SEEN) or (sounds and isinstance(event, SOUNDS)):
                cues.append(event)
        return cues

    def _trace(self, tick: int, thread: Thread, step: Step | None, what: str) -> None:
        """Notes one look for each `ActorChanged` to come."""
        if what != "ran" or not (scene := self._game.state.scene):
            return
        if isinstance(step, Show):
            given = {name: getattr(step, name) for name in attrs.fields_dict(Actor)}
            changes = {name: value for name, value in given.items() if value is not None}
            self._looks.append(attrs.evolve(scene.actors.get(step.show, Actor()), **changes))
        elif isinstance(step, Hide) and step.hide in scene.actors:
            self._looks.append(None)
