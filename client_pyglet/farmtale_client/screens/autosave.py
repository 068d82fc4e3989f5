"""The client's part in saving: it supplies pictures, and tells the player how the disk is doing."""

from collections.abc import Callable

from farmtale_client.hud.notices import Notices
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.storage.saves.medium import medium

FIRST_PICTURE_SECONDS, PICTURE_SECONDS, REMINDER_SECONDS = 1.0, 30.0, 20.0
Photographer = Callable[[], Callable[[], bytes]]
"""Takes what is on screen now, and leaves the making of the PNG for later."""


class Autosave:
    def __init__(
        self, playthrough: Playthrough, photograph: Photographer, notices: Notices
    ) -> None:
        self._playthrough, self._photograph, self._notices = playthrough, photograph, notices
        self._activity = playthrough.world.activity
        self._picture_in_seconds = FIRST_PICTURE_SECONDS
        self._remind_in_seconds: float | None = None
        """None while all is well."""
        self._told_of_recording = False

    def update(self, seconds: float) -> None:
        recorder = self._playthrough.recorder
        if recorder and recorder.trouble and not self._told_of_recording:
            self._told_of_recording = True
            self._notices.warn("notice-not-recording")
        if not (saver := self._playthrough.saver):
            return
        # The list of saves reads the snapshot alone, which must say where the player is.
        activity = self._playthrough.world.activity
        if self._activity is not activity and not (activity and activity.in_world):
            self._activity, self._picture_in_seconds = activity, 0.0
            saver.snapshot()
        self._picture_in_seconds -= seconds
        if self._picture_in_seconds <= 0:
            self.take_picture()
        if saver.trouble:
            self._remind_in_seconds = (self._remind_in_seconds or 0) - seconds
            if self._remind_in_seconds <= 0:
                self._warn()
        elif self._remind_in_seconds is not None:
            self._remind_in_seconds = None
            self._notices.announce("notice-saving-again")

    def take_picture(self) -> None:
        self._picture_in_seconds = PICTURE_SECONDS
        if saver := self._playthrough.saver:
            saver.thumbnail(self._photograph())

    def save_now(self) -> bool:
        """A game that was begun from a scenario gets its slot here."""
        if not medium().is_open:
            medium().when_open(self.save_now)
            return False
        if not self._playthrough.saver:
            self._playthrough.keep()
        saver = self._playthrough.saver
        assert saver
        self.take_picture()
        if not saver.save():
            self._warn()
            return False
        medium().when_kept(self._tell_if_kept)
        return True

    def _tell_if_kept(self) -> None:
        self._warn() if medium().trouble else self._notices.announce("notice-saved")

    def _warn(self) -> None:
        self._remind_in_seconds = REMINDER_SECONDS
        self._notices.warn("notice-not-saving")
