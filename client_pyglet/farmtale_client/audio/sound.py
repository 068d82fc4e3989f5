"""Everything that the rest of the client asks of sound."""

from collections.abc import Sequence
from pathlib import Path

from farmtale_core import Event
from farmtale_core.timeline import Timeline


class Sound:
    def __init__(self, folders: Sequence[Path], enabled: bool) -> None:
        self._folders, self._enabled = folders, enabled

    def set_volumes(self, music: int, ambience: int, effects: int, voice: int) -> None:
        """Each in percent."""

    def follow(self, timeline: Timeline | None) -> None:
        """Sound like this game from now on, or like the title screen."""

    def update(self, seconds: float) -> None:
        """Call once a frame."""

    def cue(self, name: str) -> None:
        """Play an effect. An unknown name is silent."""

    def blip(self, speaker: str | None) -> None:
        """A syllable of a speaker's voice."""

    def voice(self, file: str | None) -> None:
        """Speak a WAV file of the pack, cutting off the one before."""

    def override_music(self, name: str | None) -> None:
        """A tune for a screen that has its own."""

    def stage_event(self, event: Event) -> None:
        """An event of a dialogue, at the moment that it is shown."""

    def close(self) -> None:
        """Stop everything."""
