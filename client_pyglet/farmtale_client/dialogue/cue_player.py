"""Plays, over real time, the steps that the core ran all at once before a line."""

from collections import deque

from farmtale_client.dialogue.cues import SOUNDS, Cue
from farmtale_client.dialogue.stage import Stage
from farmtale_client.framework.context import Context
from farmtale_core.api.data import copy
from farmtale_core.api.events import Paused
from farmtale_core.api.story import Scene


class CuePlayer:
    def __init__(self, ctx: Context, scene: Scene | None) -> None:
        self._ctx, self._goal = ctx, scene and copy(scene)
        self.stage = Stage(ctx, scene)
        self._cues: deque[Cue] = deque()
        self._hold_seconds = 0.0

    @property
    def playing(self) -> bool:
        return bool(self._cues) or self._hold_seconds > 0 or not self.stage.settled

    def play(self, cues: list[Cue], goal: Scene | None) -> None:
        """`goal` is the scene as it stands after them."""
        if self.playing:
            self.finish()
        self._cues.extend(cues)
        self._goal = goal and copy(goal)
        self.update(0)

    def finish(self) -> None:
        """Go straight to the end, leaving no sound out."""
        for cue in self._cues:
            if isinstance(cue, SOUNDS):
                self._ctx.sound.stage_event(cue)
        self._cues.clear()
        self._hold_seconds, self.stage = 0.0, Stage(self._ctx, self._goal)

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        self._hold_seconds -= seconds
        while self._cues and self._hold_seconds <= 0 and self.stage.ready_for(self._cues[0]):
            cue = self._cues.popleft()
            if isinstance(cue, Paused):
                self._hold_seconds = cue.ms / 1000
            elif isinstance(cue, SOUNDS):
                self._ctx.sound.stage_event(cue)
            else:
                self.stage.take(cue)
