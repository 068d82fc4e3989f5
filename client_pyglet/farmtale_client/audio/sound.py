"""Everything that the rest of the client asks of sound. Switched off, it opens nothing."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from farmtale_client.audio.catalogue import read_catalogue
from farmtale_client.audio.library import Library
from farmtale_client.audio.mixer import Bus, Mixer, Output
from farmtale_client.audio.soundtrack import DEFAULT, Muting, Soundtrack, loops_of
from farmtale_client.backend.current import backend
from farmtale_core import Event, Timeline
from farmtale_presentation.folders import over_classic, voice_file
from farmtale_presentation.sound_plan import Setting, SoundPlan, read_plan


class Sound:
    def __init__(
        self,
        folders: Sequence[Path],
        enabled: bool,
        output: Output | None = None,
        mutes: Muting = lambda *_: False,
    ) -> None:
        """`folders` are the pack's, base first. `output` stands in for the audio device."""
        self._folders, self._mutes = over_classic(folders), mutes
        self._output = (output or backend().speakers.open(_say_once)) if enabled else None
        self._plan = SoundPlan()
        self._mixer: Mixer | None = None
        self._soundtrack: Soundtrack | None = None
        self._own_tune: str | None = None
        self.library: Library | None = None
        if self._output:
            catalogue = read_catalogue(self._folders)
            self._plan = read_plan(self._folders, catalogue)
            self.library = backend().speakers.library(catalogue, _say_once)
            self.library.prepare()
            self._mixer = Mixer(self._output, self.library.get)

    def set_volumes(self, music: int, ambience: int, effects: int, voice: int) -> None:
        """Each in percent."""
        if self._mixer:
            percents = zip(Bus, (music, ambience, effects, voice), strict=True)
            self._mixer.volumes = {bus: min(max(it, 0), 100) / 100 for bus, it in percents}

    def follow(self, timeline: Timeline | None) -> None:
        """Sound like this game from now on or, with none, like the title screen."""
        if self._soundtrack:
            self._soundtrack.detach()
        self._soundtrack = self._own_tune = None
        self.voice(None)
        if self._mixer and timeline:
            self._soundtrack = Soundtrack(self._plan, self._mixer, timeline, self._mutes)

    def update(self, seconds: float) -> None:
        """Call once a frame with the real time that has passed, paused or not."""
        if not self._mixer:
            return
        if self._soundtrack:
            self._soundtrack.update(seconds, self._own_tune)
        else:
            screen = self._plan.screens.get(self._own_tune or "title", Setting())
            self._mixer.pool = (self._own_tune,) if self._own_tune else screen.music or ()
            self._mixer.loops = loops_of(screen.ambience)
        self._mixer.update(seconds)

    def cue(self, name: str) -> None:
        """Play an effect. An unknown name is silent."""
        if self._mixer:
            self._mixer.play(name)

    def blip(self, speaker: str | None) -> None:
        """A syllable of a speaker's voice, unless their line is being spoken."""
        if self._mixer and not self._mixer.speaking:
            blips = self._plan.blips
            self._mixer.play(blips.get(speaker or "narrator", blips.get(DEFAULT, "")), Bus.VOICE)

    def voice(self, file: str | None) -> None:
        """Speak a WAV file of the pack, cutting off the one before."""
        if self._mixer and self.library:
            found = self._find(file) if file else None
            self._mixer.speak(self.library.add(found) if found else None)

    def override_music(self, name: str | None) -> None:
        """A tune for a screen that has its own."""
        self._own_tune = name

    def stage_event(self, event: Event) -> None:
        """An event of a dialogue, at the moment that it is shown."""
        if self._soundtrack:
            self._soundtrack.stage(event)

    def close(self) -> None:
        self.follow(None)
        if self._output and self.library:
            self._output.close()
            self.library.close()
        self._output = self._mixer = self.library = None

    def _find(self, file: str) -> Path | None:
        if path := voice_file(self._folders, file):
            return path
        _say_once(f"The voice {file!r} is not a file inside the pack, so it is left out.")
        return None


@cache
def _say_once(sentence: str) -> None:
    print(sentence, file=sys.stderr)
