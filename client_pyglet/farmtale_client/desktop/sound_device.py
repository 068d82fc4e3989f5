"""The mixer's output through pyglet. Importing this opens the audio device.

A device can go away at any moment. Then there is silence, and what loops comes back when it does.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pyglet

# Sound needs no window, and must open where there is no display.
pyglet.options.shadow_window = False

from pyglet.media import Player, StreamingSource, get_audio_driver  # noqa: E402
from pyglet.media.codecs import AudioData, AudioFormat  # noqa: E402

from farmtale_client.audio.clip import Clip  # noqa: E402

WATCH_SECONDS = 0.2
"""Less than the half second that pyglet leaves between closing XAudio2 and opening it again."""


class _Stream(StreamingSource):
    """Loops by never ending, since `Player.loop` leaves a gap."""

    def __init__(self, clip: Clip, loop: bool) -> None:
        self.audio_format = AudioFormat(clip.channels, 16, clip.rate)  # type: ignore[assignment]
        self._clip, self._loop, self._offset = clip, loop, 0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """A player rewinds a source as it lets go of it; nothing else seeks."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        samples, data = self._clip.samples, b""
        while len(data) < num_bytes and (self._loop or self._offset < len(samples)):
            start = self._offset % len(samples)
            piece = samples[start : start + num_bytes - len(data)]
            data, self._offset = data + piece, start + len(piece)
        return AudioData(data, len(data)) if data else None


class _Channel:
    def __init__(self, idle: list["_Channel"]) -> None:
        self._idle, self._gain = idle, 0.0
        self._player: Player | None = None
        self._looping: Clip | None = None

    def play(self, clip: Clip, gain: float, loop: bool) -> None:
        self._looping, self._gain = clip if loop else None, gain
        if not (player := self._player):
            player = self._player = Player()
            # By default a player gives up its voice on the device at the end of every sound.
            player.push_handlers(on_eos=lambda: pyglet.event.EVENT_HANDLED)
        with self._silent_on_failure():
            used = player.source is not None
            player.queue(_Stream(clip, loop))
            if used:
                player.next_source()
            player.volume = gain
            player.play()

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        if self._player:
            with self._silent_on_failure():
                self._player.volume = gain

    def stop(self) -> None:
        self._looping = None
        self._idle.append(self)
        if self._player:
            with self._silent_on_failure():
                self._player.pause()

    def silence(self) -> None:
        """Give up the player, whose device may be gone."""
        if player := self._player:
            self._player = None
            for step in (player.pause, player.delete):
                with suppress(Exception):
                    step()
            player._audio_player = None  # or its finaliser fails over again

    def resume(self) -> None:
        if self._looping and not self._player:
            self.play(self._looping, self._gain, loop=True)

    @contextmanager
    def _silent_on_failure(self) -> Iterator[None]:
        try:
            yield
        # Each driver fails in a way of its own; XAudio2's is an AttributeError.
        except Exception:
            self.silence()


class Device:
    """A pool of players."""

    def __init__(self) -> None:
        self._all: list[_Channel] = []
        self._idle: list[_Channel] = []
        pyglet.clock.schedule_interval(self._watch, WATCH_SECONDS)

    @staticmethod
    def is_present() -> bool:
        driver = get_audio_driver()  # type: ignore[no-untyped-call]
        return type(driver).__name__ not in ("SilentDriver", "NoneType")

    def start(self, clip: Clip, gain: float, loop: bool) -> _Channel:
        if not self._idle:
            self._all.append(_Channel(self._idle))
            self._idle.append(self._all[-1])
        channel = self._idle.pop(0)
        channel.play(clip, gain, loop)
        return channel

    def close(self) -> None:
        pyglet.clock.unschedule(self._watch)
        for channel in self._all:
            channel.silence()
        self._all.clear()
        self._idle.clear()

    def _watch(self, seconds: float) -> None:
        engine = getattr(get_audio_driver(), "_xa2_driver", None)  # type: ignore[no-untyped-call]
        if engine and not engine._xaudio2:
            # pyglet would use these again when an output returns, though it has destroyed them.
            engine._players.clear()
            engine._emitting_voices.clear()
            for channel in self._all:
                channel.silence()
        else:
            for channel in self._all:
                channel.resume()
