"""Playing a recording against the clock: pausing, stepping, seeking and changing speed."""

from farmtale_client.control.pacer import LONGEST_FRAME_SECONDS, TICKS_PER_SECOND
from farmtale_client.designer.recording import Recording, RefusedLine
from farmtale_client.designer.replay_view import ReplayView
from farmtale_client.framework.context import Context
from farmtale_client.session.playthrough import Playthrough, Resumed
from farmtale_core.api.tools import LONG, Stepper
from farmtale_core.commands import Choose

SPEEDS = (0.25, 0.5, 1, 2, 5, 10, 25, 50, 100)
GAP_SECONDS = 0.3
"""A log does not say how long the player took between two commands that take no time."""
SLICE_SECONDS = 0.1
TICK_SECONDS = 1 / TICKS_PER_SECOND
_ALL_THE_TIME = 2**62


class Playback:
    def __init__(self, ctx: Context, recording: Recording, place: int = 0) -> None:
        self._ctx, self.recording = ctx, recording
        self.paused, self.speed, self.show_all = False, 1.0, False
        self.seek(place)

    @property
    def place(self) -> int:
        """The entries begun, counting one that is under way."""
        return self._played + (self._under_way is not None)

    @property
    def at_end(self) -> bool:
        return self._played == len(self.recording)

    def seek(self, place: int) -> None:
        self._played = max(0, min(place, len(self.recording)))
        timeline = self.recording.history.at(self._played)
        self.playthrough = Playthrough(Resumed(self.recording.rulebook, timeline))
        self._ctx.sound.follow(timeline)
        self.replay_view = ReplayView(self._ctx, self.playthrough)
        self._under_way: Stepper | None = None
        self.refused: RefusedLine | None = None
        """What the player is being told of, until the next command begins."""
        self._owed_seconds = 0.0
        """Of the recording's time: what has come due but is not yet played, or a gap to wait."""
        self._animate(0)

    def show_refusal(self, refused: RefusedLine | None) -> None:
        self.refused = refused
        if refused:
            self.replay_view.hud.notices.refuse(refused.command, refused.reason)

    def step(self, by: int) -> None:
        """To the end of the next line or of the one before, and pause there."""
        self.paused = True
        if by < 0:
            self.seek(self.place - 1)
        elif not self.at_end:
            played = self._played
            while self._played == played:
                self._advance(_ALL_THE_TIME)
            self._owed_seconds = 0.0
            self.replay_view.complete()
            self._animate(0)

    def toggle(self) -> None:
        self.paused = not self.paused
        if self.at_end and not self.paused:
            self.seek(0)

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))]

    def settle(self) -> None:
        if self._under_way:
            self._under_way.settle()

    def update(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_FRAME_SECONDS)
        if not self.paused:
            self._play(seconds * self.speed)
        elif self.refused:
            self.replay_view.hud.notices.prolong()
        self._animate(seconds if self.paused else seconds * self.speed)

    def _play(self, seconds: float) -> None:
        self._owed_seconds += seconds
        while self._owed_seconds >= TICK_SECONDS and not self.paused:
            if self.replay_view.needs_time:
                part = min(self._owed_seconds, SLICE_SECONDS)
                self.replay_view.present(part)
                self._owed_seconds -= part
            elif self.at_end:
                self.paused = True
            else:
                self._advance(int(self._owed_seconds / TICK_SECONDS))

    def _advance(self, ticks: int) -> None:
        entries, timeline = self.recording.history.entries, self.playthrough.timeline
        entry, self.refused = entries[self._played], None
        self._under_way = stepper = self._under_way or Stepper(timeline, entry)
        self._owed_seconds -= stepper.advance(ticks) * TICK_SECONDS
        if not stepper.done:
            return
        self._played, self._under_way = self._played + 1, None
        self.show_refusal(self.recording.noted_after(self._played))
        if self.at_end or isinstance(entry, LONG) or self.replay_view.needs_time:
            return
        if not Stepper(timeline, entries[self._played]).takes_time:
            activity = self.replay_view.activities.open
            self._owed_seconds -= activity.replay_gap_seconds if activity else GAP_SECONDS

    def _animate(self, seconds: float) -> None:
        under_way, replay_view = self._under_way, self.replay_view
        if not self.at_end and isinstance(
            it := self.recording.history.entries[self._played], Choose
        ):
            replay_view.dialogue.point_out(it.option)
        for activity in replay_view.activities.all:
            activity.show_all = self.show_all
        walking = (
            not (self.paused or replay_view.dialogue.is_open) and self._owed_seconds > -TICK_SECONDS
        )
        replay_view.animate(seconds, under_way.position if under_way else None, walking)
