"""The mixer's output through pyglet. Importing this opens the audio device."""

import pyglet

# Sound needs no window, and must open where there is no display.
pyglet.options.shadow_window = False

from pyglet.media import Player, StreamingSource, get_audio_driver  # noqa: E402
from pyglet.media.codecs import AudioData, AudioFormat  # noqa: E402

from farmtale_client.audio.clip import Clip  # noqa: E402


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
        self._idle, self.player = idle, Player()
        # By default a player gives up its voice on the device at the end of every sound.
        self.player.push_handlers(on_eos=lambda: pyglet.event.EVENT_HANDLED)

    def play(self, clip: Clip, gain: float, loop: bool) -> None:
        used = self.player.source is not None
        self.player.queue(_Stream(clip, loop))
        if used:
            self.player.next_source()
        self.set_gain(gain)
        self.player.play()

    def set_gain(self, gain: float) -> None:
        self.player.volume = gain

    def stop(self) -> None:
        self.player.pause()
        self._idle.append(self)


class Device:
    """A pool of players."""

    def __init__(self) -> None:
        self._all: list[_Channel] = []
        self._idle: list[_Channel] = []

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
        for channel in self._all:
            channel.player.pause()
            channel.player.delete()
        self._all.clear()
        self._idle.clear()
