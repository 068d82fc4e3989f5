"""Playing a recording against the clock: pausing, stepping, seeking and changing speed."""

from farmtale_client.control.pacer import LONGEST_FRAME_SECONDS, TICKS_PER_SECOND
from farmtale_client.designer.recording import Recording
from farmtale_client.designer.showing import Showing
from farmtale_client.kit import Kit
from farmtale_client.playthrough import Playthrough, Resumed
from farmtale_core.commands import Choose
from farmtale_core.playback.stepping import LONG, Stepper

SPEEDS = (0.25, 0.5, 1, 2, 5, 10, 25, 50, 100)
GAP_SECONDS = 0.3
"""A log does not say how long the player took between two commands that take no time."""
SLICE_SECONDS = 0.1
TICK_SECONDS = 1 / TICKS_PER_SECOND
_ALL_THE_TIME = 2**62


class Playback:
    def __init__(self, kit: Kit, recording: Recording, place: int = 0) -> None:
        self._kit, self.recording = kit, recording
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
        self._kit.sound.follow(timeline)
        self.showing = Showing(self._kit, self.playthrough)
        self._under_way: Stepper | None = None
        self._owed_seconds = 0.0
        """Of the recording's time: what has come due but is not yet played, or a gap to wait."""
        self._animate(0)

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
            self.showing.complete()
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
        self._animate(seconds if self.paused else seconds * self.speed)

    def _play(self, seconds: float) -> None:
        self._owed_seconds += seconds
        while self._owed_seconds >= TICK_SECONDS and not self.paused:
            if self.showing.needs_time:
                part = min(self._owed_seconds, SLICE_SECONDS)
                self.showing.present(part)
                self._owed_seconds -= part
            elif self.at_end:
                self.paused = True
            else:
                self._advance(int(self._owed_seconds / TICK_SECONDS))

    def _advance(self, ticks: int) -> None:
        entries, timeline = self.recording.history.entries, self.playthrough.timeline
        entry = entries[self._played]
        self._under_way = stepper = self._under_way or Stepper(timeline, entry)
        self._owed_seconds -= stepper.advance(ticks) * TICK_SECONDS
        if not stepper.done:
            return
        self._played, self._under_way = self._played + 1, None
        if self.at_end or isinstance(entry, LONG) or self.showing.needs_time:
            return
        if not Stepper(timeline, entries[self._played]).takes_time:
            activity = self.showing.activities.open
            self._owed_seconds -= activity.replay_gap_seconds if activity else GAP_SECONDS

    def _animate(self, seconds: float) -> None:
        under_way, showing = self._under_way, self.showing
        if not self.at_end and isinstance(
            it := self.recording.history.entries[self._played], Choose
        ):
            showing.dialogue.point_out(it.option)
        for activity in showing.activities.all:
            activity.show_all = self.show_all
        walking = (
            not (self.paused or showing.dialogue.is_open) and self._owed_seconds > -TICK_SECONDS
        )
        showing.animate(seconds, under_way.position if under_way else None, walking)
