"""What is playing and how loudly: a state machine that only `update` moves on.

It knows no device and no clock, so a test can run it in silence. Two tunes never play at once:
there is one place for a tune, and the old one must fade out of it before the next fades in.
The device only adds sounds up, so all are turned down together while their peaks could clip.
"""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from random import Random
from typing import NamedTuple, Protocol

import attrs

from farmtale_client.audio.clip import PEAK_STEP_SECONDS, Clip

MUSIC_IN_SECONDS, MUSIC_OUT_SECONDS = 2.0, 1.0
AMBIENCE_IN_SECONDS = 1.0
MOST_SHOTS = 10
SHORTEST_REPEAT_SECONDS = 0.05
"""The same effect twice at once is only louder, so the second is dropped."""
LONGEST_WAIT_SECONDS = 0.3
"""An effect that is not ready by then would no longer belong to its cause."""
DEVICE_LAG_SECONDS = 0.15
CEILING = 0.95
"""Of full scale. Resampling overshoots a little."""
RECOVERY_SECONDS = 1.0


class Bus(Enum):
    MUSIC = auto()
    AMBIENCE = auto()
    EFFECTS = auto()
    VOICE = auto()


class Channel(Protocol):
    def set_gain(self, gain: float) -> None: ...
    def stop(self) -> None: ...


class Output(Protocol):
    def start(self, clip: Clip, gain: float, loop: bool) -> Channel: ...
    def close(self) -> None: ...


class Loop(NamedTuple):
    level: float
    out_seconds: float = 1.0


class Envelope(NamedTuple):
    """How loud one playing of an effect is. It fades out over its own last seconds."""

    level: float = 1.0
    in_seconds: float = 0.0
    out_seconds: float = 0.0

    def at(self, age_seconds: float, left_seconds: float) -> float:
        rise = age_seconds / self.in_seconds if self.in_seconds else 1.0
        fall = left_seconds / self.out_seconds if self.out_seconds else 1.0
        return self.level * max(0.0, min(1.0, rise, fall))


FULL = Envelope()


@attrs.define(eq=False)
class _Playing:
    clip: Clip
    bus: Bus
    level: float
    peaks: list[float]
    channel: Channel = attrs.field(init=False)
    gain: float = 0.0
    age_seconds: float = 0.0
    envelope: Envelope = FULL

    @property
    def loops(self) -> bool:
        return self.bus in (Bus.MUSIC, Bus.AMBIENCE)

    @property
    def peak(self) -> float:
        """The highest that is still to come."""
        heard_seconds = 0 if self.loops else max(0, self.age_seconds - DEVICE_LAG_SECONDS)
        return self.peaks[min(int(heard_seconds / PEAK_STEP_SECONDS), len(self.peaks) - 1)]

    @property
    def left_seconds(self) -> float:
        return self.clip.seconds - self.age_seconds

    def ease(self, target: float, seconds: float, in_seconds: float, out_seconds: float) -> None:
        if target >= self.level:
            self.level = min(target, self.level + seconds / in_seconds)
        else:
            self.level = max(target, self.level - seconds / out_seconds)


class Mixer:
    def __init__(self, output: Output, clips: Callable[[str], tuple[Clip, ...] | None]) -> None:
        self._output, self._clips, self._chance = output, clips, Random()
        self.volumes = dict.fromkeys(Bus, 1.0)
        self.pool: tuple[str, ...] = ()
        """The tunes that may play, in turn."""
        self.loops: Mapping[str, Loop] = {}
        """The ambience that should be heard."""
        self._tune: _Playing | None = None
        self._tunes_heard: list[str] = []
        self._loops: dict[str, tuple[_Playing, Loop]] = {}
        self._shots: list[_Playing] = []
        self._waiting: dict[tuple[str, Bus, Envelope], float] = {}
        self._last_variants: dict[str, Clip] = {}
        self._line: _Playing | None = None
        self._next_line: str | None = None
        self._limit = 1.0
        """What every gain is multiplied by."""

    @property
    def speaking(self) -> bool:
        return bool(self._line or self._next_line)

    def play(self, name: str, bus: Bus = Bus.EFFECTS, envelope: Envelope = FULL) -> None:
        """One of an effect's variants, and never the same one twice running."""
        if (clips := self._clips(name)) is None:
            self._waiting.setdefault((name, bus, envelope), 0.0)
            return
        fresh = (it.clip.name for it in self._shots if it.age_seconds < SHORTEST_REPEAT_SECONDS)
        if not clips or name in fresh or not self.volumes[bus]:
            return
        if len(self._shots) == MOST_SHOTS:
            ending = min(self._shots, key=lambda shot: shot.left_seconds)
            self._shots.remove(ending)
            ending.channel.stop()
        others = [clip for clip in clips if clip is not self._last_variants.get(name)]
        clip = self._last_variants[name] = self._chance.choice(others or clips)
        self._shots.append(self._start(clip, bus, envelope.at(0, clip.seconds)))
        self._shots[-1].envelope = envelope

    def speak(self, name: str | None) -> None:
        if self._line:
            self._line.channel.stop()
        self._line, self._next_line = None, name

    def stop_dead(self) -> None:
        """Music and ambience, with no fade."""
        for playing in (self._tune, *(it for it, _ in self._loops.values())):
            if playing:
                playing.channel.stop()
        self._tune, self._loops, self.pool, self.loops = None, {}, (), {}

    def update(self, seconds: float) -> None:
        for playing in self._everything():
            playing.age_seconds += seconds
        self._update_tune(seconds)
        self._update_loops(seconds)
        self._update_shots(seconds)
        self._limit = min(1.0, self._limit + seconds / RECOVERY_SECONDS)
        self._set_gains()

    def _set_gains(self, *starting: _Playing) -> None:
        everything = self._everything()
        peak = sum(it.peak * it.level * self.volumes[it.bus] for it in (*everything, *starting))
        self._limit = min(self._limit, CEILING / max(peak, CEILING))
        for playing in everything:
            if (gain := self._gain_of(playing)) != playing.gain:
                playing.gain = gain
                playing.channel.set_gain(gain)

    def _gain_of(self, playing: _Playing) -> float:
        return playing.level * self.volumes[playing.bus] * self._limit

    def _everything(self) -> list[_Playing]:
        loops = (playing for playing, _ in self._loops.values())
        return [it for it in (self._tune, self._line, *loops, *self._shots) if it]

    def _start(self, clip: Clip, bus: Bus, level: float) -> _Playing:
        self._set_gains(new := _Playing(clip, bus, level, clip.peaks or clip.peaks_to_come()))
        new.gain = self._gain_of(new)
        new.channel = self._output.start(clip, new.gain, new.loops)
        return new

    def _update_tune(self, seconds: float) -> None:
        if tune := self._tune:
            if len(self.pool) < 2:
                tune.age_seconds %= tune.clip.seconds
            over = len(self.pool) > 1 and tune.left_seconds <= MUSIC_OUT_SECONDS
            stays = tune.clip.name in self.pool and not over
            tune.ease(float(stays), seconds, MUSIC_IN_SECONDS, MUSIC_OUT_SECONDS)
            if not (stays or tune.level):
                tune.channel.stop()
                self._tune = None
        elif self.pool:
            heard = self._tunes_heard
            name = min(self.pool, key=lambda it: heard.index(it) if it in heard else -1)
            if (clips := self._clips(name)) is not None:
                self._tunes_heard = [*(it for it in heard if it != name), name]
                self._tune = self._start(clips[0], Bus.MUSIC, 0.0) if clips else None

    def _update_loops(self, seconds: float) -> None:
        for name, (playing, loop) in list(self._loops.items()):
            target = self.loops[name].level if name in self.loops else 0.0
            playing.ease(target, seconds, AMBIENCE_IN_SECONDS, loop.out_seconds)
            self._loops[name] = playing, self.loops.get(name, loop)
            if not (target or playing.level):
                playing.channel.stop()
                del self._loops[name]
        for name, loop in self.loops.items():
            if loop.level and name not in self._loops and (clips := self._clips(name)):
                self._loops[name] = self._start(clips[0], Bus.AMBIENCE, 0.0), loop

    def _update_shots(self, seconds: float) -> None:
        for shot in self._shots:
            shot.level = shot.envelope.at(shot.age_seconds, shot.left_seconds)
        # A device runs a little behind the clock, so a channel is kept a moment past its end.
        for shot in [shot for shot in self._shots if shot.left_seconds < -DEVICE_LAG_SECONDS]:
            self._shots.remove(shot)
            shot.channel.stop()
        if self._line and self._line.left_seconds < -DEVICE_LAG_SECONDS:
            self.speak(None)
        if self._next_line and (clips := self._clips(self._next_line)) is not None:
            self._line = self._start(clips[0], Bus.VOICE, 1.0) if clips else None
            self._next_line = None
        for cue, waited in list(self._waiting.items()):
            del self._waiting[cue]
            if waited < LONGEST_WAIT_SECONDS:
                if self._clips(cue[0]) is None:
                    self._waiting[cue] = waited + seconds
                else:
                    self.play(*cue)
