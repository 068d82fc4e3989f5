"""Plays, over real time, the steps that the core ran all at once before a line."""

from collections import deque

from farmtale_client.dialogue.backdrop import Backdrop
from farmtale_client.dialogue.cues import IN_WORLD, SOUNDS, Clear, Cue
from farmtale_client.dialogue.stage import Stage
from farmtale_client.framework.context import Context
from farmtale_client.world.cast import Cast
from farmtale_core import Timeline
from farmtale_core.api.data import copy
from farmtale_core.api.events import BackgroundChanged, Paused
from farmtale_core.api.story import Scene


class CuePlayer:
    def __init__(self, ctx: Context, timeline: Timeline) -> None:
        scene = timeline.game.state.scene
        self._ctx, self._goal = ctx, scene and copy(scene)
        self.stage, self.cast = Stage(ctx, scene), Cast(timeline)
        self._cues: deque[Cue] = deque()
        self._hold_seconds = 0.0

    @property
    def playing(self) -> bool:
        settled = self.stage.settled and self.cast.settled
        return bool(self._cues) or self._hold_seconds > 0 or not settled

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
        self.cast.rest(self._goal)

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        self.cast.update(seconds)
        self._hold_seconds -= seconds
        while self._cues and self._hold_seconds <= 0 and self._ready_for(self._cues[0]):
            self._take(self._cues.popleft())

    def _ready_for(self, cue: Cue) -> bool:
        if self.cast.waiting or not self.stage.ready_for(cue):
            return False
        if isinstance(cue, IN_WORLD):
            return self.cast.ready_for(cue)
        if isinstance(cue, Clear) and self._needs_dark(cue):
            return not self.cast.reacting and self.cast.darken()
        return not isinstance(cue, BackgroundChanged) or self.cast.settled or self._is_dark

    @property
    def _is_dark(self) -> bool:
        return self.cast.darkness >= 1

    def _needs_dark(self, clear: Clear) -> bool:
        covered = clear.keep_background and self.stage.backdrop.opaque
        return clear.to_world or bool(self.cast.level and not covered)

    def _take(self, cue: Cue) -> None:
        if isinstance(cue, Paused):
            self._hold_seconds = cue.ms / 1000
        elif isinstance(cue, SOUNDS):
            self._ctx.sound.stage_event(cue)
        elif isinstance(cue, IN_WORLD):
            self.cast.take(cue)
        elif isinstance(cue, Clear) and self._needs_dark(cue):
            self.stage = Stage(self._ctx, None)
        elif isinstance(cue, BackgroundChanged) and self._is_dark:  # or the level would flash by
            self.stage.backdrop = Backdrop(self._ctx, cue.background)
        else:
            self.stage.take(cue)
        if isinstance(cue, Clear):
            self.cast.clear()
